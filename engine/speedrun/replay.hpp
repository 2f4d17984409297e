#pragma once

#include "engine/speedrun/run.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The version that this program writes. It reads every older one.
inline constexpr int replay_version = 1;

/// A finished run. Each function here gives only replays whose acts do give their attempt.
struct Replay {
    std::string player;
    Course course; ///< Needs no installed level, so a `Run` can race it anywhere.
    Attempt attempt;
    std::vector<Act> acts; ///< The first level begins at `Instant{}`.

    /// Its run before the first act.
    [[nodiscard]] Run start() const;
    /// Its run after the last.
    [[nodiscard]] Run played() const;
    /// What the acts score, if they play an endless level.
    [[nodiscard]] std::optional<int> score() const;
};

/// Fails unless the run is finished.
[[nodiscard]] Result<Replay> replay_of(const Run& run, std::string_view player);
/// Of one ordinary play, with the same time. Fails unless it is cleared, or endless and over.
[[nodiscard]] Result<Replay> replay_of(const Playthrough& play, std::string_view player);

[[nodiscard]] std::string write_replay(const Replay& replay);

/// Reads a replay and verifies it, by playing it. Gives nothing after reporting the first fault.
[[nodiscard]] std::optional<Replay> read_replay(std::string_view text, Diagnostics& diagnostics);

} // namespace wonderland
