#pragma once

#include "engine/base/time.hpp"
#include "engine/level/level.hpp"
#include "engine/run/speed_limit.hpp"
#include "engine/run/stopwatch.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// How a play ended.
struct Finish {
    bool cleared = false;
    Millis time{0}; ///< With penalties, without pauses.
    bool assisted = false;
    std::optional<int> score;

    friend bool operator==(const Finish&, const Finish&) = default;
};

/// Something the player did, and when. A lapse is letting the game's deadline come.
struct Act {
    enum class Kind {
        move,
        hint, ///< The move is shown, which makes the play assisted.
        pause,
        resume,
        undo,
        redo,
        lapse,
        nudge, ///< One more step of the game's `Advice` is shown.
        check, ///< "Am I right so far?"
        read,  ///< The timer waits for a tutorial or an explanation, or if it was waiting, goes on.
    };

    Kind kind = Kind::move;
    Instant at;
    Move move;

    friend bool operator==(const Act&, const Act&) = default;
};

/// A find or a miss that has a topic.
struct Try {
    std::string_view topic;
    bool hit = false;
    Millis time{0}; ///< Play time since the try before, or since the start.
};

/// What help costs, and how long the timer waits for words to be read, unless an act comes sooner.
/// Replays are verified by these.
namespace help {
inline constexpr Millis nudge_cost{10'000};
inline constexpr Millis check_cost{5000};
inline constexpr Millis advice_reading{8000};
} // namespace help

/// One play of one level of any game. Everything a player does goes through `perform`, so the
/// level, the seed, the start and the history are all it takes to play it again.
class Playthrough {
public:
    Playthrough(Level level, std::string seed, Instant started);

    /// Fails, changing nothing, when the act isn't possible: a move while paused, a pause after
    /// the end. An act stamped before the last one counts as made at the same moment as that,
    /// and a move that comes sooner than the `SpeedLimit` allows as made when it does. The history
    /// has the stamps that counted, so it always plays again with none of them moved.
    Result<Outcome> perform(Act act);

    /// The lapse that is owed if the game's deadline has come by `now`, stamped with the very
    /// instant that it came. No later act is possible until it is performed.
    [[nodiscard]] std::optional<Act> due(Instant now) const;

    Result<Outcome> play(Move move, Instant at) {
        return perform({Act::Kind::move, at, std::move(move)});
    }
    Result<Outcome> hint(Instant at) { return perform({Act::Kind::hint, at}); }
    Result<Outcome> undo(Instant at) { return perform({Act::Kind::undo, at}); }
    Result<Outcome> redo(Instant at) { return perform({Act::Kind::redo, at}); }
    Result<Outcome> pause(Instant at) { return perform({Act::Kind::pause, at}); }
    Result<Outcome> resume(Instant at) { return perform({Act::Kind::resume, at}); }

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const std::string& seed() const { return seed_; }
    [[nodiscard]] Instant started() const { return started_; }
    [[nodiscard]] const GameState& state() const { return *state_; }
    [[nodiscard]] const std::vector<Act>& history() const { return history_; }

    [[nodiscard]] const std::vector<Try>& tries() const { return tries_; }

    /// The advice that is on show, and how many of its two steps are.
    [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }
    [[nodiscard]] int advice_steps() const { return advice_steps_; }
    /// What asking for a hint is now: a nudge, until the advice has no more steps.
    [[nodiscard]] Act::Kind next_help() const;
    /// The answer of the last act, if that was a check.
    [[nodiscard]] std::optional<bool> checked() const { return checked_; }
    /// One for each time that advice has named it.
    [[nodiscard]] const std::vector<std::string_view>& techniques_told() const { return told_; }

    [[nodiscard]] bool is_over() const { return state_->status() != Status::playing; }
    [[nodiscard]] bool is_paused() const { return !is_over() && !stopwatch_.is_running(); }
    /// Whether the last act made the timer wait until the next.
    [[nodiscard]] bool is_reading() const { return reading_until_ == Millis::max(); }
    [[nodiscard]] bool is_assisted() const { return assisted_; }
    [[nodiscard]] bool can_undo() const { return !is_over() && !earlier_.empty(); }
    [[nodiscard]] bool can_redo() const { return !is_over() && !later_.empty(); }
    [[nodiscard]] Millis penalties() const { return penalties_; }

    /// The time that the game's own timeline runs on: pauses left out, and no penalties.
    [[nodiscard]] Millis play_time(Instant now) const {
        return stopwatch_.elapsed(std::max(now, latest_));
    }
    /// The time on the timer.
    [[nodiscard]] Millis time(Instant now) const {
        return play_time(now) + penalties_ - time_reading(now);
    }

    /// Nothing until the play is over.
    [[nodiscard]] std::optional<Finish> finish() const;

private:
    using States = std::vector<std::unique_ptr<GameState>>;

    Result<Outcome> carry_out(const Act& act);
    Result<Outcome> make_move(const Act& act);
    Outcome nudge(Instant at);
    void follow_advice(const Act& act);
    [[nodiscard]] Millis time_reading(Instant now) const;
    void note_gain(const Outcome& outcome, Instant at);
    Outcome record(Outcome outcome, Instant at);
    void restore(States& from, States& to);

    Level level_;
    std::string seed_;
    std::unique_ptr<GameState> state_;
    Stopwatch stopwatch_;
    Instant started_;
    Instant latest_;
    Millis penalties_{0};
    SpeedLimit speed_limit_;
    double furthest_ = 0; ///< The most progress that the state has shown.
    bool assisted_ = false;
    std::optional<Advice> advice_;
    /// What `next_help` worked out, which the nudge that follows need not work out again.
    mutable std::optional<Advice> next_advice_;
    int advice_steps_ = 0;
    std::vector<std::string_view> told_;
    std::optional<bool> checked_;
    Millis read_earlier_{0};
    /// The play times between which the timer waits.
    Millis reading_from_{0};
    Millis reading_until_{0};
    std::vector<Act> history_;
    std::vector<Try> tries_;
    Millis tried_at_{0};
    /// For undo and redo, which give back neither time nor penalties. The nearest is last.
    States earlier_;
    States later_;
};

} // namespace wonderland
