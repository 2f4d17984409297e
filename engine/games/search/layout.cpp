#include "engine/games/search/layout.hpp"

#include "engine/games/search/alphabet.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

/// A board being filled in. It refuses any writing that would spell a target by accident.
class PartialBoard {
public:
    /// `matcher` holds the targets. Every cell looked at is added to `work`.
    PartialBoard(const Mask& mask, const Matcher& matcher, std::int64_t& work)
        : mask_(mask), matcher_(matcher), work_(work), board_(mask.size()) {
        work_ += mask.size().area();
    }

    /// How many of the line's cells already hold the series' symbols, or nothing if the line
    /// leaves the shape or meets another symbol.
    [[nodiscard]] std::optional<int> overlap(const Series& series, Line line) const {
        ++work_;
        const Cell offset = offset_of(line.direction);
        const auto at = [&](int index) {
            return Cell{line.start.row + index * offset.row, line.start.col + index * offset.col};
        };
        if (!board_.contains(line.start) || !board_.contains(at(line.length - 1))) {
            return std::nullopt;
        }
        work_ += line.length / 8;
        int shared = 0;
        for (int index = 0; index < line.length; ++index) {
            const Cell cell = at(index);
            if (board_[cell] ? *board_[cell] != series[index] : !mask_[cell]) {
                return std::nullopt;
            }
            shared += board_[cell] ? 1 : 0;
        }
        return shared;
    }

    /// Each writes on a line that `overlap` allows, and says whether it could. A target may spell
    /// itself and those inside it; anything else may spell none.
    bool write_target(const Series& series, Line line) { return write(series, line, true); }
    bool write_other(const Series& series, Line line) { return write(series, line, false); }

