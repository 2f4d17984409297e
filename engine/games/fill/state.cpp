#include "engine/games/fill/state.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr Millis penalty_per_blank{1000};

Outcome outcome_with(Event::Kind kind) {
    return {{{kind}}};
}

} // namespace

Move fill_put_move(FillNote note) {
    return note.value == 0 ? BoardMove{"erase", {note.cell}}.text()
                           : BoardMove{"put", {note.cell}, note.value}.text();
}

Move fill_mark_move(FillNote note) {
    return BoardMove{"mark", {note.cell}, note.value}.text();
}

Move fill_mark_all_move() {
    return "mark-all";
}

FillState::FillState(const FillPuzzle& puzzle)
    : puzzle_(&puzzle), board_(puzzle.givens()), marks_(board_.size()) {}

Result<Outcome> FillState::apply(std::string_view move, Millis /*at*/) {
    if (move == fill_mark_all_move()) {
        return mark_all();
    }
    const auto parsed = BoardMove::parse(move, board_.size());
    const bool writes = parsed && (parsed->verb == "put" || parsed->verb == "mark") &&
                        parsed->cells.size() == 1 && parsed->value;
    if (!writes && !(parsed && parsed->is("erase", 1))) {
        return failure("{} is not a move on this board", quote(move));
    }
    const Cell cell = parsed->cells.front();
    if (is_given(cell)) {
        return failure("givens can't change");
    }
    if (!writes) {
        return erase(cell);
    }
    const FillNote note{cell, *parsed->value};
    if (const int last = puzzle_->rivals().value_count(); !Range{1, last}.contains(note.value)) {
        return failure("use 1 to {}", last);
    }
    return parsed->verb == "put" ? put(note) : mark(note);
}

Result<Outcome> FillState::put(FillNote note) {
    if (board_[note.cell] == note.value) {
        return failure("it is there already");
    }
    board_[note.cell] = note.value;
    latest_ = note.cell;
    lesson_.reset();
    // An entry in conflict is most likely a slip, which shouldn't cost any marks.
    if (is_in_conflict(note.cell)) {
        return outcome_with(Event::Kind::missed);
    }
    for (const Cell rival : puzzle_->rivals().of(note.cell)) {
        marks_[rival].remove(note.value);
    }
    if (blanks_left() == 0 && puzzle_->rules().is_won(board_)) {
        status_ = Status::cleared;
    }
    return outcome_with(finished_groups(note.cell).empty() ? Event::Kind::moved
                                                           : Event::Kind::found);
}

Result<Outcome> FillState::erase(Cell cell) {
    if (board_[cell] != 0) {
        board_[cell] = 0;
        lesson_.reset();
    } else if (std::exchange(marks_[cell], {}).empty()) {
        return failure("there is nothing to erase");
    }
    return outcome_with(Event::Kind::moved);
}

Result<Outcome> FillState::mark(FillNote note) {
    if (board_[note.cell] != 0) {
        return failure("only blanks take marks");
    }
    marks_[note.cell].toggle(note.value);
    return outcome_with(Event::Kind::moved);
}

Result<Outcome> FillState::mark_all() {
    Grid<FillSet> marks = marks_;
    for (const Cell cell : fill_blanks(board_)) {
        marks[cell] = puzzle_->rivals().options(board_, cell);
    }
    if (marks == marks_) {
        return failure("all are marked");
    }
    marks_ = std::move(marks);
    return Outcome{{{Event::Kind::moved}}, mark_all_penalty()};
}

std::optional<PlannedMove> FillState::best_move() const {
    const FillBoard* answer = puzzle_->answer();
    if (answer == nullptr) {
        return std::nullopt;
    }
    for (const Cell cell : board_.cells()) {
        if (board_[cell] != (*answer)[cell]) {
            return PlannedMove{fill_put_move({cell, (*answer)[cell]})};
        }
    }
    return std::nullopt;
}

double FillState::progress() const {
    int settled = 0;
    for (const Cell cell : board_.cells()) {
        settled += !is_given(cell) && board_[cell] != 0 && !is_in_conflict(cell) ? 1 : 0;
    }
    return static_cast<double>(settled) / std::max(puzzle_->blank_count(), 1);
}

bool FillState::hint() {
    if (lesson_) {
        step_ = (step_ + 1) % count_of(*lesson_);
        return lesson_->size() > 1;
    }
    if (FillLesson lesson = puzzle_->lesson(board_, latest_); !lesson.empty()) {
        lesson_ = std::make_shared<const FillLesson>(std::move(lesson));
        step_ = 0;
    }
    return lesson_ != nullptr;
}

std::string FillState::hint_in_words() const {
    if (!lesson_) {
        return {};
    }
    const std::string& reason = shown_step()->reason;
    return lesson_->size() == 1 ? reason
                                : fmt::format("{} of {}: {}", step_ + 1, lesson_->size(), reason);
}

bool FillState::is_in_conflict(Cell cell) const {
    return board_[cell] != 0 && !puzzle_->rivals().options(board_, cell).has(board_[cell]);
}

int FillState::blanks_left() const {
    return static_cast<int>(std::ranges::count(board_, 0));
}

Millis FillState::mark_all_penalty() const {
    return penalty_per_blank * blanks_left();
}

std::vector<std::vector<Cell>> FillState::finished_groups(Cell cell) const {
    auto groups = puzzle_->rules().groups_of(puzzle_->givens(), cell);
    std::erase_if(groups, [&](const std::vector<Cell>& group) {
        return std::ranges::any_of(
            group, [&](Cell member) { return board_[member] == 0 || is_in_conflict(member); });
    });
    return groups;
}

} // namespace wonderland
