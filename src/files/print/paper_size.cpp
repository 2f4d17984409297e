#include "files/print/paper_size.hpp"

#include "engine/base/text.hpp"
#include "engine/format/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wonderland {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> named_papers{
    {{"a3", "297x420mm"},
     {"a4", "210x297mm"},
     {"a5", "148x210mm"},
     {"b5", "176x250mm"},
     {"letter", "8.5x11in"},
     {"legal", "8.5x14in"}}};

constexpr std::array<std::pair<std::string_view, double>, 3> paper_units{
    {{"in", points_per_inch}, {"mm", points_per_millimeter}, {"cm", 10 * points_per_millimeter}}};

constexpr int shortest_side_inches = 3;
constexpr int longest_side_inches = 48;

/// In lower case, with no blanks, and with one way to write "by" and the decimal point.
std::string plainly_spelled(std::string_view text) {
    constexpr std::string_view times = "×";
    std::string plain = ascii_lower(text);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '\t'; });
    std::ranges::replace(plain, ',', '.');
    if (const auto at = plain.find(times); at != std::string::npos) {
        plain.replace(at, times.size(), "x");
    }
    return plain;
}

/// Digits, with at most one point among them. It doesn't depend on the locale.
std::optional<double> parse_length(std::string digits) {
    const auto point = digits.find('.');
    int places = 0;
    if (point != std::string::npos) {
        places = count_of(digits.erase(point, 1)) - static_cast<int>(point);
    }
    const auto number = is_digits(digits) ? parse_integer(digits) : std::nullopt;
    return number ? std::optional(static_cast<double>(*number) / std::pow(10, places))
                  : std::nullopt;
}

std::optional<PaperSize> parse_sides(std::string_view text) {
    const auto by = text.find('x');
    for (const auto& [unit, points] : paper_units) {
        if (by == std::string_view::npos || !text.ends_with(unit)) {
            continue;
        }
        text.remove_suffix(unit.size());
        const auto width = parse_length(std::string(text.substr(0, by)));
        const auto height = parse_length(std::string(text.substr(by + 1)));
        return width && height ? std::optional(PaperSize{*width * points, *height * points})
                               : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Result<PaperSize> parse_paper_size(std::string_view text) {
    std::string sides = plainly_spelled(text);
    for (const auto& [name, its_sides] : named_papers) {
        if (sides == name) {
            sides = its_sides;
        }
    }
    const auto size = parse_sides(sides);
    if (!size) {
        return failure("{} is not a paper size: use a3, a4, a5, b5, letter or legal, or a width, a "
                       "height and a unit, as in 6x9in or 150x230mm",
                       quote(text));
    }
    const auto [shorter, longer] = std::minmax(size->width, size->height);
    if (shorter < shortest_side_inches * points_per_inch ||
        longer > longest_side_inches * points_per_inch) {
        return failure("paper can't be {}: each side must be from {} to {} inches (77 to 1219 mm)",
                       quote(text), shortest_side_inches, longest_side_inches);
    }
    return *size;
}

} // namespace wonderland
