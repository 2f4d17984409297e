#include "engine/games/zero_hunt/state.hpp"

#include "engine/games/zero_hunt/advice.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view drag_verb = "drag";
constexpr std::string_view mark_verb = "mark";

std::string_view topic_of(SubRect rect) {
    const auto [rows, cols] = rect.size();
    if (rows == 1) {
        return cols == 1 ? "cell" : "row";
    }
    return cols == 1 ? "column" : "block";
}

} // namespace

Move zero_drag_move(SubRect rect) {
    return BoardMove{drag_verb, {rect.first, rect.last}}.text();
}

Move zero_mark_move(std::vector<Cell> cells) {
    return BoardMove{mark_verb, std::move(cells)}.text();
}

std::optional<SubRect> zero_rect_of(std::string_view move, Size board) {
    const auto parsed = BoardMove::parse(move, board);
    return parsed && parsed->is(drag_verb, 2)
               ? std::optional(SubRect::between(parsed->cells[0], parsed->cells[1]))
               : std::nullopt;
}

ZeroState::ZeroState(const ZeroPuzzle& puzzle)
    : puzzle_(puzzle), hidden_(puzzle.rects()), struck_(puzzle.board().size()) {}

Result<Outcome> ZeroState::apply(std::string_view move, Millis /*at*/) {
    const Size size = puzzle_.board().size();
    if (const auto parsed = BoardMove::parse(move, size);
        parsed && !parsed->cells.empty() && parsed->is(mark_verb, parsed->cells.size())) {
        for (const Cell cell : parsed->cells) {
            struck_[cell] = !is_struck(cell);
        }
        return Outcome{{{Event::Kind::moved}}};
    }
    if (move == zero_wipe_move) {
        if (!has_marks()) {
            return failure("no cell is struck out");
        }
        struck_ = Grid<bool>(size);
        return Outcome{{{Event::Kind::moved}}};
    }
    const auto rect = zero_rect_of(move, size);
    if (!rect) {
        return failure("{} is not a move here: write 'drag' and two corners that are on the board, "
                       "'mark' and cells, or 'wipe'",
                       quote(move));
    }
    if (const auto known = std::ranges::find(found_, *rect); known != found_.end()) {
        return Outcome{{{Event::Kind::repeated, static_cast<int>(known - found_.begin())}}};
    }
    if (std::erase(hidden_, *rect) == 0) {
        return Outcome{{{Event::Kind::missed, 0, topic_of(*rect)}}, puzzle_.aids().penalty};
    }
    found_.push_back(*rect);
    rings_ = zero_rings_around(found_);
    if (hint_ == rect) {
        hint_.reset();
    }
    return Outcome{{{Event::Kind::found, count_of(found_) - 1, topic_of(*rect)}}};
}

Status ZeroState::status() const {
    return hidden_.empty() ? Status::cleared : Status::playing;
}

std::optional<PlannedMove> ZeroState::best_move() const {
    return hidden_.empty() ? std::nullopt
                           : std::optional(PlannedMove{zero_drag_move(hidden_.front())});
}

double ZeroState::progress() const {
    return found_.empty() ? 0 : static_cast<double>(count_of(found_)) / count_of(puzzle_.rects());
}

std::optional<Advice> ZeroState::advice() const {
    return hidden_.empty() ? std::nullopt
                           : std::optional(zero_advice_for(puzzle_, hidden_.front()));
}

bool ZeroState::hint() {
    if (hidden_.empty() || hint_) {
        return false;
    }
    hint_ = hidden_.front();
    return true;
}

bool ZeroState::has_marks() const {
    return std::ranges::count(struck_, true) > 0;
}

} // namespace wonderland
