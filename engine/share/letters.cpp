#include "engine/share/letters.hpp"

#include "engine/base/text.hpp"

#include <cstdint>
#include <utility>

namespace wonderland {
namespace {

constexpr std::string_view alphabet =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t block_bytes = 8;
constexpr std::size_t block_letters = 11;

} // namespace

bool is_link_letter(char c) {
    return is_digit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

std::string to_letters(std::string_view bytes) {
    std::string letters;
    for (std::size_t at = 0; at < bytes.size(); at += block_bytes) {
        const std::string_view block = bytes.substr(at, block_bytes);
        std::uint64_t value = 0;
        for (const char byte : block) {
            value = value << 8U | static_cast<unsigned char>(byte);
        }
        for (std::size_t count = 0; count * block_bytes < block.size() * block_letters; ++count) {
            letters += alphabet[static_cast<std::size_t>(value % alphabet.size())];
            value /= alphabet.size();
        }
    }
    return letters;
}

std::optional<std::string> from_letters(std::string_view letters) {
    std::string bytes;
    for (std::size_t at = 0; at < letters.size(); at += block_letters) {
        const std::string_view block = letters.substr(at, block_letters);
        std::uint64_t value = 0;
        for (std::size_t place = block.size(); place-- > 0;) {
            value = value * alphabet.size() + alphabet.find(block[place]);
        }
        for (std::size_t place = block.size() * block_bytes / block_letters; place-- > 0;) {
            bytes += static_cast<char>(value >> (8 * place));
        }
    }
    return to_letters(bytes) == letters ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace wonderland
