#pragma once

#include "engine/format/settings.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

#include <optional>
#include <string>
#include <vector>

/// Trails as a level writes them out. Each reader reports what it can't read.

namespace wonderland {

/// A level's questions, which settle its kind of trail. Any that don't fit what it writes out, or
/// each other, are reported. Without sound ones, it gets the first `usual` of its kind.
[[nodiscard]] std::vector<QuestionKind> read_trail_questions(Settings& settings, int usual);

/// The same for a journey, which can mix any but those about folds and grids. By default it does.
[[nodiscard]] std::vector<QuestionKind> read_journey_questions(Settings& settings);

/// The sound ones of those under `trail:` and `trails:`, or for grids, `grid:` and `grids:`. The
/// puzzle must have its questions, a walk's field and how far a stream looks back.
[[nodiscard]] std::vector<Trail> read_written_trails(Settings& settings, const TrailPuzzle& puzzle);

[[nodiscard]] std::optional<Trail::Values>
read_trail_numbers(const Snippet& line, Range count_allowed, Diagnostics& diagnostics);

/// Capitals, sorted, and each once.
[[nodiscard]] std::optional<std::u32string> read_trail_letters(const Snippet& line,
                                                               Diagnostics& diagnostics);

} // namespace wonderland
