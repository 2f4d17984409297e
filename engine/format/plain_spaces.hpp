#pragma once

#include <string>
#include <string_view>

namespace wonderland {

/// Word processors slip in no-break spaces, which look the same and so must mean the same.
[[nodiscard]] inline std::string with_plain_spaces(std::string_view line) {
    constexpr std::string_view no_break = "\u00A0";
    std::string plain;
    for (auto at = line.find(no_break); at != std::string_view::npos; at = line.find(no_break)) {
        plain.append(line.substr(0, at)).push_back(' ');
        line.remove_prefix(at + no_break.size());
    }
    return plain.append(line);
}

} // namespace wonderland
