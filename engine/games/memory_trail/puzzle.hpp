#pragma once

#include "engine/base/random.hpp"
#include "engine/games/game.hpp"
#include "engine/games/memory_trail/question.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// A level of Memory Trail.
class TrailPuzzle final : public Puzzle {
public:
    static constexpr Range lengths_allowed{1, 40};
    static constexpr Range numbers_allowed{-9999, 9999};
    /// The empty trail is shown this long before its first number.
    static constexpr Millis lead_in{900};

    /// The trails that come first. After them, trails are dealt from `length` and `numbers`.
    std::vector<Trail> trails;
    Range length;
    Range numbers;

    Millis pace{0}; ///< From one number to the next.
    Millis hold{0}; ///< From the end of the last number's turn until all vanish.
    /// Each number vanishes as the next appears.
    bool one_at_a_time = false;

    std::vector<QuestionKind> questions;
    /// The values that `count` asks about, or if there are none, how many it picks for each trail.
    std::vector<std::int64_t> ask_about;
    int ask = 0;

    /// The trails to get right. With none, the level is endless.
    std::optional<int> rounds;
    int lives = 0;

    void write(Writer& writer) const override;
    void check(Diagnostics& /*diagnostics*/) const override {}
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    [[nodiscard]] Goal goal() const override { return rounds ? Goal::time : Goal::score; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    [[nodiscard]] nlohmann::ordered_json solution_json() const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;

    /// A trail of `count` numbers. It has a repeat if a question turns on repeats.
    [[nodiscard]] Trail deal(int count, Random& random) const;

    /// The same trail always gets the same questions.
    [[nodiscard]] std::vector<Question> questions_for(const Trail& trail) const;

    /// From the start of a trail of `count` numbers to its first question.
    [[nodiscard]] Millis showing_time(int count) const { return lead_in + pace * count + hold; }
};

} // namespace wonderland
