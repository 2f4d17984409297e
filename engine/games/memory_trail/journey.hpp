#pragma once

#include "engine/games/memory_trail/puzzle.hpp"

#include <vector>

namespace wonderland {

/// Chooses the trails of an endless level that follows its player. The span sets how hard each is.
/// Two right in a row pass a span and raise it, and a miss lowers it. The level's questions come in
/// shuffled turns, and one that was missed soon comes again.
class Journey {
public:
    /// The largest field has a stone for each step of the longest walk.
    static constexpr Range spans{2, 36};

    struct Leg {
        int span = 0;
        bool right = false;
    };

    /// The level must outlive it.
    explicit Journey(const TrailPuzzle& level)
        : level_(level), span_(static_cast<int>(level.length.low)) {}

    /// Chooses the next trail's question, length and twists.
    void plan(Random& random);
    /// What was planned, as a puzzle with one question and one length.
    [[nodiscard]] const TrailPuzzle& recipe() const { return recipe_; }
    /// Ends the trail that was planned.
    void record(bool right);

    /// The span of the trail in play, or once that has ended, of the next.
    [[nodiscard]] int span() const { return span_; }
    /// The largest that was passed, or 0.
    [[nodiscard]] int best_span() const { return best_span_; }
    /// How many right answers in a row would now pass the span.
    [[nodiscard]] int rights_needed() const;
    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }

private:
    QuestionKind draw_question(Random& random);

    const TrailPuzzle& level_;
    TrailPuzzle recipe_;
    int span_;
    int best_span_ = 0;
    int streak_ = 0; ///< At this span.
    std::vector<Leg> legs_;
    std::vector<QuestionKind> coming_; ///< The next is first.
};

} // namespace wonderland
