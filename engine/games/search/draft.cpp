#include "engine/games/search/draft.hpp"

namespace wonderland {
namespace {

/// What one scan through a cell costs, in the steps that `work` counts.
std::int64_t scan_cost(const Matcher& matcher) {
    return 6 + std::int64_t{4} * matcher.longest();
}

} // namespace

Draft::Draft(const Mask& mask, const Matcher& matcher, std::int64_t& work)
    : mask_(mask), matcher_(matcher), work_(work), board_(mask.size()) {
    work_ += mask.size().area();
}

bool Draft::write(const Series& series, Line line, bool is_target) {
    const std::size_t first_new = written_.size();
    for (int index = 0; index < line.length; ++index) {
        if (const Cell cell = line.at(index); !board_[cell]) {
            board_[cell] = series[index];
            written_.push_back(cell);
        }
    }
    const auto new_cells = std::span(written_).subspan(first_new);
    bool accident = false;
    for (std::size_t i = 0; i < new_cells.size() && !accident; ++i) {
        work_ += scan_cost(matcher_);
        matcher_.scan_through(board_, new_cells[i], [&](const Match& match) {
            const bool inside = line.covers(match.line.start) && line.covers(match.line.last());
            accident = accident || !is_target || !inside;
            return Then::skip_those_inside;
        });
    }
    if (accident) {
        for (const Cell cell : new_cells) {
            board_[cell].reset();
        }
        written_.resize(first_new);
    }
    return !accident;
}

tl::expected<Board, int> Draft::filled(const Filler& filler, Random& random) const {
    Board board = board_;
    for (const Cell cell : board.cells()) {
        if (is_free(cell)) {
            board[cell] = filler.draw(random);
        }
    }

    // The written cells spell nothing by accident, so every stray match has filler in it.
    std::vector<Match> strays;
    const std::size_t most_strays = board.size().area() * all_directions.size();
    matcher_.scan(board, [&](const Match& match) {
        for (int index = 0; index < match.line.length && strays.size() < most_strays; ++index) {
            if (is_free(match.line.at(index))) {
                strays.push_back(match);
                return Then::go_on;
            }
        }
        return Then::skip_those_inside;
    });
    work_ += std::int64_t{8} * (board.size().area() + count_of(strays));
    if (strays.size() == most_strays) {
        return tl::unexpected(strays.front().target);
    }
    const std::int64_t limit = work_ + full_effort;
    for (const Match& stray : strays) {
        if (work_ > limit || !break_up(board, stray.line, filler, random)) {
            return tl::unexpected(stray.target);
        }
    }
    return board;
}

bool Draft::is_in_a_match(const Board& board, Cell cell) const {
    work_ += scan_cost(matcher_);
    bool found = false;
    matcher_.scan_through(board, cell, [&](const Match&) {
        found = true;
        return Then::skip_those_inside;
    });
    return found;
}

/// Redraws one of the line's filler cells until it is in no match, which can make no new one.
bool Draft::break_up(Board& board, Line stray, const Filler& filler, Random& random) const {
    constexpr int redraws = 200;
    const std::int64_t limit = work_ + full_effort / 4;
    for (int index = 0; index < stray.length && work_ < limit; ++index) {
        const Cell cell = stray.at(index);
        if (!is_free(cell)) {
            continue;
        }
        const auto original = board[cell];
        for (int redraw = 0; redraw < redraws; ++redraw) {
            if (!is_in_a_match(board, cell)) {
                return true;
            }
            board[cell] = filler.draw(random);
        }
        board[cell] = original;
    }
    return false;
}

} // namespace wonderland
