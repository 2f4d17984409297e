#pragma once

#include "engine/search/board.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace wonderland::detail {

/// An Aho–Corasick automaton: fed one symbol at a time, it knows which patterns end there.
/// It is `Matcher`'s working part and not itself public.
///
/// States are the nodes of the patterns' trie, numbered breadth first. The shallow ones, where a
/// scan spends nearly all its time, have their steps in a table. The table's size is capped, so
/// that thousands of distinct symbols cost no more than that; deeper states search their children.
class Automaton {
public:
    using State = int;
    static constexpr State start = 0;

    /// A symbol's rank among those of the patterns, from 1. Holes and all other symbols are 0.
    using Code = int;

    /// Digits and plain letters, whose codes are looked up and not searched for.
    static constexpr int small_symbols = 128;

    /// No pattern may be empty.
    explicit Automaton(std::span<const Series> patterns);

    [[nodiscard]] int state_count() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] int code_count() const { return static_cast<int>(symbols_.size()) + 1; }
    [[nodiscard]] bool has_only_small_symbols() const {
        return symbols_.empty() || (is_small(symbols_.front()) && is_small(symbols_.back()));
    }

    [[nodiscard]] Code code_of(Symbol symbol) const {
        return is_small(symbol) ? small_codes_[symbol] : search_code(symbol);
    }
    [[nodiscard]] Code code_of(const std::optional<Symbol>& symbol) const {
        return symbol ? code_of(*symbol) : 0;
    }

    [[nodiscard]] State next(State state, Code code) const {
        return state < table_states_ ? table_[entry_of(state, code)] : next_of_deep(state, code);
    }

    /// Whether some pattern ends with the symbol just read.
    [[nodiscard]] bool has_ending(State state) const { return has_ending_[state] != 0; }

    /// Calls `visit(index)` for each pattern that ends with the symbol just read, longest first,
    /// for as long as it returns true.
    template <class Visit>
    void for_each_ending(State state, Visit visit) const {
        for (State at = nodes_[state].ending; at != start;
             at = nodes_[nodes_[at].fallback].ending) {
            for (int i = 0; i < nodes_[at].pattern_count; ++i) {
                if (!visit(sorted_patterns_[nodes_[at].first_pattern + i])) {
                    return;
                }
            }
        }
    }

    /// How often each pattern ended, given how often each state was reached.
    [[nodiscard]] std::vector<std::int64_t> count_endings(std::vector<std::int64_t> visits) const;

private:
    struct Node {
        Code code = 0; ///< On the edge from its parent.
        State first_child = 0;
        int child_count = 0;
        State fallback = start; ///< The longest proper suffix that is also a node.
        State ending = start;   ///< The longest suffix, itself included, that is a whole pattern.
        int first_pattern = 0;  ///< The patterns that end exactly here, in `sorted_patterns_`.
        int pattern_count = 0;
    };

    static bool is_small(Symbol symbol) { return symbol >= 0 && symbol < small_symbols; }

    void assign_codes(std::span<const Series> patterns);
    void build_trie(std::span<const Series> patterns);
    void link_states();

    [[nodiscard]] std::size_t entry_of(State state, Code code) const {
        return static_cast<std::size_t>(code) * table_states_ + state;
    }
    [[nodiscard]] Code search_code(Symbol symbol) const;
    [[nodiscard]] State next_of_deep(State state, Code code) const;

    std::vector<Symbol> symbols_; ///< Sorted and distinct.
    std::array<Code, small_symbols> small_codes_{};
    std::vector<int> sorted_patterns_;
    std::vector<Node> nodes_;
    std::vector<std::uint8_t> has_ending_; ///< Apart from the nodes, since every step reads it.
    /// By code and then by state, so that all the lines through a cell share one stretch of it.
    std::vector<State> table_;
    int table_states_ = 0;
};

} // namespace wonderland::detail
