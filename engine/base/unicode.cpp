#include "engine/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace wonderland {
namespace {

// Nearly all text is ASCII, for which most functions here know the answer without a table.
constexpr char32_t first_beyond_ascii = 0x80;

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < first_beyond_ascii;
}

bool is_visible_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

/// How many bytes at the start are ASCII, tested a word at a time.
std::size_t ascii_length(std::string_view text) {
    constexpr std::uint64_t high_bits = 0x8080'8080'8080'8080;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
        std::memcpy(&word, text.data() + length, sizeof word);
        if ((word & high_bits) != 0) {
            break;
        }
    }
    return std::find_if_not(text.begin() + length, text.end(), is_ascii) - text.begin();
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t code_point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

/// Line separators, and the marks that make a terminal show text in another order.
bool disturbs_layout(char32_t code_point) {
    return (code_point >= 0x2028 && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

/// Text that isn't UTF-8 comes back as it is.
std::string mapped(std::string_view text, int steps) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | steps);
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

} // namespace

char32_t take_code_point(std::string_view& text) {
    if (!text.empty() && is_ascii(text.front())) {
        const char first = text.front();
        text.remove_prefix(1);
        return static_cast<char32_t>(first);
    }
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(code_point) : replacement_character;
}

std::u32string code_points(std::string_view text) {
    std::u32string all;
    while (!text.empty()) {
        all += take_code_point(text);
    }
    return all;
}

std::string to_utf8(char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

bool is_utf8(std::string_view text) {
    while (!(text = text.substr(ascii_length(text))).empty()) {
        const auto before = text.size();
        if (take_code_point(text) == replacement_character && before - text.size() == 1) {
            return false;
        }
    }
    return true;
}

int count_code_points(std::string_view text) {
    std::size_t count = text.size();
    while (!(text = text.substr(ascii_length(text))).empty()) {
        const std::size_t before = text.size();
        take_code_point(text);
        count -= before - text.size() - 1;
    }
    return static_cast<int>(count);
}

int display_width(std::string_view text) {
    if (std::ranges::all_of(text, is_visible_ascii)) {
        return static_cast<int>(text.size());
    }
    int width = 0;
    while (!text.empty()) {
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_code_point(text)));
    }
    return width;
}

std::vector<std::string_view> split_characters(std::string_view text) {
    std::vector<std::string_view> characters;
    if (std::ranges::all_of(text, is_visible_ascii)) {
        characters.reserve(text.size());
        for (const char& byte : text) {
            characters.emplace_back(&byte, 1);
        }
        return characters;
    }
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    while (!text.empty()) {
        const char* start = text.data();
        const auto current = static_cast<utf8proc_int32_t>(take_code_point(text));
        if (!characters.empty() && !utf8proc_grapheme_break_stateful(previous, current, &state)) {
            start = characters.back().data();
            characters.pop_back();
        }
        characters.emplace_back(start, text.data());
        previous = current;
    }
    return characters;
}

std::string composed(std::string_view text) {
    return ascii_length(text) == text.size() ? std::string(text) : mapped(text, UTF8PROC_COMPOSE);
}

std::string decomposed(std::string_view text) {
    return mapped(text, UTF8PROC_DECOMPOSE);
}

std::string folded(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

bool is_letter(char32_t code_point) {
    const auto category = category_of(code_point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_space(char32_t code_point) {
    if (code_point < first_beyond_ascii) {
        return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    }
    return category_of(code_point) == UTF8PROC_CATEGORY_ZS;
}

bool is_dash(char32_t code_point) {
    constexpr char32_t minus_sign = U'\u2212';
    return category_of(code_point) == UTF8PROC_CATEGORY_PD || code_point == minus_sign;
}

char32_t to_upper(char32_t code_point) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(code_point)));
}

std::string with_plain_spaces(std::string_view line) {
    constexpr std::string_view no_break = "\u00A0";
    std::string plain;
    for (auto at = line.find(no_break); at != std::string_view::npos; at = line.find(no_break)) {
        plain.append(line.substr(0, at)).push_back(' ');
        line.remove_prefix(at + no_break.size());
    }
    return plain.append(line);
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, is_visible_ascii)) {
        return std::string(text);
    }
    std::string safe;
    while (!text.empty()) {
        char32_t code_point = take_code_point(text);
        if (code_point == '\t') {
            code_point = ' ';
        } else if (category_of(code_point) == UTF8PROC_CATEGORY_CC || disturbs_layout(code_point)) {
            code_point = replacement_character;
        }
        safe += to_utf8(code_point);
    }
    return safe;
}

std::string shortened(std::string_view text, int most) {
    const auto characters = split_characters(text);
    if (std::ssize(characters) <= most) {
        return std::string(text);
    }
    return std::string(text.data(), characters[most - 1].data()) + "…";
}

} // namespace wonderland
