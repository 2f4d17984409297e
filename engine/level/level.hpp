#pragma once

#include "engine/games/game.hpp"
#include "engine/level/medals.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// The newest versions of the level format and of the generators that this program knows.
inline constexpr int level_format_version = 1;
inline constexpr int generator_version = 2;

/// A level of any game. It is cheap to copy.
struct Level {
    const Game* game = nullptr;
    std::shared_ptr<const Puzzle> puzzle;
    std::string title;
    std::string tip;       ///< What the host says when it starts.
    bool tutorial = false; ///< The game shows the first move.
    std::optional<Medals> written_medals;
    std::string language; ///< A BCP 47 tag, or empty.

    /// The author's times, or else those of the game's model.
    [[nodiscard]] Medals medals() const;
    /// As it is played with no clock in sight. Nothing for a match, or a race against the clock.
    [[nodiscard]] std::optional<Level> relaxed() const;
    /// With another puzzle that is as hard, or as it is if its game has none to give.
    [[nodiscard]] Level twin(std::string_view seed) const;
};

enum class Strictness {
    well_formed, ///< Enough to solve or convert it, though a target may be absent.
    playable,    ///< It must also pass its game's checks.
};

/// Reads a level from UTF-8 text. Gives nothing if it reported an error.
[[nodiscard]] std::optional<Level> read_level(std::string_view text, Diagnostics& diagnostics,
                                              Strictness strictness = Strictness::well_formed);
[[nodiscard]] std::optional<Level> read_level(const Document& document, Diagnostics& diagnostics,
                                              Strictness strictness = Strictness::well_formed);

/// The game that a text is for, even if it is too broken to read. Null if nothing tells.
[[nodiscard]] const Game* guess_game(std::string_view text);

/// The complete level, with whatever was generated written out.
[[nodiscard]] std::string write_level(const Level& level);

/// Names what is played: the game, its rules' version and the puzzle. A level keeps its id when
/// its file name, title, tip, medals, comments or spacing change. 32 hexadecimal digits.
[[nodiscard]] std::string content_id(const Level& level);

} // namespace wonderland
