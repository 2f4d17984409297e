#include "files/encoding.hpp"

#include "engine/base/unicode.hpp"
#include "platform/decode.hpp"

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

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
    for (auto start = bytes.begin(); start != bytes.end();) {
        const auto end = std::find_if_not(start, bytes.end(), is_in_word);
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

Result<std::string> decode_text(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::optional<std::string> text;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        text = decode(bytes.substr(2), bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
    } else if (is_utf8(bytes)) {
        text = bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    } else if (!bytes.starts_with(utf8_mark)) {
        if (is_another_script(bytes)) {
            return failure("this text is not in Unicode, and its words come out as nothing but "
                           "accented letters: save it as UTF-8");
        }
        text = decode(std::move(bytes), "WINDOWS-1252");
    }
    if (!text || text->find('\0') != std::string::npos) {
        return failure(
            "this is not a text file in a known encoding: save it as plain text in UTF-8");
    }
    return std::move(*text);
}

} // namespace wonderland
