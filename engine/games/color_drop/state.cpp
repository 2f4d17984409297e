#include "engine/games/color_drop/state.hpp"

#include "engine/games/color_drop/advice.hpp"
#include "engine/games/color_drop/feat.hpp"
#include "engine/games/color_drop/generator.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wonderland {

Move drop_swap_move(DropSwap swap) {
    return BoardMove{"swap", {swap.from, swap.to}}.text();
}

std::optional<DropSwap> drop_swap_of(std::string_view move, Size board) {
    const auto parsed = BoardMove::parse(move, board);
    if (!parsed || !parsed->is("swap", 2)) {
        return std::nullopt;
    }
    const DropSwap swap{parsed->cells[0], parsed->cells[1]};
    return swap.direction() ? std::optional(swap) : std::nullopt;
}

DropState::DropState(const DropPuzzle& puzzle, std::string_view seed)
    : puzzle_(&puzzle), task_(puzzle.task), guide_(puzzle.verdict), random_(seed) {
    if (puzzle.clock) {
        clock_.emplace(*puzzle.clock);
        DropCascade opening = DropCascade::of(task_.board);
        refill(opening);
    } else {
        dead_end_ = find_dead_end();
    }
}

Result<Outcome> DropState::apply(std::string_view move, Millis at) {
    const auto swap = drop_swap_of(move, board().size());
    if (!swap) {
        return failure("{} is not a swap of two neighbors on the board", quote(move));
    }
    return clock_ ? play_endless(*swap, at) : play_task(*swap);
}

Result<Outcome> DropState::play_task(DropSwap swap) {
    DropTask before = task_;
    auto cascade = task_.play(swap);
    if (!cascade) {
        // A refusal and not a miss, which would leave a move that does nothing to be undone.
        return task_.moves == 0 ? failure("there are no moves left")
                                : failure("that swap makes no run");
    }
    guide_.follow(before, swap, task_);
    hint_.reset();
    is_hint_shown_ = false;
    dead_end_ = find_dead_end();
    return finish_turn({std::move(before.board), swap, std::move(*cascade)});
}

Outcome DropState::play_endless(DropSwap swap, Millis at) {
    DropTurn turn{board(), swap, DropCascade::after(board(), swap)};
    if (turn.cascade.chain() == 0) {
        clock_->miss(at);
        return {{{Event::Kind::missed}}};
    }
    turn.time_gained = clock_->earn(turn.cascade.points(), at);
    turn.reshuffled = refill(turn.cascade);
    return finish_turn(std::move(turn));
}

bool DropState::refill(DropCascade& cascade) {
    DropLink& last = cascade.links.back();
    fill_drop_board(last.landed, random_);
    // The new tiles of a column come down together, from just above the board.
    std::vector<int> gaps(last.left.cols());
    for (const Cell cell : last.left.cells()) {
        gaps[cell.col] += last.left[cell] == drop_blank ? 1 : 0;
    }
    for (const Cell cell : last.left.cells()) {
        if (cell.row < gaps[cell.col]) {
            last.fallen[cell] = gaps[cell.col];
        }
    }
    last.left = last.landed;
    task_.board = last.landed;
    if (has_drop_swap(board())) {
        return false;
    }
    task_.board = deal_drop_board(board().size(), random_);
    cascade.links.push_back({board(), Grid<int>(board().size(), board().rows()), board()});
    return true;
}

Outcome DropState::finish_turn(DropTurn turn) {
    const int chain = turn.cascade.chain();
    points_ += std::min(turn.cascade.points(), std::numeric_limits<int>::max() - points_);
    longest_chain_ = std::max(longest_chain_, chain);
    last_turn_ = std::make_shared<const DropTurn>(std::move(turn));

    if (dead_end_ != DeadEnd::none) {
        return {{{Event::Kind::missed}}};
    }
    Outcome outcome{{{Event::Kind::found}}};
    if (chain > 1) {
        outcome.events.push_back({Event::Kind::combo, chain});
    }
    return outcome;
}

DropState::DeadEnd DropState::find_dead_end() const {
    if (task_.is_won()) {
        return DeadEnd::none;
    }
    if (task_.moves == 0) {
        return DeadEnd::out_of_moves;
    }
    if (std::ranges::any_of(drop_colors, [this](char color) { return is_stranded(color); })) {
        return DeadEnd::stranded_color;
    }
    return has_drop_swap(board()) ? DeadEnd::none : DeadEnd::no_swaps;
}

bool DropState::is_stranded(char color) const {
    return !clock_ && !task_.points && are_stranded_tiles(count_drop_tiles(board(), color));
}

Status DropState::status() const {
    if (clock_) {
        return timed_out_ ? Status::failed : Status::playing;
    }
    return task_.is_won() ? Status::cleared : Status::playing;
}

std::optional<PlannedMove> DropState::best_move() const {
    std::vector<DropSwap> swaps(guide_.plan().begin(), guide_.plan().end());
    if (clock_) {
        const auto options = DropLookahead(board().size()).options(DropColumns::of(board()));
        swaps = {std::ranges::max(options, {}, &DropOption::points).swap};
    } else if (swaps.empty()) {
        swaps = DropSolver(board().size()).solve(task_).swaps;
    }
    return swaps.empty() ? std::nullopt : std::optional(PlannedMove{drop_swap_move(swaps.front())});
}

std::optional<Millis> DropState::deadline() const {
    return clock_ && !timed_out_ ? std::optional(clock_->deadline()) : std::nullopt;
}

Outcome DropState::lapse() {
    timed_out_ = true;
    return {};
}

std::optional<Millis> DropState::time_left(Millis at) const {
    return clock_ ? std::optional(clock_->left(at)) : std::nullopt;
}

double DropState::progress() const {
    if (clock_) {
        return 0;
    }
    const DropTask& whole = puzzle_->task;
    if (whole.points) {
        return std::min(static_cast<double>(points_) / *whole.points, 1.0);
    }
    return 1 - static_cast<double>(count_drop_tiles(board())) / count_drop_tiles(whole.board);
}

std::optional<int> DropState::score() const {
    return clock_ ? std::optional(points_) : std::nullopt;
}

std::vector<std::string_view> DropState::feats() const {
    return longest_chain_ >= 3 ? std::vector{triple_chain_feat.id} : GameState::feats();
}

const std::optional<DropHint>& DropState::find_hint() const {
    if (!hint_ && !clock_ && !task_.is_won()) {
        hint_ = guide_.hint(task_);
    }
    return hint_;
}

std::optional<Advice> DropState::advice() const {
    const auto& found = find_hint();
    return found ? std::optional(drop_advice_for(*found, task_)) : std::nullopt;
}

bool DropState::hint() {
    return find_hint() && !std::exchange(is_hint_shown_, true);
}

std::optional<bool> DropState::is_right_so_far() const {
    const auto verdict = find_hint() ? hint_->verdict : DropVerdict::Kind::winnable;
    return clock_ || verdict == DropVerdict::Kind::unknown
               ? std::nullopt
               : std::optional(verdict == DropVerdict::Kind::winnable);
}

} // namespace wonderland
