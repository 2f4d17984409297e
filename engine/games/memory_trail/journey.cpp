#include "engine/games/memory_trail/journey.hpp"

#include <algorithm>

// Replays hold only a seed and the answers, so every number and draw here is a stored format.

namespace wonderland {
namespace {

/// Below this span, a player who has not missed yet needs only one right answer to go up.
constexpr int warm_up_span = 6;
constexpr int first_surprising_span = 5;
constexpr int percent_surprising = 35;

/// Makes a question as hard as the span. Where a longer trail alone would not do that, its numbers
/// grow too, or its stones swap, or it looks further back.
void scale_to_span(TrailPuzzle& recipe, int span) {
    int stones = span;
    recipe.numbers = {1, std::max(9, 2 * span - 3)};
    switch (recipe.questions.front()) {
    case QuestionKind::walk:
    case QuestionKind::reverse:
        recipe.size = TrailPuzzle::field_for(span);
        recipe.swaps = std::max(span - 4, 0) / 3;
        break;
    case QuestionKind::recall:
        recipe.numbers = {0, 9};
        recipe.swaps = std::max(span - 5, 0) / 3;
        break;
    case QuestionKind::where:
        recipe.swaps = span / 2;
        break;
    case QuestionKind::total:
        stones = span + 2;
        recipe.numbers = {span < 6 ? 1 : -span, 2 * span - 1};
        break;
    case QuestionKind::n_back:
        recipe.back = (span + 1) / 3;
        recipe.one_at_a_time = true;
        stones = span + recipe.back + 1;
        break;
    case QuestionKind::count:
        stones = span + 1;
        recipe.numbers = {1, std::max(span - 2, 4)};
        recipe.ask = std::clamp(span / 2, 2, 8);
        break;
    case QuestionKind::order:
        stones = span + 1;
        break;
    default:
        break;
    }
    const auto length = std::min<std::int64_t>(stones, recipe.lengths_possible().high);
    recipe.length = {length, length};
}

} // namespace

QuestionKind Journey::draw_question(Random& random) {
    if (coming_.empty()) {
        coming_ = level_.questions;
        random.shuffle(coming_);
        if (recipe_.asks(coming_.front())) {
            std::swap(coming_.front(), coming_.back());
        }
    }
    const QuestionKind question = coming_.front();
    coming_.erase(coming_.begin());
    return question;
}

void Journey::plan(Random& random) {
    const QuestionKind question = draw_question(random);
    recipe_ = level_;
    recipe_.questions = {question};
    scale_to_span(recipe_, span_);
    const bool has_rivals =
        std::ranges::count(level_.questions, recipe_.kind(), trail_kind_for) > 1;
    recipe_.is_surprise =
        has_rivals && span_ >= first_surprising_span && random.chance(percent_surprising);
}

int Journey::rights_needed() const {
    const bool is_warming_up = span_ < warm_up_span && std::ranges::all_of(legs_, &Leg::right);
    return (is_warming_up ? 1 : 2) - streak_;
}

void Journey::record(bool right) {
    const bool passes = right && rights_needed() == 1;
    legs_.push_back({span_, right});
    streak_ = right && !passes ? streak_ + 1 : 0;
    if (passes) {
        best_span_ = std::max(best_span_, span_);
        span_ = std::min(span_ + 1, static_cast<int>(spans.high));
    } else if (!right) {
        span_ = std::max(span_ - 1, static_cast<int>(spans.low));
        // It comes again after one other question, if the level has another.
        const QuestionKind missed = recipe_.questions.front();
        std::erase(coming_, missed);
        if (coming_.empty()) {
            coming_ = level_.questions;
            std::erase(coming_, missed);
        }
        coming_.insert(coming_.begin() + (coming_.empty() ? 0 : 1), missed);
    }
}

} // namespace wonderland
