#pragma once

#include "engine/format/settings.hpp"
#include "engine/games/memory_trail/question.hpp"

#include <vector>

namespace wonderland {

/// A level's questions, which settle its kind of trail. Any that don't fit what it writes out, or
/// each other, are reported. Without sound ones, it gets the first `usual` of its kind.
[[nodiscard]] std::vector<QuestionKind> read_trail_questions(Settings& settings, int usual);

} // namespace wonderland
