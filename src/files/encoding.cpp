#include "files/encoding.hpp"

#include "engine/base/unicode.hpp"

#include <iconv.h>

#include <cstdint>
#include <optional>

namespace wonderland {
namespace {

std::optional<std::string> convert(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace

Result<std::string> decode_text(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::optional<std::string> text;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        text = convert(std::move(bytes), "UTF-16");
    } else if (is_utf8(bytes)) {
        text = bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    } else if (!bytes.starts_with(utf8_mark)) {
        text = convert(std::move(bytes), "WINDOWS-1252");
    }
    if (!text || text->find('\0') != std::string::npos) {
        return failure(
            "this is not a text file in a known encoding: save it as plain text in UTF-8");
    }
    return std::move(*text);
}

} // namespace wonderland
