#include "engine/import/size_line.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/rows.hpp"
#include "engine/import/surroundings.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The line's numbers, if it is nothing but one or two that could be a grid's sides.
std::vector<int> sides_on(const SourceLine& line) {
    constexpr Range allowed{1, limits::board_side};
    std::vector<int> sides;
    for (const std::string_view word : split(line.whole.text, " \t,;")) {
        const auto side = parse_integer(word).value_or(0);
        if (line.indent > 0 || sides.size() == 2 || word.starts_with('0') ||
            !allowed.contains(side)) {
            return {};
        }
        sides.push_back(static_cast<int>(side));
    }
    return sides;
}

/// The width of the first line, and how many from there on are as wide.
Size measure_block(std::span<const SourceLine> lines) {
    const auto width_of = [](const SourceLine& line) {
        return line.role == Role::content ? count_of(row_of(line).cells) : 0;
    };
    Size size{0, lines.empty() ? 0 : width_of(lines.front())};
    while (size.rows < count_of(lines) && width_of(lines[size.rows]) == size.cols) {
        ++size.rows;
    }
    return size;
}

} // namespace

std::optional<StatedSize> written_size(std::span<const SourceLine> lines) {
    const auto line = std::ranges::find(lines, Role::size, &SourceLine::role);
    return line == lines.end()
               ? std::nullopt
               : std::optional(StatedSize{*stated_size(line->whole.text), line->whole.at});
}

std::optional<StatedSize> take_bare_size(std::span<SourceLine> lines) {
    const auto first = std::ranges::find_if(lines, [](const SourceLine& line) {
        return line.role == Role::content && !is_remark(line.whole.text, Alphabet::digits);
    });
    auto sides = first != lines.end() ? sides_on(*first) : std::vector<int>{};
    if (sides.empty()) {
        return std::nullopt;
    }
    auto end = first + 1;
    if (sides.size() == 1 && end != lines.end() && sides_on(*end).size() == 1 &&
        end->whole.text.size() <= 2) {
        sides.push_back(sides_on(*end++).front());
    }
    const Size block = measure_block(
        {std::ranges::find(end, lines.end(), Role::content, &SourceLine::role), lines.end()});
    StatedSize stated{{sides.front(), sides.back()}, first->whole.at};
    if (sides.size() == 1 && sides.front() == block.rows) {
        stated.size = block;
    }
    // Above rows of two cells, two numbers are one more row.
    if (block.cols <= 2 || (stated.size.rows != block.cols && stated.size.cols != block.cols)) {
        return std::nullopt;
    }
    std::for_each(first, end, [](SourceLine& line) { line.role = Role::size; });
    return stated;
}

} // namespace wonderland
