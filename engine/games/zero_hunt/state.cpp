#include "engine/games/zero_hunt/state.hpp"

#include "engine/base/random.hpp"
#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view drag_verb = "drag";

std::string_view topic_of(SubRect rect) {
    const auto [rows, cols] = rect.size();
    if (rows == 1) {
        return cols == 1 ? "cell" : "row";
    }
    return cols == 1 ? "column" : "block";
}

/// Along one side of the board, a stretch that holds `first` to `last` with room to spare.
std::pair<int, int> widened(int first, int last, int side, Random& random) {
    constexpr int longest_small_side = 5;
    const int length = std::min(last - first + 1 + (side > longest_small_side ? 2 : 1), side);
    const auto start = static_cast<int>(
        random.within({std::max(last - length + 1, 0), std::min(first, side - length)}));
    return {start, start + length - 1};
}

SubRect area_around(SubRect rect, Size board) {
    Random random(zero_drag_move(rect));
    const auto [top, bottom] = widened(rect.first.row, rect.last.row, board.rows, random);
    const auto [left, right] = widened(rect.first.col, rect.last.col, board.cols, random);
    return {{top, left}, {bottom, right}};
}

/// The reason for a rectangle too large to add up term by term.
std::string balance_of(const ZeroBoard& board, SubRect rect) {
    std::int64_t above_zero = 0;
    for (const Cell cell : board.cells()) {
        above_zero += rect.contains(cell) ? std::max<std::int64_t>(board[cell], 0) : 0;
    }
    return fmt::format("its plus numbers make {}, and its minus numbers {}", above_zero,
                       zero_number_text(-above_zero));
}

std::string words_for(const ZeroHint& hint, const ZeroBoard& board) {
    const std::string size = zero_size_text(hint.rect.size());
    if (hint.step == ZeroHint::Step::area) {
        return fmt::format("A {} rectangle hides inside the dotted area.", size);
    }
    if (hint.rect.size().area() == 1) {
        return "A lone 0 is a rectangle too. Pick the ringed cell twice.";
    }
    if (hint.step == ZeroHint::Step::corner) {
        return fmt::format("The ringed {} is its top left corner, and it is {}.",
                           zero_number_text(board[hint.rect.first]), size);
    }
    const std::string working = zero_working(board, hint.rect);
    return fmt::format("Drag over the dotted rectangle: {}.",
                       working.empty() ? balance_of(board, hint.rect) : working);
}

} // namespace

Move zero_drag_move(SubRect rect) {
    return BoardMove{drag_verb, {rect.first, rect.last}}.text();
}

std::optional<SubRect> zero_rect_of(std::string_view move, Size board) {
    const auto parsed = BoardMove::parse(move, board);
    return parsed && parsed->is(drag_verb, 2)
               ? std::optional(SubRect::between(parsed->cells[0], parsed->cells[1]))
               : std::nullopt;
}

ZeroState::ZeroState(const ZeroPuzzle& puzzle) : puzzle_(puzzle), hidden_(puzzle.rects()) {}

Result<Outcome> ZeroState::apply(std::string_view move, Millis /*at*/) {
    const auto rect = zero_rect_of(move, puzzle_.board().size());
    if (!rect) {
        return failure("{} is not a move here: write 'drag' and two corners that are on the board",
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
    if (hint_ && hint_->rect == *rect) {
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

bool ZeroState::hint() {
    using enum ZeroHint::Step;
    if (hidden_.empty() || (hint_ && hint_->step == whole)) {
        return false;
    }
    if (hint_) {
        // The corner of a single cell is the whole of it.
        hint_->step = hint_->step == area && hint_->rect.size().area() > 1 ? corner : whole;
    } else {
        hint_ = ZeroHint{hidden_.front(), area_around(hidden_.front(), puzzle_.board().size())};
    }
    hint_->words = words_for(*hint_, puzzle_.board());
    return true;
}

} // namespace wonderland
