#pragma once

#include "engine/games/search/puzzle.hpp"

#include <span>
#include <string_view>
#include <vector>

/// A word has several spellings in capitals: `Straße` is STRASSE, and `crêpe` is CRÊPE or CREPE.
/// These choose among them, from the way that each target was written.

namespace wonderland {

/// For a board that is yet to be generated.
void spell_in_language(std::span<Target> words, std::string_view language);

/// Gives each word the first of its spellings that the board holds, if any. A letter loses its
/// accent only if the board has that letter nowhere.
void spell_as_board(std::span<Target> words, const Board& board, std::string_view language);

/// The same for a secret, which is in no line: its first spelling in the board's own letters.
void spell_secret_as_board(Target& secret, const Board& board, std::string_view language);

/// For a new board, in a language whose puzzles leave accents out, since an É or an Œ would show
/// where its word is.
void drop_accents(std::span<Target> words, std::string_view language);

/// As a printed list has it: with the accents that the board lacks, and if it `keeps_case`, with
/// the small letters that its author typed.
[[nodiscard]] std::string word_in_print(const Target& word, bool keeps_case);

} // namespace wonderland
