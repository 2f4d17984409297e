#include "cli/rule_table.hpp"

#include "engine/format/diagnostics.hpp"
#include "engine/rules/account.hpp"
#include "engine/rules/memory.hpp"
#include "engine/rules/searching.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace wonderland {
namespace {

using Json = nlohmann::json;
using Arguments = std::span<const Json>;

[[noreturn]] void refuse(const Json& value, std::string_view wanted) {
    throw std::invalid_argument(fmt::format("{} is not {}", quote(value.dump()), wanted));
}

std::int64_t integer(const Json& value) {
    constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
    if (!value.is_number_integer() ||
        (value.is_number_unsigned() && value.get<std::uint64_t>() > largest)) {
        refuse(value, "a whole number that fits in 64 bits");
    }
    return value.get<std::int64_t>();
}

/// Any single value, except an integer so long that reading it has already rounded it.
Json scalar(const Json& value) {
    if (value.is_structured() ||
        (value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63)) {
        refuse(value, "a string, or a number that fits in 64 bits");
    }
    return value;
}

template <auto Element>
auto list_of(const Json& value) {
    if (!value.is_array()) {
        refuse(value, "a list");
    }
    std::vector<decltype(Element(value))> elements;
    elements.reserve(value.size());
    for (const Json& element : value) {
        elements.push_back(Element(element));
    }
    return elements;
}

template <auto Element>
auto grid_of(const Json& value) {
    return Grid<decltype(Element(value))>::from_rows(list_of<list_of<Element>>(value));
}

constexpr auto list = list_of<integer>;
constexpr auto matrix = grid_of<integer>;

template <class T>
std::string text(const T& value) {
    return Json(value).dump();
}

std::string text(const Grid<Json>& grid) {
    Json rows = Json::array();
    for (const Cell cell : grid.cells()) {
        rows[cell.row].push_back(grid[cell]);
    }
    return rows.dump();
}

} // namespace

std::span<const Rule> all_rules() {
    static constexpr std::array rules{
        Rule{"is_valid_account", "NUMBERS",
             [](Arguments a) { return text(is_valid_account(list(a[0]))); }},
        Rule{"memory_median", "NUMBERS",
             [](Arguments a) { return memory_median(list(a[0])).text(); }},
        Rule{"memory_sequence", "NUMBERS",
             [](Arguments a) { return text(memory_sequence(list(a[0]))); }},
        Rule{"memory_count", "NUMBERS ASKED",
             [](Arguments a) { return text(memory_count(list(a[0]), list(a[1]))); }},
        Rule{"swap_around", "MATRIX",
             [](Arguments a) { return text(swap_around(grid_of<scalar>(a[0]))); }},
        Rule{"search_list", "NUMBERS SERIES",
             [](Arguments a) { return text(search_list(list(a[0]), list(a[1]))); }},
        Rule{"search_rows", "MATRIX SERIES",
             [](Arguments a) { return text(search_rows(matrix(a[0]), list(a[1]))); }},
        Rule{"search_columns", "MATRIX SERIES",
             [](Arguments a) { return text(search_columns(matrix(a[0]), list(a[1]))); }},
        Rule{"search_diagonals", "MATRIX SERIES",
             [](Arguments a) { return text(search_diagonals(matrix(a[0]), list(a[1]))); }},
        Rule{"validate_coordinates", "MATRIX ROW COL SERIES",
             [](Arguments a) {
                 return text(
                     validate_coordinates(matrix(a[0]), integer(a[1]), integer(a[2]), list(a[3])));
             }},
    };
    return rules;
}

} // namespace wonderland
