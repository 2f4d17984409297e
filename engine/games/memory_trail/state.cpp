#include "engine/games/memory_trail/state.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view answer_word = "answer ";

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

TrailState::TrailState(const TrailPuzzle& puzzle, std::string_view seed)
    : puzzle_(puzzle), random_(seed), lives_(puzzle.lives) {
    begin_trail(Millis{0});
}

Size TrailState::next_shape() {
    if (!puzzle_.is_endless()) {
        return puzzle_.any_shape(random_);
    }
    return answers_.empty() ? puzzle_.first_shape()
                            : puzzle_.shape_after(trail_, answers_.back().right);
}

void TrailState::begin_trail(Millis at) {
    if (trails_begun_ < count_of(puzzle_.trails)) {
        trail_ = puzzle_.trails[trails_begun_];
    } else {
        const Size shape = next_shape();
        // The working has just shown the last trail, so the next must not be the same one.
        const Trail last = trail_;
        for (int redeal = 0; redeal < 16 && trail_ == last; ++redeal) {
            trail_ = puzzle_.deal(shape, random_);
        }
    }
    ++trails_begun_;
    began_ = at;
    looks_ = 0;
    looked_at_ = at;
    withheld_ = 0;
    questions_ = puzzle_.questions_for(trail_);
    answers_.clear();
}

Result<Outcome> TrailState::apply(std::string_view move, Millis at) {
    const Phase now = phase(at);
    if (looks_left() > 0 && move == ready_move()) {
        ++looks_;
        looked_at_ = at;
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

Result<Outcome> TrailState::answer(std::string_view typed) {
    const int index = count_of(answers_);
    const Question& question = questions_[index];
    const auto right = judge(question, trail_, typed);
    if (!right) {
        return tl::unexpected(right.error());
    }
    answers_.push_back({std::string(typed), *right, working_of(question, trail_)});
    if (!*right) {
        --lives_;
    } else if (is_trail_over()) {
        ++rounds_won_;
        // One column or row of a grid is no measure of memory span.
        if (trail_.kind() != TrailKind::grid || puzzle_.is_endless()) {
            longest_ = std::max(longest_, count_of(trail_));
        }
    }
    return Outcome{
        {{*right ? Event::Kind::found : Event::Kind::missed, index, name_of(question.kind)}}};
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
    if (looks_left() > 0) {
        return PlannedMove{ready_move()};
    }
    return PlannedMove{answer_move(answer_to(questions_[answers_.size()], trail_)),
                       questions_open()};
}

double TrailState::progress() const {
    const double of_trail =
        is_trail_over() ? 0 : static_cast<double>(answers_.size()) / count_of(questions_);
    return puzzle_.rounds ? (rounds_won_ + of_trail) / *puzzle_.rounds : 0;
}

void TrailState::look_away(Millis at) {
    while (puzzle_.pace && withheld_ < count_of(trail_) && turn_of(withheld_ + 1) <= at) {
        ++withheld_;
    }
}

bool TrailState::is_trail_over() const {
    return answers_.size() == questions_.size() || (!answers_.empty() && !answers_.back().right);
}

TrailState::Phase TrailState::phase(Millis at) const {
    if (is_trail_over()) {
        return Phase::reviewing;
    }
    const bool shows = puzzle_.pace ? at < questions_open() : looks_left() > 0;
    return shows ? Phase::showing : Phase::asking;
}

Millis TrailState::turn_of(int index) const {
    return puzzle_.pace ? began_ + TrailPuzzle::lead_in + *puzzle_.pace * index : looked_at_;
}

Millis TrailState::questions_open() const {
    return puzzle_.pace ? began_ + puzzle_.showing_time(count_of(trail_)) : looked_at_;
}

int TrailState::looks_left() const {
    if (puzzle_.pace) {
        return 0;
    }
    return (puzzle_.one_at_a_time ? count_of(trail_) : 1) - looks_;
}

TrailState::Face TrailState::face(int index, Millis at) const {
    if (is_trail_over()) {
        return Face::showing;
    }
    if (!puzzle_.pace) {
        const int look = puzzle_.one_at_a_time ? index : 0;
        if (look > looks_) {
            return Face::not_yet;
        }
        return look == looks_ ? Face::showing : Face::vanished;
    }
    if (at < turn_of(index)) {
        return Face::not_yet;
    }
    const bool is_last = index + 1 == count_of(trail_);
    const Millis until = puzzle_.one_at_a_time && !is_last ? turn_of(index + 1) : questions_open();
    return at < until && index >= withheld_ ? Face::showing : Face::vanished;
}

} // namespace wonderland
