#include "engine/search/sweep.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

// One line at a time is slow, because each step waits for the one before. So every line keeps a
// state of its own, the four that cross a cell step together, and the grid is read once, in order.

namespace wonderland::detail {
namespace {

/// A step is the state that it leads to, with this bit set if a pattern ends there.
template <class Step>
constexpr unsigned end_mark = 1U << (std::numeric_limits<Step>::digits - 1U);

template <class Step>
Step marked_step(const Automaton& automaton, std::size_t state, Automaton::Code code) {
    const auto next = automaton.next(static_cast<Automaton::State>(state), code);
    return static_cast<Step>(next | (automaton.has_ending(next) ? end_mark<Step> : 0));
}

/// Asks the automaton for each step.
struct PlainSteps {
    using Step = std::uint32_t;
    const Automaton& automaton;

    template <class T>
    [[nodiscard]] auto on(const T& symbol) const {
        return [this, code = automaton.code_of(symbol)](std::size_t state) {
            return marked_step<Step>(automaton, state, code);
        };
    }
};

/// Works every step out beforehand, in two bytes, so that the usual ones fit the nearest cache.
class PackedSteps {
public:
    using Step = std::uint16_t;

    /// Whether the steps fit, and are fewer than the sweep will take.
    static bool suit(const Automaton& automaton, Size size) {
        const std::int64_t states = automaton.state_count();
        return automaton.has_only_small_symbols() && states <= end_mark<Step> &&
               states * automaton.code_count() <= std::int64_t{2} * size.area();
    }

    explicit PackedSteps(const Automaton& automaton)
        : by_code_(automaton.code_count(), std::vector<Step>(automaton.state_count())) {
        for (Automaton::Code code = 0; code < automaton.code_count(); ++code) {
            for (Automaton::State state = 0; state < automaton.state_count(); ++state) {
                by_code_[code][state] = marked_step<Step>(automaton, state, code);
            }
        }
        for (Symbol symbol = 0; symbol <= any_other; ++symbol) {
            by_symbol_[symbol] = by_code_[automaton.code_of(symbol)].data();
        }
    }

    template <class T>
    [[nodiscard]] auto on(const T& symbol) const {
        return [steps = steps_on(symbol)](std::size_t state) { return steps[state]; };
    }

private:
    static constexpr Symbol any_other = Automaton::small_symbols;

    [[nodiscard]] const Step* steps_on(Symbol symbol) const {
        if (symbol >= 0 && symbol < any_other) [[likely]] {
            return by_symbol_[symbol];
        }
        return by_symbol_[any_other];
    }
    [[nodiscard]] const Step* steps_on(const std::optional<Symbol>& symbol) const {
        if (symbol) [[likely]] {
            return steps_on(*symbol);
        }
        return by_symbol_[any_other];
    }

