#pragma once

#include "engine/run/playthrough.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The versions that this program writes. It reads every older one.
inline constexpr int challenge_version = 1;
inline constexpr int result_version = 1;

/// Levels that many people play on the same terms, so that their results make one table.
struct Challenge {
    std::string title;
    std::vector<Level> levels;
    bool is_timed = true;
    bool allows_hints = false;
    bool has_twins = false; ///< Whether each attempt has boards of its own.
    std::string seed;       ///< It also tells two settings of the same levels apart.

    /// A hash of all the above.
    [[nodiscard]] std::string id() const;
};

[[nodiscard]] std::string write_challenge(const Challenge& challenge);
/// Gives nothing after reporting the first fault.
[[nodiscard]] std::optional<Challenge> read_challenge(std::string_view text,
                                                      Diagnostics& diagnostics);

/// One attempt at a challenge, finished or given up.
struct ChallengeResult {
    Challenge challenge;
    std::string player; ///< As they typed it.
    /// Drawn at random when a name first starts this challenge, and good for nothing else. It keeps
    /// namesakes apart.
    std::string entry;
    int attempt = 1;
    /// One for each level that was begun, in order. One that isn't over was given up.
    std::vector<Playthrough> plays;
};

[[nodiscard]] std::string write_result(const ChallengeResult& result);
/// Reads a result and verifies it, by playing it. Gives nothing after reporting the first fault.
[[nodiscard]] std::optional<ChallengeResult> read_result(std::string_view text,
                                                         Diagnostics& diagnostics);

} // namespace wonderland
