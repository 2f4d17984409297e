#pragma once

#include "engine/base/result.hpp"
#include "engine/base/time.hpp"
#include "engine/format/document.hpp"
#include "engine/format/json.hpp"
#include "engine/format/settings.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/move.hpp"
#include "engine/games/wording.hpp"
#include "engine/print/paper.hpp"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What a game supplies. Three types, from the most lasting to the least:
///
///     Game ── reads a level ──→ Puzzle ── starts a play ──→ GameState ←── Move
///
/// The clock, pausing, undo, medals and saving are `Playthrough`'s and the same for all games.

namespace wonderland {

/// Something a move brought about, for animation and sound.
struct Event {
    enum class Kind {
        found,    ///< A target found or an answer right.
        missed,   ///< A wrong try, or a move that makes a conflict.
        repeated, ///< Right, but already done.
        moved,    ///< A step that is neither right nor wrong yet.
        combo,    ///< Follows a find that extends a chain. Its subject is the chain's length.
        bonus,    ///< A reward on top of the move's own.
        // `Playthrough` adds the rest.
        hinted,
        undone,
        redone,
        cleared,
        failed,
    };
    Kind kind = Kind::found;
    int subject = 0; ///< Which target or question, where the game has them.
    /// The skill that a find or a miss tried, for statistics: "up-left", "median". A literal.
    std::string_view topic;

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

/// The first two steps of a hint, which lead to the next move without giving it away.
struct Advice {
    std::string where;          ///< "Look along row 3."
    std::vector<Cell> area;     ///< What that speaks of.
    std::string_view technique; ///< One of the game's `techniques`, or empty if none applies.
    std::string how;            ///< How it works here.
    std::vector<Cell> cells;    ///< Those that matter to it.

    friend bool operator==(const Advice&, const Advice&) = default;
};

/// One play of a puzzle. Times are play time: from its start, without pauses or penalties.
class GameState {
public:
    virtual ~GameState() = default;

    /// A wrong guess is a move like any other. The failure is for a move that can't be made at
    /// all, which changes nothing. Called only while the status is `playing`.
    virtual Result<Outcome> apply(std::string_view move, Millis at) = 0;

    [[nodiscard]] virtual Status status() const = 0;

    /// How it ended, in the game's own words: "Out of lives". Empty to leave it unsaid.
    [[nodiscard]] virtual std::string ending() const { return {}; }

    /// The next move of a perfect player. Nothing if the puzzle can't be won from here, or if the
    /// right thing is to wait for the deadline.
    [[nodiscard]] virtual std::optional<PlannedMove> best_move() const = 0;

    /// The play time at which the game acts by itself, unless a move comes first: a countdown
    /// ends, or the computer takes its turn.
    [[nodiscard]] virtual std::optional<Millis> deadline() const { return std::nullopt; }
    /// Does that. The deadline must then be later, or gone.
    virtual Outcome lapse() { return {}; }
    /// What a countdown that the player is racing reads, if one is running.
    [[nodiscard]] virtual std::optional<Millis> time_left(Millis /*at*/) const {
        return std::nullopt;
    }

    /// The share of the puzzle that is done, from 0 to 1. It is all that a ghost shows.
    [[nodiscard]] virtual double progress() const { return status() == Status::cleared ? 1 : 0; }

    /// What the game counts besides time, such as the longest trail. More is better.
    [[nodiscard]] virtual std::optional<int> score() const { return std::nullopt; }

    [[nodiscard]] virtual bool offers_hints() const { return false; }
    /// Nothing if there is no move to lead to just now.
    [[nodiscard]] virtual std::optional<Advice> advice() const { return std::nullopt; }
    /// The last step: shows the move that the advice leads to, and says whether there was more to
    /// show. It must change no rule and no timing, so that stored replays outlive better hints.
    virtual bool hint() { return false; }
    /// Whether all that the player has done is part of a solution. Nothing if it can't tell.
    [[nodiscard]] virtual std::optional<bool> is_right_so_far() const { return std::nullopt; }
    [[nodiscard]] virtual bool offers_checks() const { return false; }

    /// Whether an explanation is on show, with nothing to work out until the next move.
    [[nodiscard]] virtual bool is_explaining() const { return false; }

    /// The ids of its game's `feats` that this play has come to. Asked once it is over.
    [[nodiscard]] virtual std::vector<std::string_view> feats() const { return {}; }

    /// Play is paused, so the game can withhold a second look at what it has shown.
    virtual void look_away(Millis /*at*/) {}

