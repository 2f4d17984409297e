#pragma once

#include "engine/grid/direction.hpp"
#include "engine/player/profile.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// The longest trail that was got right in a play, or in a day's plays.
struct MemorySpan {
    std::string day; ///< `2026-03-09`, in the machine's time zone.
    int stones = 0;
    int plays = 1;

    friend bool operator==(const MemorySpan&, const MemorySpan&) = default;
};

/// A topic is judged by only its latest tries, so that practice soon shows.
inline constexpr int recent_tries = 20;
/// With fewer tries, a topic is shown but not judged.
inline constexpr int fewest_tries = 5;

/// The latest answers to one kind of question.
struct Accuracy {
    std::string_view question;
    int tries = 0;
    int right = 0;

    [[nodiscard]] bool is_judged() const { return tries >= fewest_tries; }
    /// From 0 to 100, rounded down.
    [[nodiscard]] int percent() const { return tries > 0 ? 100 * right / tries : 0; }
};

/// The latest finds of targets that ran one way.
struct FindTime {
    int tries = 0;
    Millis median{0};

    [[nodiscard]] bool is_judged() const { return tries >= fewest_tries; }
};

using TriesByTopic = std::map<std::string, std::vector<StoredTry>>;

/// How often the latest plays were told of one technique.
struct HintCount {
    const Game* game = nullptr;
    std::string_view technique;
    int count = 0;
};
/// Of each game.
inline constexpr int plays_read_for_hints = 50;
/// A hint is stored as a missed try, whose topic is this and then its technique.
inline constexpr std::string_view hint_topic = "hint: ";

/// The latest tries at one sum.
struct FactFigure {
    std::string fact; ///< "7 × 8".
    int tries = 0;
    int misses = 0;
    Millis median{0};
    /// Its two factors, the smaller first, if it is in the times tables.
    std::optional<Cell> in_tables;
    /// The median beside the usual one of the times tables, or of the other sums.
    int percent_of_usual = 100;

    [[nodiscard]] bool is_weak() const { return misses > 0 || percent_of_usual >= 150; }
};

/// What one player's latest plays say of them.
struct Statistics {
    std::vector<MemorySpan> spans;   ///< One for each play, the oldest first.
    std::vector<Accuracy> questions; ///< For each topic of any game that is no direction.
    std::array<FindTime, all_directions.size()> directions; ///< In the order of `Direction`.
    std::vector<HintCount> hints;                           ///< The most needed first.
    std::vector<FactFigure> facts;                          ///< The weakest first.

    /// From the latest tries at each topic, at most `recent_tries` of each.
    [[nodiscard]] static Statistics of(std::vector<MemorySpan> spans, TriesByTopic tries);

    /// The best of each day that was played on, the oldest first.
    [[nodiscard]] std::vector<MemorySpan> daily_spans() const;

    /// Nothing unless it is behind another that is judged.
    [[nodiscard]] std::optional<std::string_view> weakest_question() const;
    /// Nothing unless it takes a tenth longer than another that is judged.
    [[nodiscard]] std::optional<Direction> weakest_direction() const;
};

/// A level that practices one topic, or with none, the memory span.
[[nodiscard]] Level drill_on(std::string_view topic, std::string_view seed);
/// The same for a topic or a technique of one game.
[[nodiscard]] Level drill_on(const Game& game, std::string_view topic, std::string_view seed);

} // namespace wonderland
