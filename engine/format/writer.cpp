#include "engine/format/writer.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/core.h>

namespace wonderland {

void Writer::comment(std::string_view text) {
    text_ += fmt::format("# {}\n", printable(text));
}

void Writer::setting(std::string_view key, std::string_view value) {
    text_ += fmt::format("{}: {}\n", key, printable(value));
}

void Writer::setting(std::string_view key, Range range) {
    setting(key, range.low == range.high ? std::to_string(range.low)
                                         : fmt::format("{}..{}", range.low, range.high));
}

void Writer::block(std::string_view key, std::span<const std::string> lines) {
    text_ += fmt::format("\n{}:\n", key);
    for (const std::string& line : lines) {
        text_ += printable(line);
        text_ += '\n';
    }
}

} // namespace wonderland
