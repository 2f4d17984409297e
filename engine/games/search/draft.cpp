#include "engine/games/search/draft.hpp"

namespace wonderland {
namespace {

/// What one scan through a cell costs, in the steps that `work` counts.
constexpr std::int64_t scan_cost = 24;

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
        work_ += scan_cost + line.length;
        matcher_.scan_through(board_, new_cells[i], [&](const Match& match) {
            const bool inside = line.covers(match.line.start) && line.covers(match.line.last());
            accident = accident || !is_target || !inside;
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
    work_ += std::int64_t{4} * board.size().area();

    // The written cells spell nothing by accident, so every stray match has filler in it.
    std::vector<Match> strays;
    matcher_.scan(board, [&](const Match& match) {
        for (int index = 0; index < match.line.length; ++index) {
            if (is_free(match.line.at(index))) {
                strays.push_back(match);
                return;
            }
        }
    });
    for (const Match& stray : strays) {
        if (!break_up(board, stray.line, filler, random)) {
            return tl::unexpected(stray.target);
        }
    }
    return board;
}

bool Draft::is_in_a_match(const Board& board, Cell cell) const {
    work_ += scan_cost;
    bool found = false;
    matcher_.scan_through(board, cell, [&](const Match&) { found = true; });
    return found;
}

/// Redraws one of the line's filler cells until it is in no match, which can make no new one.
bool Draft::break_up(Board& board, Line stray, const Filler& filler, Random& random) const {
    constexpr int redraws = 200;
    for (int index = 0; index < stray.length; ++index) {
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
