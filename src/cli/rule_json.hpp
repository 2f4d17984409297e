#pragma once

#include "engine/base/result.hpp"
#include "engine/grid/grid.hpp"
#include "engine/rules/memory.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The rules' arguments, out of JSON. Each reader throws `std::invalid_argument` for a value of
/// another kind.
namespace wonderland::rule_json {

using Json = nlohmann::json;

/// Fails for what is not JSON, and for JSON beyond the limits.
[[nodiscard]] Result<Json> parse_json(std::string_view text);
/// The same JSON, with an escape for each character that could steer a terminal.
[[nodiscard]] std::string printable_json(std::string_view json);

[[noreturn]] void refuse(const Json& value, std::string_view wanted);

[[nodiscard]] std::int64_t integer(const Json& value);
[[nodiscard]] std::string string(const Json& value);
/// Any single value, except an integer so long that reading it has already rounded it.
[[nodiscard]] Json scalar(const Json& value);
/// A number or a string, in a form that compares exactly. 2.0 is 2, and "2" is neither.
[[nodiscard]] std::variant<std::int64_t, double, std::string> symbol(const Json& value);
/// The code point of a string of one letter.
[[nodiscard]] std::int64_t letter(const Json& value);
[[nodiscard]] char tile(const Json& value);
[[nodiscard]] TrailItem trail_item(const Json& value);

/// Throws `std::length_error` for more cells than the largest grid has.
void check_cell_count(const Json& matrix);

template <auto Element>
[[nodiscard]] auto list_of(const Json& value) {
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
[[nodiscard]] auto grid_of(const Json& value) {
    check_cell_count(value);
    return Grid<decltype(Element(value))>::from_rows(list_of<list_of<Element>>(value));
}

template <class T>
[[nodiscard]] std::string text(const T& value) {
    return Json(value).dump();
}

} // namespace wonderland::rule_json
