#pragma once

#include <cstddef>

/// The most that any input may hold. More is refused with a message. docs/limits.md has the table.
namespace wonderland::limits {

/// Of any file that is read, and of a line of `rule --batch`.
inline constexpr std::size_t file_bytes = std::size_t{32} << 20U;
/// Of JSON, and of folders.
inline constexpr int nesting = 32;
/// The cells, words and values of a text: room for the largest grid, its answer key and its list.
inline constexpr int values = 2'500'000;

// A level.
inline constexpr int lines = 100'000;
inline constexpr int board_side = 1000;
/// Of a board on screen. Beyond this, cells would be specks and a frame would take seconds.
inline constexpr int screen_side = 100;
inline constexpr int targets = 10'000;
/// The characters of a clue, or of a one-line setting such as a title.
inline constexpr int text_length = 10'000;

// A replay or a bookmark.
inline constexpr int replay_lines = 1'000'000;
inline constexpr int acts = 100'000;

/// The levels that one command writes.
inline constexpr int generated_levels = 100'000;
/// The puzzles in one PDF.
inline constexpr int printed_puzzles = 10'000;

} // namespace wonderland::limits
