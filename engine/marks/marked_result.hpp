#pragma once

#include "engine/challenge/challenge.hpp"
#include "engine/games/questions.hpp"
#include "engine/speedrun/replay.hpp"
#include "engine/sums/fact_try.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// How a player did at a question, a level or a whole challenge.
struct MarkCell {
    enum class Status { not_reached, given_up, failed, done };

    Status status = Status::not_reached;
    /// A level's is its timer's, with penalties. A question's is the play time put down to it.
    Millis time{0};
    int misses = 0;
    int hints = 0;
    std::optional<int> score; ///< Of endless levels.
    Millis replay_from{0};    ///< Where the level's replay shows it.

    friend bool operator==(const MarkCell&, const MarkCell&) = default;
};

/// "not reached", "given up", "failed" or "done".
[[nodiscard]] std::string_view name_of(MarkCell::Status status);

struct MarkedPlay {
    Leg leg;
    /// From `Instant{}`, with long pauses cut short, and without a pause at the end.
    std::vector<Act> acts;
    MarkCell mark;
    std::vector<MarkCell> questions;
    std::vector<FactTry> facts; ///< Of a level that asks sums, but has no fixed list of them.
    double progress = 0;
    bool is_assisted = false;
};

/// All that the table needs of a verified result.
struct MarkedResult {
    Challenge challenge;
    std::string challenge_id;
    std::string player; ///< Printable.
    std::string entry;
    int attempt = 1;
    std::vector<MarkedPlay> plays;
    MarkCell total;
    int levels_done = 0;

    /// Whether this has all of the other's play, and perhaps more.
    [[nodiscard]] bool continues(const MarkedResult& other) const;
};

[[nodiscard]] MarkedResult mark_result(const ChallengeResult& result);

/// None if its game lists none.
[[nodiscard]] std::vector<ListedQuestion> questions_of(const Level& level);

/// One level of it, to watch. It may end with the level unfinished.
[[nodiscard]] Replay replay_of_level(const MarkedResult& result, int level);
/// Its cleared levels as one run, to race. Nothing if it cleared none that is played for time.
[[nodiscard]] std::optional<Replay> replay_to_race(const MarkedResult& result);

} // namespace wonderland
