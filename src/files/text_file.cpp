#include "files/text_file.hpp"

#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

/// The bytes start with a byte order mark. It fails for half a unit, and for half a pair.
std::optional<std::string> from_utf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with('\xFE') ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) * 0x100U +
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    char32_t lead = 0; // The first half of a surrogate pair.
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const char32_t unit = unit_at(at);
        if (const bool is_trail = (unit & 0xFC00U) == 0xDC00; is_trail != (lead != 0)) {
            return std::nullopt;
        }
        if ((unit & 0xFC00U) == 0xD800) {
            lead = unit;
        } else {
            text += to_utf8(lead == 0 ? unit : 0x10000 + (lead - 0xD800) * 0x400 + (unit - 0xDC00));
            lead = 0;
        }
    }
    return lead == 0 && bytes.size() % 2 == 0 ? std::optional(std::move(text)) : std::nullopt;
}

/// It is Latin-1 but for the 32 bytes from 0x80. The five of them that mean nothing give a NUL.
std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80{U"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ", 32};
    std::string text;
    for (const unsigned char byte : bytes) {
        text += to_utf8(byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : char32_t{byte});
    }
    return text;
}

/// Whether bytes that were taken for Windows-1252 are more likely of another script. Western words
/// have an accent here and there, while a Russian or Greek word comes out as nothing but accents.
bool is_another_script(std::string_view bytes) {
    const auto is_accented = [](unsigned char byte) {
        return byte >= 0xC0 && byte != 0xD7 && byte != 0xF7; // Not × or ÷.
    };
    const auto is_in_word = [&](unsigned char byte) {
        return is_accented(byte) || ((byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z');
    };
    std::ptrdiff_t lead = 0;
    std::ptrdiff_t lone_letters = 0;
    for (const auto* start = bytes.begin(); start != bytes.end();) {
        const auto* end = std::find_if_not(start, bytes.end(), is_in_word);
        const auto accented = std::count_if(start, end, is_accented);
        if (end - start > 1) {
            lead += accented == end - start ? accented : -accented;
        } else {
            lone_letters += accented > 0 ? 1 : start - end;
        }
        start = std::find_if(end, bytes.end(), is_in_word);
    }
    // A spaced grid has only lone letters.
    return lead > 2 || (lead >= 0 && lone_letters > 8);
}

} // namespace

Result<std::string> decode_text(const std::string& bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::optional<std::string> text;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        text = from_utf16(bytes);
    } else if (is_utf8(bytes)) {
        text = bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    } else if (!bytes.starts_with(utf8_mark)) {
        if (is_another_script(bytes)) {
            return failure("this text is not in Unicode, and its words come out as nothing but "
                           "accented letters: save it as UTF-8");
        }
        text = from_windows_1252(bytes);
    }
    if (!text || text->find('\0') != std::string::npos) {
        return failure(
            "this is not a text file in a known encoding: save it as plain text in UTF-8");
    }
    return std::move(*text);
}

Result<std::string> read_text_file(const std::filesystem::path& path) {
    const auto bytes = read_file(path, limits::file_bytes + 1);
    if (bytes && bytes->size() > limits::file_bytes) {
        return failure("the file is over {} MiB, which is the most that can be read",
                       limits::file_bytes >> 20U);
    }
    return bytes.and_then(decode_text);
}

SourceFile read_source(const std::filesystem::path& path) {
    SourceFile file{path};
    if (auto text = read_text_file(path)) {
        file.source = std::move(*text);
    } else {
        file.diagnostics.error({}, "{}", text.error());
    }
    return file;
}

} // namespace wonderland
