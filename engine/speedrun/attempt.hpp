#pragma once

#include "engine/base/time.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// Why a run is ranked apart.
struct Marks {
    bool paused = false;
    bool hinted = false;
    bool known_seed = false; ///< A random-seed run on boards that the runner could have seen.
    bool practice = false;

    [[nodiscard]] bool any() const { return *this != Marks{}; }
    /// Such as "paused hinted", or "none".
    [[nodiscard]] std::string text() const;
    /// Reads what `text` writes. It passes over "relaxed", which stored replays may have.
    [[nodiscard]] static std::optional<Marks> parse(std::string_view text);

    friend bool operator==(Marks, Marks) = default;
};

struct Times {
    Millis game{0}; ///< With penalties, and without transitions or pauses. Runs are ranked by it.
    Millis real{0}; ///< What a stopwatch beside the screen would read.

    friend Times operator+(Times a, Times b) { return {a.game + b.game, a.real + b.real}; }
    friend bool operator==(Times, Times) = default;
};

/// A level cleared in a run.
struct Segment {
    Times time;                ///< Its own. The real time includes the transition that led to it.
    std::vector<Millis> finds; ///< The level's game time at each find.
    bool marked = false;       ///< The run had a mark by the time this was cleared.

    friend bool operator==(const Segment&, const Segment&) = default;
};

using AttemptId = std::int64_t;

/// What a run achieved. A level that wasn't cleared has no segment.
struct Attempt {
    int first_level = 0; ///< The level of the first segment. Only practice starts later than 0.
    std::vector<Segment> segments;
    bool finished = false;
    Marks marks;

    // The store fills in the rest.
    AttemptId id = 0;
    bool is_first = false; ///< The player's first go at the category, which a Daily marks.
    WallTime started{};
    bool unverified = false; ///< It was imported, and no replay bears it out.

    /// The sum of its segments.
    [[nodiscard]] Times total() const;
    /// Null if that level wasn't cleared.
    [[nodiscard]] const Segment* segment(int level) const;
    /// Whether it has a time for the whole category.
    [[nodiscard]] bool is_complete() const { return finished && !marks.practice; }

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

} // namespace wonderland