    [[nodiscard]] bool is_free(Cell cell) const { return mask_[cell] && !board_[cell]; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const std::vector<Cell>& written_cells() const { return written_; }

    /// The board with its free cells filled, or the target that no filler could avoid.
    [[nodiscard]] tl::expected<Board, int> filled(const Filler& filler, Random& random) const {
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

private:
    /// What one scan through a cell costs, in the steps that `work` counts.
    [[nodiscard]] std::int64_t scan_cost() const {
        return 6 + std::int64_t{4} * matcher_.longest();
    }

    bool write(const Series& series, Line line, bool is_target) {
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
            work_ += scan_cost();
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

    [[nodiscard]] bool is_in_a_match(const Board& board, Cell cell) const {
        work_ += scan_cost();
        bool found = false;
        matcher_.scan_through(board, cell, [&](const Match&) {
            found = true;
            return Then::skip_those_inside;
        });
        return found;
    }

    /// Redraws one of the line's filler cells until it is in no match, which can make no new one.
    bool break_up(Board& board, Line stray, const Filler& filler, Random& random) const {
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

    const Mask& mask_;
    const Matcher& matcher_;
    std::int64_t& work_;
    Board board_;
    std::vector<Cell> written_;
};

/// A forbidden word is watched for like a target that is never placed.
std::vector<Series> watched_by(const Plan& plan) {
    std::vector<Series> watched = plan.targets;
    watched.insert(watched.end(), plan.forbidden.begin(), plan.forbidden.end());
    return watched;
}

/// Tries whole boards until one works. The first few scatter the targets, which looks best and is
/// quick. After that it packs them, each where it shares the most cells with those before.
class Layout {
public:
    Layout(const Plan& plan, Random random, std::int64_t effort)
        : plan_(plan), matcher_(watched_by(plan)), random_(random), effort_(effort) {
        const auto enclosing = find_enclosing_targets(
            plan.targets, plan.forbidden.empty() ? matcher_ : Matcher(plan.targets));
        for (int target = 0; target < count_of(enclosing); ++target) {
            if (!enclosing[target]) {
                order_.push_back(target);
            }
        }
        // A large board needs work in proportion, however easy it is.
        constexpr int effort_per_cell = 40;
        effort_ += std::int64_t{effort_per_cell} * plan.mask.size().area();
    }

    tl::expected<Board, LayoutFailure> run() {
        auto board = first_board();
        while (board && add_misdirected(*board)) {
            work_ = 0;
            board = first_board();
        }
        return board;
    }

private:
    tl::expected<Board, LayoutFailure> first_board() {
        constexpr int scattered_attempts = 3;
        constexpr int most_attempts = 2000;
        auto board = attempt(false);
        for (int made = 1; !board && !is_impossible_ && made < most_attempts && work_ < effort_;
             ++made) {
            // An attempt that was cut short says nothing about the cause.
            if (auto next = attempt(made >= scattered_attempts); next || work_ < effort_) {
                board = std::move(next);
            }
        }
        return board;
    }

    /// Gives a place of its own to each target that an enclosing target holds only in a direction
    /// that is ruled out, as 63 going right holds 36. Says whether there was one.
    bool add_misdirected(const Board& board) {
        if (order_.size() == plan_.targets.size()) {
            return false;
        }
        std::vector<bool> is_settled(plan_.targets.size() + plan_.forbidden.size());
        for (const int target : order_) {
            is_settled[target] = true;
        }
        matcher_.scan_first(board, 1, [&](const Match& match) {
            if (std::ranges::count(plan_.directions, match.line.direction) > 0) {
                is_settled[match.target] = true;
            }
        });
        const std::size_t before = order_.size();
        for (int index = 0; index < count_of(plan_.targets); ++index) {
            if (!is_settled[index] && !reads_both_ways(plan_.targets[index])) {
                order_.push_back(index);
            }
        }
        return order_.size() > before;
    }

    tl::expected<Board, LayoutFailure> attempt(bool packed) {
        random_.shuffle(order_);
        std::ranges::stable_sort(order_, std::greater{},
                                 [&](int target) { return plan_.targets[target].size(); });
        // Dealing directions from a deck makes sure that each allowed one is used.
        std::vector<Direction> deck = plan_.directions;
        random_.shuffle(deck);

        PartialBoard partial(plan_.mask, matcher_, work_);
        for (std::size_t placed = 0; placed < order_.size(); ++placed) {
            const Series& target = plan_.targets[order_[placed]];
            if ((packed || !scatter(partial, target, deck[placed % deck.size()])) &&
                !pack(partial, target)) {
                is_impossible_ = placed == 0;
                return tl::unexpected(LayoutFailure{LayoutFailure::Cause::no_room, order_[placed]});
            }
        }
        if (!write_secret(partial)) {
            return tl::unexpected(LayoutFailure{LayoutFailure::Cause::secret_room});
        }
        plant_decoys(partial);
        return partial.filled(plan_.filler, random_).map_error([&](int watched) {
            return watched < count_of(plan_.targets)
                       ? LayoutFailure{LayoutFailure::Cause::repeats, watched}
                       : LayoutFailure{LayoutFailure::Cause::no_room, order_.back()};
        });
    }

    bool scatter(PartialBoard& partial, const Series& target, Direction preferred) {
        constexpr int tries = 48;
        const bool crossing = random_.chance(plan_.overlap) && !partial.written_cells().empty();
        for (int tried = 0; tried < 2 * tries && work_ < effort_; ++tried) {
            const Direction direction =
                tried % tries < tries / 2 ? preferred : random_.pick(plan_.directions);
            const bool cross = crossing && tried < tries;
            const auto line = cross ? crossing_line(partial, target, direction)
                                    : random_line(count_of(target), direction);
            const auto shared = line ? partial.overlap(target, *line) : std::nullopt;
            if (shared && (cross || *shared == 0) && partial.write_target(target, *line)) {
                return true;
            }
        }
        return false;
    }

    bool pack(PartialBoard& partial, const Series& target) {
        std::vector<std::vector<Line>> by_overlap(target.size());
        for (const Cell cell : plan_.mask.cells()) {
            if (work_ >= effort_) {
                return false;
            }
            for (const Direction direction : plan_.directions) {
                const Line line{cell, direction, count_of(target)};
                if (const auto shared = partial.overlap(target, line);
                    shared && *shared < line.length) {
                    by_overlap[*shared].push_back(line);
                }
            }
        }
        for (int shared = count_of(by_overlap) - 1; shared >= 0; --shared) {
            std::vector<Line>& lines = by_overlap[shared];
            while (!lines.empty() && work_ < effort_) {
                std::swap(lines[random_.below(count_of(lines))], lines.back());
                if (partial.write_target(target, lines.back())) {
                    return true;
                }
                lines.pop_back();
            }
        }
        return false;
    }

    std::optional<Line> random_line(int length, Direction direction) {
        const Cell reach = step({0, 0}, direction, length - 1);
        const int rows = plan_.mask.rows() - std::abs(reach.row);
        const int cols = plan_.mask.cols() - std::abs(reach.col);
        if (rows <= 0 || cols <= 0) {
            return std::nullopt;
        }
        const int row = random_.below(rows) - std::min(reach.row, 0);
        const int col = random_.below(cols) - std::min(reach.col, 0);
        return Line{{row, col}, direction, length};
    }

    /// A line that puts one of the target's symbols on a cell that already holds it.
    std::optional<Line> crossing_line(const PartialBoard& partial, const Series& target,
                                      Direction direction) {
        const Cell cell = random_.pick(partial.written_cells());
        const int length = count_of(target);
        const int first = random_.below(length);
        for (int tried = 0; tried < length; ++tried) {
            if (const int index = (first + tried) % length;
                partial.board()[cell] == target[index]) {
                return Line{step(cell, direction, -index), direction, length};
            }
        }
        return std::nullopt;
    }

    bool write_secret(PartialBoard& partial) const {
        const int length = count_of(plan_.secret);
        if (length == 0) {
            return true;
        }
        const auto free =
            filter_to_vector(plan_.mask.cells(), [&](Cell cell) { return partial.is_free(cell); });
        const int stride = plan_.spreads_secret ? std::max(count_of(free) / length, 1) : 1;
        const auto place = [&](int index) { return free[(index + 1) * stride - 1]; };
        const int readable = std::clamp(length, 2, 3);
        for (int index = 0; index < std::min(length, count_of(free)); ++index) {
            if (plan_.spreads_secret && index + 1 >= readable) {
                const auto line = line_between(place(index + 1 - readable), place(index));
                if (line && line->length == readable && line->covers(place(index - 1))) {
                    return false;
                }
            }
            if (!partial.write_other({plan_.secret[index]}, Line{place(index)})) {
                return false;
            }
        }
        return length <= count_of(free);
    }

    /// A decoy opens as its target does, and goes wrong in its last cell or the one before.
    void plant_decoys(PartialBoard& partial) {
        // Decoys have an allowance of their own, so that less effort never means fewer of them.
        const std::int64_t limit = work_ + full_effort;
        for (int round = 0; round < plan_.decoys; ++round) {
            for (const Series& target : plan_.targets) {
                constexpr int shortest_opening = 2;
                if (count_of(target) <= shortest_opening || work_ > limit) {
                    continue;
                }
                const int opening =
                    std::max(shortest_opening, count_of(target) - 1 - random_.below(2));
                Series decoy(target.begin(), target.begin() + opening + 1);
                for (int redraw = 0; redraw < 8 && decoy.back() == target[opening]; ++redraw) {
                    decoy.back() = plan_.filler.draw(random_);
                }
                plant(partial, decoy);
            }
        }
    }

    void plant(PartialBoard& partial, const Series& decoy) {
        constexpr int tries = 32;
        for (int tried = 0; tried < tries; ++tried) {
            const auto line = random_line(count_of(decoy), random_.pick(plan_.directions));
            const auto shared = line ? partial.overlap(decoy, *line) : std::nullopt;
            if (shared && *shared < line->length && partial.write_other(decoy, *line)) {
                return;
            }
        }
    }

    const Plan& plan_;
    Matcher matcher_;
    Random random_;
    std::vector<int> order_; ///< The targets that need a place: a nested one is inside another.
    std::int64_t effort_;
    std::int64_t work_ = 0;
    bool is_impossible_ = false; ///< A target found no place even on the empty board.
};

} // namespace

tl::expected<Board, LayoutFailure> lay_out(const Plan& plan, Random random, std::int64_t effort) {
    return Layout(plan, random, effort).run();
}

} // namespace wonderland
