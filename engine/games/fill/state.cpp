#include "engine/games/fill/state.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

/// No key makes this move, but stored replays and bookmarks have it.
constexpr std::string_view mark_all_move = "mark-all";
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

Move fill_strike_move(FillNote note) {
    return BoardMove{"strike", {note.cell}, note.value}.text();
}

FillState::FillState(const FillPuzzle& puzzle)
    : puzzle_(&puzzle), board_(puzzle.givens()), marks_(board_.size()),
      crossed_out_(board_.size()) {}

Result<Outcome> FillState::apply(std::string_view move, Millis /*at*/) {
    if (move == mark_all_move) {
        return mark_all();
    }
    const auto parsed = BoardMove::parse(move, board_.size());
    const bool writes =
        parsed && (parsed->verb == "put" || parsed->verb == "mark" || parsed->verb == "strike") &&
        parsed->cells.size() == 1 && parsed->value;
    if (!writes && !(parsed && parsed->is("erase", 1))) {
        return failure("{} is not a move on this board", quote(move));
    }
    const Cell cell = puzzle_->clues().seat_of(parsed->cells.front());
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
    if (parsed->verb == "put") {
        return put(note);
    }
    if (parsed->verb == "strike" && !puzzle_->rivals().options(board_, cell).has(note.value)) {
        return failure("it is ruled out already");
    }
    return toggle(parsed->verb == "mark" ? marks_ : crossed_out_, note);
}

Result<Outcome> FillState::put(FillNote note) {
    if (board_[note.cell] == note.value) {
        return failure("it is there already");
    }
    board_[note.cell] = note.value;
    latest_ = note.cell;
    if (next_ && (next_->entry->cell == note.cell || next_->entry->value == 0 ||
                  is_right_so_far() != true)) {
        next_.reset();
        is_shown_ = false;
    }
    // An entry in conflict is most likely a slip, which shouldn't cost any marks.
    if (is_in_conflict(note.cell)) {
        return outcome_with(Event::Kind::missed);
    }
    for (const Cell rival : puzzle_->rivals().of(note.cell)) {
        marks_[rival].remove(note.value);
    }
    const auto judge = puzzle_->rules().is_won;
    if (blanks_left() == 0 && !puzzle_->rivals().first_conflict(board_) &&
        (judge == nullptr || judge(board_))) {
        status_ = Status::cleared;
    }
    return outcome_with(finished_groups(note.cell).empty() ? Event::Kind::moved
                                                           : Event::Kind::found);
}

Result<Outcome> FillState::erase(Cell cell) {
    if (board_[cell] != 0) {
        board_[cell] = 0;
        next_.reset();
        is_shown_ = false;
    } else if ((marks_[cell] | crossed_out_[cell]).empty()) {
        return failure("there is nothing to erase");
    } else {
        marks_[cell] = crossed_out_[cell] = {};
    }
    return outcome_with(Event::Kind::moved);
}

Result<Outcome> FillState::toggle(Grid<FillSet>& marks, FillNote note) {
    if (board_[note.cell] != 0) {
        return failure("only blanks take marks");
    }
    marks[note.cell].toggle(note.value);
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
    return Outcome{{{Event::Kind::moved}}, penalty_per_blank * blanks_left()};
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

const FillStep* FillState::next_step() const {
    if (!next_) {
        if (const FillLesson lesson = puzzle_->lesson(board_, latest_); !lesson.empty()) {
            next_ = std::make_shared<const FillStep>(fill_in_one_step(lesson));
        }
    }
    return next_.get();
}

std::optional<Advice> FillState::advice() const {
    const FillStep* step = next_step();
    if (step == nullptr) {
        return std::nullopt;
    }
    Advice advice = step->advice;
    advice.area = puzzle_->clues().spread(advice.area);
    advice.cells = puzzle_->clues().spread(advice.cells);
    return advice;
}

bool FillState::hint() {
    return next_step() != nullptr && !std::exchange(is_shown_, true);
}

std::optional<bool> FillState::is_right_so_far() const {
    if (!offers_checks()) {
        return std::nullopt;
    }
    return std::ranges::equal(board_, *puzzle_->answer(),
                              [](int entry, int right) { return entry == 0 || entry == right; });
}

FillSet FillState::automatic_marks(Cell cell) const {
    return puzzle_->rivals().options(board_, cell) - crossed_out_[cell];
}

bool FillState::has_crossed_out() const {
    return !std::ranges::all_of(crossed_out_, &FillSet::empty);
}

bool FillState::is_in_conflict(Cell cell) const {
    return puzzle_->rivals().is_in_conflict(board_, cell);
}

int FillState::blanks_left() const {
    return static_cast<int>(std::ranges::count(board_, 0));
}

std::vector<std::vector<Cell>> FillState::finished_groups(Cell cell) const {
    auto groups = puzzle_->rules().groups_of(puzzle_->rivals(), puzzle_->givens(), cell);
    std::erase_if(groups, [&](const std::vector<Cell>& group) {
        return std::ranges::any_of(
            group, [&](Cell member) { return board_[member] == 0 || is_in_conflict(member); });
    });
    return groups;
}

} // namespace wonderland
