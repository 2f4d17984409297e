#include "engine/games/memory_trail/state.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/advice.hpp"
#include "engine/games/memory_trail/feat.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr std::string_view answer_word = "answer ";
constexpr std::string_view pace_word = "pace ";

/// A sum, one stone, or one line of a grid is no measure of memory span.
bool needs_whole_trail(QuestionKind kind) {
    return trail_kind_for(kind) != TrailKind::grid && kind != QuestionKind::total &&
           kind != QuestionKind::n_back && kind != QuestionKind::where;
}

} // namespace

Move answer_move(std::string_view typed) {
    return fmt::format("{}{}", answer_word, trim(typed));
}

Move ready_move() {
    return "ready";
}

Move next_move() {
    return "next";
}

Move pace_move(TrailPace pace) {
    return fmt::format("{}{}", pace_word, pace.name);
}

TrailState::TrailState(const TrailPuzzle& puzzle, std::string_view seed)
    : puzzle_(puzzle), random_(seed), lives_(puzzle.lives) {
    if (puzzle.is_journey) {
        journey_.emplace(puzzle);
    }
    begin_trail(Millis{0});
}

Size TrailState::next_shape() {
    if (!puzzle_.is_endless()) {
        return puzzle_.any_shape(random_);
    }
    return answers_.empty() || journey_ ? recipe().first_shape()
                                        : puzzle_.shape_after(trail_, answers_.back().right);
}

void TrailState::begin_trail(Millis at) {
    if (journey_) {
        journey_->plan(random_);
    }
    if (trails_begun_ < count_of(puzzle_.trails)) {
        trail_ = puzzle_.trails[trails_begun_];
    } else {
        const Size shape = next_shape();
        // The working has just shown the last trail, so the next must not be the same one.
        const Trail last = trail_;
        for (int redeal = 0; redeal < 16 && trail_ == last; ++redeal) {
            trail_ = recipe().deal(shape, random_);
        }
    }
    ++trails_begun_;
    swaps_ = recipe().swaps_for(trail_);
    lying_ = trail_.after(swaps_);
    questions_ = recipe().questions_for(trail_);
    answers_.clear();
    begin_showing(at);
}

void TrailState::begin_showing(Millis at) {
    showing_ = Showing(recipe().showing_of(count_of(trail_), pace_.percent), at);
}

Result<Outcome> TrailState::apply(std::string_view move, Millis at) {
    const Phase now = phase(at);
    if (move.starts_with(pace_word)) {
        return set_pace(move.substr(pace_word.size()), at);
    }
    if (showing_.looks_left() > 0 && move == ready_move()) {
        showing_.look_on(at);
        return Outcome{{{Event::Kind::moved}}};
    }
    if (now == Phase::showing) {
        return failure("The trail is still showing.");
    }
    if (now == Phase::asking && move.starts_with(answer_word)) {
        return answer(move.substr(answer_word.size()));
    }
    if (now == Phase::reviewing && move == next_move()) {
        begin_trail(at);
        return Outcome{};
    }
    return failure("{} is not a move at this point", quote(move));
}

Result<Outcome> TrailState::set_pace(std::string_view name, Millis at) {
    const auto pace = trail_pace_named(name);
    if (!pace) {
        return failure("{} is not a pace", quote(name));
    }
    if (!puzzle_.pace) {
        return failure("This level waits for you already.");
    }
    pace_ = *pace;
    if (at < showing_.turn_of(0)) {
        begin_showing(showing_.began());
    }
    return Outcome{};
}

Result<Outcome> TrailState::answer(std::string_view typed) {
    const int index = count_of(answers_);
    const Question& asked = questions_[index];
    const auto right = judge(asked, trail_, typed);
    if (!right) {
        return tl::unexpected(right.error());
    }
    answers_.push_back({std::string(typed), *right, working_of(asked, trail_)});
    is_answer_shown_ = false;
    if (is_trail_over()) {
        end_trail(*right);
    }
    Event event{*right ? Event::Kind::found : Event::Kind::missed, index, topic_of(asked.kind)};
    if (!concludes(index)) {
        event = {Event::Kind::moved, index};
    }
    const bool owes_time = index == 0 && puzzle_.is_timed();
    return Outcome{{event}, owes_time ? std::max(time_saved(), Millis{0}) : Millis{0}};
}

Millis TrailState::time_saved() const {
    return puzzle_.pace ? recipe().showing_time(count_of(trail_)) - showing_.plan().length()
                        : Millis{0};
}

void TrailState::end_trail(bool right) {
    right ? ++rounds_won_ : --lives_;
    if (journey_) {
        journey_->record(right);
    }
    is_score_stopped_ = is_score_stopped_ || (puzzle_.is_endless() && time_saved() < Millis{0});
    const bool shows_span =
        puzzle_.is_endless() || std::ranges::any_of(questions_, needs_whole_trail, &Question::kind);
    if (right && shows_span && !is_score_stopped_) {
        longest_ = std::max(longest_, journey_ ? journey_->best_span() : count_of(trail_));
    }
}

std::string TrailState::ending() const {
    if (lives_ > 0) {
        return "";
    }
    return journey_ && journey_->best_span() > 0
               ? fmt::format("Your span is {}", journey_->best_span())
               : "Out of lives";
}

Status TrailState::status() const {
    if (lives_ == 0) {
        return Status::failed;
    }
    return rounds_won_ == puzzle_.rounds ? Status::cleared : Status::playing;
}

std::optional<PlannedMove> TrailState::best_move() const {
    if (is_trail_over()) {
        return PlannedMove{next_move()};
    }
    if (showing_.looks_left() > 0) {
        return PlannedMove{ready_move()};
    }
    return PlannedMove{answer_move(answer_to(*question(), trail_)), showing_.end()};
}

std::vector<std::string_view> TrailState::feats() const {
    return longest_ >= long_trail_stones ? std::vector{long_trail_feat.id} : GameState::feats();
}

double TrailState::progress() const {
    const double of_trail =
        is_trail_over() ? 0 : static_cast<double>(answers_.size()) / count_of(questions_);
    return puzzle_.rounds ? (rounds_won_ + of_trail) / *puzzle_.rounds : 0;
}

std::optional<Advice> TrailState::advice() const {
    if (is_trail_over() || !offers_hints()) {
        return std::nullopt;
    }
    return recipe().is_surprise && answers_.empty() ? advice_on_surprise(trail_, lying_)
                                                    : advice_on(*question(), trail_);
}

bool TrailState::hint() {
    return offers_hints() && !is_trail_over() && !std::exchange(is_answer_shown_, true);
}

const Question* TrailState::question() const {
    return is_trail_over() ? nullptr : &questions_[answers_.size()];
}

bool TrailState::concludes(int index) const {
    return !answers_[index].right || index + 1 == count_of(questions_) ||
           questions_[index + 1].kind != questions_[index].kind;
}

bool TrailState::is_trail_over() const {
    return answers_.size() == questions_.size() || (!answers_.empty() && !answers_.back().right);
}

TrailState::Phase TrailState::phase(Millis at) const {
    if (is_trail_over()) {
        return Phase::reviewing;
    }
    return showing_.is_over(at) ? Phase::asking : Phase::showing;
}

TrailState::Face TrailState::face(int index, Millis at) const {
    if (is_trail_over()) {
        return Face::showing;
    }
    if (index < showing_.plan().stones) {
        return showing_.face(index, at);
    }
    // The later stones of a stream each come with their question.
    if (!showing_.is_over(at) || index > question()->line) {
        return Face::not_yet;
    }
    return index == question()->line ? Face::showing : Face::vanished;
}

} // namespace wonderland