    std::vector<std::vector<Step>> by_code_;
    std::array<const Step*, any_other + 1> by_symbol_{};
};

/// Without this the sweep waits for the grid, since the steps keep the processor from looking on.
void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The states of the lines that cross a row, by column.
template <class Step>
struct Crossings {
    Step* down_left;
    Step* down;
    Step* down_right;
};

/// A cell's four steps, in the order of `forward_directions`, of which some are marked.
struct Marked {
    Cell cell;
    std::array<std::size_t, forward_directions.size()> steps{};
};

/// Steps every line through the row `top` and the one below, if there is one, and gives the end of
/// what it adds to `marked`. With two rows at once, neither waits idly for its last step.
///
/// Nearly all the time goes here, and it stays in registers only as a function that calls no other.
template <class T, class Steps, class Step>
[[gnu::noinline, gnu::flatten]] Marked* read_two_rows(const Steps& steps, const Grid<T>& grid,
                                                      int top, Crossings<Step> lines,
                                                      Marked* marked) {
    const std::ptrdiff_t cols = grid.cols();
    const T* symbols = &grid[{top, 0}];
    std::array<std::size_t, 2> rights{};
    const auto read = [&](int row, std::ptrdiff_t col) {
        const auto step_from = steps.on(symbols[row * cols + col]);
        std::size_t right = step_from(rights[row]);
        std::size_t down_left = step_from(lines.down_left[col + row]);
        std::size_t down = step_from(lines.down[col]);
        std::size_t down_right = step_from(lines.down_right[col - row]);
        if (((right | down_left | down | down_right) & end_mark<Step>) != 0) [[unlikely]] {
            *marked++ = {{top + row, static_cast<int>(col)}, {right, down_left, down, down_right}};
            right %= end_mark<Step>;
            down_left %= end_mark<Step>;
            down %= end_mark<Step>;
            down_right %= end_mark<Step>;
        }
        rights[row] = right;
        lines.down_left[col + row] = static_cast<Step>(down_left);
        lines.down[col] = static_cast<Step>(down);
        lines.down_right[col - row] = static_cast<Step>(down_right);
    };
    if (top + 1 == grid.rows()) {
        for (std::ptrdiff_t col = 0; col < cols; ++col) {
            read(0, col);
        }
        return marked;
    }
    const T* next_two = &grid[{std::min(top + 2, grid.rows() - 2), 0}];
    // The lower row keeps a column behind, where all its lines have been through the upper.
    read(0, 0);
    for (std::ptrdiff_t col = 1; col < cols; ++col) {
        prefetch(&next_two[2 * col]);
        read(0, col);
        read(1, col - 1);
    }
    read(1, cols - 1);
    return marked;
}

/// The hits of each line are in order, but mixed with those of others.
template <class T, class Steps>
Hits find_hits(const Grid<T>& grid, const Steps& steps) {
    using Step = Steps::Step;
    const auto [rows, cols] = grid.size();
    std::vector<Step> down_left(rows + cols);
    std::vector<Step> down(cols);
    std::vector<Step> down_right(rows + cols);
    std::vector<Marked> marked(static_cast<std::size_t>(std::min(rows, 2)) * cols);
    Hits hits;
    for (int top = 0; top < rows && cols > 0; top += 2) {
        // A diagonal meets each row one column along, so a window slides over their states.
        const Crossings<Step> lines{&down_left[top], down.data(), &down_right[rows - top]};
        Marked* end = read_two_rows(steps, grid, top, lines, marked.data());
        for (const auto& [cell, taken] : std::span(marked.data(), end)) {
            for (std::size_t way = 0; way < taken.size(); ++way) {
                if (taken[way] >= end_mark<Step>) {
                    hits[way].push_back({cell, static_cast<int>(taken[way] % end_mark<Step>)});
                }
            }
        }
    }
    return hits;
}

/// A counting sort, which keeps the hits of each line in order.
std::vector<Hit> line_by_line(const std::vector<Hit>& hits, Size size, Direction direction) {
    // A line that goes down is known by where it would meet the top row, and is among the last if
    // that is left of the grid.
    const auto line_of = [size, offset = offset_of(direction)](const Hit& hit) {
        if (offset.row == 0) {
            return hit.cell.row;
        }
        const int top_col = hit.cell.col - offset.col * hit.cell.row;
        return top_col >= 0 ? top_col : size.cols - top_col;
    };
    std::vector<int> places(size.rows + size.cols);
    for (const Hit& hit : hits) {
        ++places[line_of(hit)];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0);
    std::vector<Hit> sorted(hits.size());
    for (const Hit& hit : hits) {
        sorted[places[line_of(hit)]++] = hit;
    }
    return sorted;
}

template <class T>
Hits sweep_grid(const Automaton& automaton, const Grid<T>& grid) {
    Hits hits = PackedSteps::suit(automaton, grid.size()) ? find_hits(grid, PackedSteps(automaton))
                                                          : find_hits(grid, PlainSteps{automaton});
    for (std::size_t way = 0; way < hits.size(); ++way) {
        hits[way] = line_by_line(hits[way], grid.size(), forward_directions[way]);
    }
    return hits;
}

} // namespace

Hits sweep(const Automaton& automaton, const Matrix& matrix) {
    return sweep_grid(automaton, matrix);
}

Hits sweep(const Automaton& automaton, const Board& board) {
    return sweep_grid(automaton, board);
}

} // namespace wonderland::detail
