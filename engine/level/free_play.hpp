#pragma once

#include "engine/level/level.hpp"

namespace wonderland {

inline constexpr std::array<std::string_view, 4> difficulty_labels{"Easy", "Medium", "Hard",
                                                                   "Wacky"};

/// What free play deals boards of: a game, a difficulty, and choices among the game's options.
struct BoardKind {
    const Game* game = nullptr;
    Difficulty difficulty = Difficulty::easy;
    /// For each of the game's options, the place of its choice from 1, or 0 for none.
    std::vector<int> choices = std::vector<int>(game->deal_options.size());

    /// "latin-square.hard.6x6.cages". Codes and preferences hold it.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] static std::optional<BoardKind> parse(std::string_view text);
    /// "Hard, 6×6, Cages".
    [[nodiscard]] std::string name() const;
    /// Keys the bests of all its boards together, as a `content_id` does a level's.
    [[nodiscard]] std::string id() const;

    friend bool operator==(const BoardKind&, const BoardKind&) = default;
};

struct FreeBoard {
    BoardKind kind;
    std::string seed;

    /// The same everywhere. If it isn't of the difficulty that was asked for, its tip says so.
    [[nodiscard]] Result<Level> deal() const;
};

} // namespace wonderland
