#pragma once

#include "engine/base/result.hpp"
#include "engine/base/time.hpp"
#include "engine/format/settings.hpp"
#include "engine/format/writer.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/print/paper.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What a game supplies. Three types, from the most lasting to the least:
///
///     Game ── reads a level ──→ Puzzle ── starts a play ──→ GameState ←── Move
///
/// The clock, pausing, history, medals and saving are `Playthrough`'s and the same for all games.

namespace wonderland {

/// One thing a player does, as a line of text. Mouse, keyboard, solver and test all make their
/// moves in this form, so playing exercises the same path that a recording would.
using Move = std::string;

/// Something a move brought about, for animation and sound.
struct Event {
    enum class Kind {
        found,    ///< A target found or an answer right.
        missed,   ///< A wrong try.
        repeated, ///< Right, but already done.
        hinted,
        cleared,
        failed,
    };
    Kind kind = Kind::found;
    int subject = 0; ///< Which target or question, where the game has them.

    friend bool operator==(Event, Event) = default;
};

struct Outcome {
    std::vector<Event> events;
    Millis penalty{0};
};

enum class Status { playing, cleared, failed };

/// A move, and the play time before which it can't be made.
struct PlannedMove {
    Move move;
    Millis not_before{0};
};

/// One play of a puzzle. Times are play time: from its start, without pauses or penalties.
class GameState {
public:
    virtual ~GameState() = default;

    /// A wrong guess is a move like any other. The failure is for a move that can't be made at
    /// all, which changes nothing. Called only while the status is `playing`.
    virtual Result<Outcome> apply(std::string_view move, Millis at) = 0;

    [[nodiscard]] virtual Status status() const = 0;

    /// The next move of a perfect player, or nothing if the puzzle can't be won from here.
    [[nodiscard]] virtual std::optional<PlannedMove> best_move() const = 0;

    /// The share of the puzzle that is done, from 0 to 1. It is all that a ghost shows.
    [[nodiscard]] virtual double progress() const { return status() == Status::cleared ? 1 : 0; }

    /// What the game counts besides time, such as the longest trail. More is better.
    [[nodiscard]] virtual std::optional<int> score() const { return std::nullopt; }

    [[nodiscard]] virtual bool offers_hints() const { return false; }
    /// Reveals one more step, and says whether there was one.
    virtual bool hint() { return false; }

    /// Play is paused, so the game can withhold a second look at what it has shown.
    virtual void look_away(Millis /*at*/) {}
};

/// How much a puzzle asks, by its game's model of a practiced player. Nobody was measured.
struct Rating {
    Millis par{0};
    Difficulty difficulty = Difficulty::easy;
};

enum class Colors { off, on };

/// A game's own part of a level. It never changes once read.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    /// Writes all that affects play and nothing else: records are keyed by this text.
    virtual void write(Writer& writer) const = 0;

    /// Reports what makes a well-formed puzzle unwinnable or unfair.
    virtual void check(Diagnostics& diagnostics) const = 0;

    /// The seed decides whatever the level leaves to chance. The puzzle must outlive the state.
    [[nodiscard]] virtual std::unique_ptr<GameState> start(std::string_view seed) const = 0;

    /// Another puzzle as hard as this one, which knowing this one doesn't solve. Null if there is
    /// none. Replays and share codes hold only the seed, so what it gives is a stored format.
    [[nodiscard]] virtual std::shared_ptr<const Puzzle> reseeded(std::string_view /*seed*/) const {
        return nullptr;
    }

    /// An endless puzzle is never cleared, and is ranked by its score.
    [[nodiscard]] virtual bool is_endless() const { return false; }

    [[nodiscard]] virtual Rating rating() const = 0;
    /// A few words for a list: "5×5, 3 targets".
    [[nodiscard]] virtual std::string summary() const = 0;

    [[nodiscard]] virtual nlohmann::ordered_json solution_json() const = 0;
    [[nodiscard]] virtual std::string solution_text(Colors colors) const = 0;

    /// Nothing if the game can't be played with a pencil.
    [[nodiscard]] virtual std::optional<Paper> paper() const { return std::nullopt; }
};

struct Game {
    std::string_view id; ///< As in a level's `game:` line.
    std::string_view name;
    std::string_view score_name; ///< Empty if its states have no score.
    /// Raised when a change of rules makes old times incomparable.
    int rules_version = 1;

    /// Reads the game's settings, and generates what they leave out from their seed.
    /// Gives null only after reporting an error.
    std::shared_ptr<const Puzzle> (*read)(Settings& settings) = nullptr;

    /// Whether a level with no `game:` line is this game's.
    bool (*claims)(const Document& document) = nullptr;
};

} // namespace wonderland
