#include "cli/rule_json.hpp"

#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "engine/format/limits.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>

namespace wonderland::rule_json {

Result<Json> parse_json(std::string_view text) {
    // Copying and printing JSON recurse, so nesting is bounded before it is read.
    int depth = 0;
    int values = 1;
    bool in_string = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char byte = text[index];
        in_string = in_string != (byte == '"');
        if (in_string) {
            index += byte == '\\' ? 1 : 0;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '[' || byte == '{' || byte == ',') {
            depth += byte == ',' ? 0 : 1;
            ++values;
        }
        if (depth > limits::nesting) {
            return failure("{} nests more than {} deep", quote(text), limits::nesting);
        }
        if (values > limits::values) {
            return failure("{} holds more than {} values", quote(text), limits::values);
        }
    }
    Json value = Json::parse(text, nullptr, false);
    if (value.is_discarded()) {
        return failure("{} is not JSON: check its brackets, and put strings in double quotes",
                       quote(text));
    }
    return value;
}

std::string printable_json(std::string_view json) {
    if (printable(json) == json) {
        return std::string(json);
    }
    std::string escaped;
    while (!json.empty()) {
        const char32_t code_point = take_code_point(json);
        const std::string character = to_utf8(code_point);
        escaped += printable(character) == character
                       ? character
                       : fmt::format("\\u{:04x}", std::uint32_t{code_point});
    }
    return escaped;
}

void check_cell_count(const Json& matrix) {
    constexpr std::size_t most = std::size_t{limits::board_side} * limits::board_side;
    if (matrix.is_array() && !matrix.empty() && matrix.size() * matrix.front().size() > most) {
        throw std::length_error(fmt::format("a matrix has at most {} cells", most));
    }
}

void refuse(const Json& value, std::string_view wanted) {
    const std::string_view kind = value.is_array() ? "a list" : "an object";
    // Nested values are named and not written out, which would take as much stack as they are deep.
    throw std::invalid_argument(fmt::format(
        "{} is not {}", value.is_structured() ? std::string(kind) : quote(value.dump()), wanted));
}

std::int64_t integer(const Json& value) {
    constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
    if (!value.is_number_integer() ||
        (value.is_number_unsigned() && value.get<std::uint64_t>() > largest)) {
        refuse(value, "a whole number that fits in 64 bits");
    }
    return value.get<std::int64_t>();
}

std::string string(const Json& value) {
    if (!value.is_string()) {
        refuse(value, "a string");
    }
    return value.get<std::string>();
}

Json scalar(const Json& value) {
    if (value.is_structured() ||
        (value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63)) {
        refuse(value, "a string, or a number that fits in 64 bits");
    }
    return value;
}

std::variant<std::int64_t, double, std::string> symbol(const Json& value) {
    if (value.is_string()) {
        return string(value);
    }
    if (!scalar(value).is_number()) {
        refuse(value, "a number or a string");
    }
    if (value.is_number_integer()) {
        return integer(value);
    }
    const double number = value.get<double>();
    if (number == std::trunc(number)) {
        return static_cast<std::int64_t>(number);
    }
    return number;
}

std::int64_t letter(const Json& value) {
    const std::string whole = composed(string(value));
    std::string_view rest = whole;
    if (count_code_points(rest) != 1) {
        refuse(value, "one letter");
    }
    return take_code_point(rest);
}

char tile(const Json& value) {
    const std::string name = string(value);
    if (name.size() != 1) {
        refuse(value, "a tile: write one letter, or a space for a blank");
    }
    return name.front();
}

TrailItem trail_item(const Json& value) {
    return value.is_string() ? TrailItem{string(value)} : TrailItem{integer(value)};
}

} // namespace wonderland::rule_json
