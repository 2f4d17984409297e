#pragma once

#include "engine/run/playthrough.hpp"
#include "engine/speedrun/category.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The versions that this program writes. It reads every older one.
inline constexpr int challenge_version = 1;
inline constexpr int result_version = 1;

inline constexpr std::string_view challenge_extension = ".challenge";
inline constexpr std::string_view result_extension = ".result";

inline constexpr int most_challenge_levels = 50;
/// Of sums, unless whoever sets them says.
inline constexpr int usual_challenge_levels = 3;
/// In characters.
inline constexpr int longest_challenge_title = 80;
inline constexpr int longest_entrant_name = 40;

/// Levels that many people play on the same terms, so that their results make one table.
struct Challenge {
    std::string title;
    std::vector<Level> levels;
    bool is_timed = true;
    bool allows_hints = false;
    bool has_twins = false; ///< Whether each attempt has boards of its own.
    std::string seed;       ///< It also tells two settings of the same levels apart.

    /// For each level, the text that it travels as. One that has none is written out.
    std::vector<std::string> texts;

    /// A hash of all the above, however its levels travel.
    [[nodiscard]] std::string id() const;

    /// `source` is the text that it was read from. If that is a recipe that deals the same level
    /// again, the level travels as the recipe, less its comments.
    void add(Level level, std::string_view source = {});
    /// Adds levels of the topics' sums, which the seed draws.
    Result<void> add_sums(std::string_view topics, int count);

    /// Says why it can't be set, if it can't.
    [[nodiscard]] Result<void> check() const;
    /// "10 levels. Timed. No hints."
    [[nodiscard]] std::string terms() const;
};

/// Fails if the level can't be in a challenge, with words that go after its name.
[[nodiscard]] Result<void> fit_challenge(const Level& level, bool is_timed);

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

/// The board that an attempt gets at a place, counted from 0, and the seed to play it with.
///
/// Twins come from a stock of about 320 for the whole challenge, so that marking any number of
/// results deals no more than that. An entry draws at each place apart, and never gets the same
/// twin in two attempts running. What this gives is a stored format.
[[nodiscard]] Leg challenge_leg(const Challenge& challenge, std::string_view entry, int attempt,
                                int place);

/// Whether a challenge with no hints forbids it.
[[nodiscard]] constexpr bool is_help(Act::Kind kind) {
    return kind == Act::Kind::hint || kind == Act::Kind::nudge || kind == Act::Kind::check;
}

/// The time on the timer at the last act: a play's final time, or that at which it was given up.
[[nodiscard]] Millis time_spent(const Playthrough& play);

[[nodiscard]] std::string write_result(const ChallengeResult& result);
/// Reads a result and verifies it, by playing it. Gives nothing after reporting the first fault.
[[nodiscard]] std::optional<ChallengeResult> read_result(std::string_view text,
                                                         Diagnostics& diagnostics);

/// Whether the text begins as one does, however broken the rest may be.
[[nodiscard]] bool is_challenge_text(std::string_view text);
[[nodiscard]] bool is_result_text(std::string_view text);

/// Reads many results, and reads each challenge and deals each twin only once.
class ResultReader {
public:
    /// As `read_result`. Every play starts at `Instant{}`.
    [[nodiscard]] std::optional<ChallengeResult> read(std::string_view text,
                                                      Diagnostics& diagnostics);

    /// A challenge, with what has been made of it.
    struct Known {
        struct Board {
            Level level;
            std::string content_id;
        };

        Challenge challenge;
        std::string id;
        std::map<std::pair<int, int>, Board> boards; ///< By place and twin.
    };

private:
    std::map<std::string, Known> known_; ///< By their text.
};

} // namespace wonderland
