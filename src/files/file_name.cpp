#include "files/file_name.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

namespace wonderland {

std::string file_stem_for(std::string_view title) {
    constexpr std::size_t most_bytes = 80;
    std::string stem;
    bool in_gap = false;
    while (!title.empty() && stem.size() < most_bytes) {
        const char32_t character = take_code_point(title);
        if (is_letter(character) || (character >= '0' && character <= '9')) {
            stem.append(in_gap && !stem.empty() ? "-" : "").append(to_utf8(character));
            in_gap = false;
        } else {
            in_gap = in_gap || character != '\'';
        }
    }
    return stem.empty() ? "untitled" : ascii_lower(stem);
}

std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view title,
                                  std::string_view extension) {
    const std::string stem = file_stem_for(title);
    std::filesystem::path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code error;
    for (int number = 2; std::filesystem::exists(path, error); ++number) {
        path = folder / fmt::format("{}-{}{}", stem, number, extension);
    }
    return path;
}

} // namespace wonderland
