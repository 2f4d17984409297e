#pragma once

#include "engine/speedrun/replay.hpp"
#include "support/level_text.hpp"

#include <initializer_list>

namespace wonderland::test {

/// Three levels that each take two finds.
inline Category small_pack(std::string_view title = "Small") {
    return {Category::Kind::pack,
            title,
            {level_of("title: One\ngrid:\n1234\n5678\n9012\nfind: 123, 678"),
             level_of("title: Two\ngrid:\n2468\n1357\n0990\nfind: 246, 357"),
             level_of("title: Three\ngrid:\nCATS\nDOGE\nXYZW\nfind: cat, dog")}};
}

/// A run, and a clock that moves only as it is played.
struct Sprinter {
    explicit Sprinter(Course course = deal(small_pack()), RunOptions options = {})
        : run(std::move(course), options, now) {}

    /// Waits out the countdown or the transition.
    void wait() {
        now += run.wait_left(now);
        run.advance(now);
    }

    Result<Outcome> act(Act::Kind kind, Millis after, Move move = {}) {
        wait();
        now += after;
        return run.perform({kind, now, std::move(move)});
    }

    /// Makes the best move, `after` the last one or as soon as it is allowed.
    void find(Millis after) {
        wait();
        if (const GameState& state = run.play()->state(); !state.best_move()) {
            now += std::max(state.deadline().value() - run.play()->play_time(now), Millis{0});
            run.perform(run.play()->due(now).value()).value();
        }
        const PlannedMove planned = run.play()->state().best_move().value();
        act(Act::Kind::move, std::max(after, planned.not_before - run.play()->play_time(now)),
            planned.move)
            .value();
    }

    Sprinter& take_hint() {
        act(Act::Kind::hint, Millis{0}).value();
        return *this;
    }

    /// Clears levels of two finds, each in this many milliseconds.
    Sprinter& clear(std::initializer_list<int> times) {
        for (const int time : times) {
            find(Millis{time / 2});
            find(Millis{time - time / 2});
        }
        return *this;
    }

    Sprinter& finish(Millis pace = Millis{700}) {
        while (!run.is_over()) {
            find(pace);
        }
        return *this;
    }

    [[nodiscard]] Replay replay() const { return replay_of(run, "Ada").value(); }

    Instant now{Millis{123'456}};
    Run run;
};

} // namespace wonderland::test