    /// Whether moves can be taken back. A game that allows it derives from `Undoable`.
    [[nodiscard]] virtual bool offers_undo() const { return false; }
    [[nodiscard]] virtual std::unique_ptr<GameState> copy() const { return nullptr; }
    /// Takes the value of a `copy`, in place, so that views can go on looking at it.
    virtual void become(const GameState& /*copy*/) {}
};

/// Gives undo and redo to a state that can be copied and assigned.
template <class State>
class Undoable : public GameState {
public:
    [[nodiscard]] bool offers_undo() const override { return true; }
    [[nodiscard]] std::unique_ptr<GameState> copy() const final {
        return std::make_unique<State>(static_cast<const State&>(*this));
    }
    void become(const GameState& copy) final {
        static_cast<State&>(*this) = dynamic_cast<const State&>(copy);
    }

private:
    Undoable() = default;
    friend State;
};

/// How much a puzzle asks, by its game's model of a practiced player. Nobody was measured.
struct Rating {
    Millis par{0};
    Difficulty difficulty = Difficulty::easy;
};

/// What a play is for.
enum class Goal {
    time,  ///< To clear it fast. Only these have medals and speedruns.
    score, ///< To score. It ends in a high score whether or not it has an end to reach.
    match, ///< To beat an opponent. It is cleared unless the computer wins.
};

/// A game's own part of a level. It never changes once read.
class Puzzle {
public:
    virtual ~Puzzle() = default;

    /// Writes all that affects play and nothing else: records are keyed by this text.
    virtual void write(Writer& writer) const = 0;

    /// Reports what makes a well-formed puzzle unwinnable or unfair, if anything can.
    virtual void check(Diagnostics& /*diagnostics*/) const {}

    /// The seed decides whatever the level leaves to chance. The puzzle must outlive the state.
    [[nodiscard]] virtual std::unique_ptr<GameState> start(std::string_view seed) const = 0;

    /// Another puzzle as hard as this one, which knowing this one doesn't solve. Null if there is
    /// none. Replays and share codes hold only the seed, so what it gives is a stored format.
    [[nodiscard]] virtual std::shared_ptr<const Puzzle> reseeded(std::string_view /*seed*/) const {
        return nullptr;
    }

    /// The same puzzle with nothing in it that hurries the player. Null if nothing does, and for
    /// one that is nothing without its clock.
    [[nodiscard]] virtual std::shared_ptr<const Puzzle> relaxed() const { return nullptr; }

    [[nodiscard]] virtual Goal goal() const { return Goal::time; }
    [[nodiscard]] bool is_timed() const { return goal() == Goal::time; }
    [[nodiscard]] bool is_endless() const { return goal() == Goal::score; }

    /// The rows and columns that the screen must show. A game whose `check` refuses any board
    /// beyond `limits::screen_side` needn't say.
    [[nodiscard]] virtual Size screen_size() const { return {}; }

    [[nodiscard]] virtual Rating rating() const = 0;
    /// A few words for a list: "5×5, 3 targets".
    [[nodiscard]] virtual std::string summary() const = 0;

    /// On one line. It fails, before it writes anything, if the solution is too large.
    virtual Result<void> write_solution_json(std::ostream& out) const = 0;
    [[nodiscard]] virtual std::string solution_text(Colors colors) const = 0;

    /// Nothing if the game can't be played with a pencil.
    [[nodiscard]] std::optional<Paper> paper(const PrintedWords& words = english_words()) const {
        return on_paper(words);
    }
    /// What a game supplies for that.
    [[nodiscard]] virtual std::optional<Paper> on_paper(const PrintedWords& /*words*/) const {
        return std::nullopt;
    }
};

/// One value of a `DealOption`.
struct DealChoice {
    /// As the player sees it: "6×6", "Cages". Codes and records hold it, so it never changes, and
    /// no two of a game's choices have the same letters and digits.
    std::string_view name;
    std::string_view settings; ///< Lines of a level: "variant: cages".
};

/// Something that free play lets the player choose, beside the difficulty. Until they do, the
/// difficulty decides it.
struct DealOption {
    std::string_view label; ///< "Size".
    std::span<const DealChoice> choices;
};

/// An achievement that only its game can tell of.
struct Feat {
    std::string_view id; ///< Saves hold it, so it never changes.
    std::string_view name;
    std::string_view how; ///< "Clear a board of cages."
    /// Whether a player's bests on a level prove it, whenever they were set. Null if none can.
    bool (*is_proven)(const Puzzle& puzzle, bool is_cleared, int best_score) = nullptr;
};

struct NightPart;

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

    /// What its events' topics can be, for the statistics.
    std::span<const std::string_view> topics;
    /// Whether its score is a span of memory, which the statistics chart by day.
    bool scores_span = false;
    /// The text of a level that practices one topic or technique, or with neither, the span. Null
    /// if it has none.
    std::string (*drill)(std::string_view topic, std::string_view seed) = nullptr;
    /// What its advice can name, the easiest first: "hidden single".
    std::span<const std::string_view> techniques;
    std::span<const DealOption> deal_options;
    std::span<const Feat> feats;
    /// The rising scores that each earn a star on one of its endless levels.
    std::array<int, 3> star_scores{};
    /// Null unless it takes part in A Night at the Fair.
    const NightPart* night = nullptr;
};

} // namespace wonderland
