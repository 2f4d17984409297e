#include "engine/format/extent.hpp"

#include "engine/format/limits.hpp"

#include <array>

namespace wonderland {
namespace {

/// A cell of 64 bits with its quotes. A longer word may be a row with a cell in each character.
constexpr int longest_cell = 24;

enum class Byte : char { letter, gap, bracket, line_end, continuation };

constexpr std::array<Byte, 256> byte_kinds = [] {
    std::array<Byte, 256> kinds{};
    const auto mark = [&](std::string_view bytes, Byte kind) {
        for (const unsigned char byte : bytes) {
            kinds.at(byte) = kind;
        }
    };
    // 0xE2 opens the characters that tables are ruled with.
    mark(" \t,;|:-+=]})\xE2", Byte::gap);
    mark("[{(", Byte::bracket);
    mark("\r\n", Byte::line_end);
    for (int byte = 0x80; byte < 0xC0; ++byte) {
        kinds.at(byte) = Byte::continuation;
    }
    return kinds;
}();

/// The values that a word gains with its character number `length`.
int gain_at(int length) {
    if (length == longest_cell + 1) {
        return longest_cell;
    }
    return length == 1 || length > longest_cell ? 1 : 0;
}

} // namespace

bool check_extent(std::string_view text, int most_lines, Diagnostics& diagnostics) {
    int line = 1;
    int values = 0;
    int word_length = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const Byte kind = byte_kinds[static_cast<unsigned char>(text[index])];
        if (kind == Byte::letter) {
            values += gain_at(++word_length);
        } else if (kind != Byte::continuation) {
            values += kind == Byte::bracket ? 1 : 0;
            word_length = 0;
        }
        if (line > most_lines) {
            diagnostics.error(
                {line, 1}, "this is too long: a file of its kind has at most {} lines", most_lines);
            return false;
        }
        if (values > limits::values) {
            diagnostics.error({line, 1},
                              "this is too large: a file holds at most {0} cells and words, and a "
                              "grid at most {1} rows of {1} cells",
                              limits::values, limits::board_side);
            return false;
        }
        line += kind == Byte::line_end && !text.substr(index).starts_with("\r\n") ? 1 : 0;
    }
    return true;
}

} // namespace wonderland
