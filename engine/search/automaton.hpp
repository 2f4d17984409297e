#pragma once

#include "engine/search/board.hpp"

#include <array>
#include <span>
#include <vector>

namespace wonderland::detail {

/// An Aho–Corasick automaton: fed one symbol at a time, it knows which patterns end there.
/// It is `Matcher`'s working part and not itself public.
///
/// States are the nodes of the patterns' trie, numbered breadth first. The shallow ones, where a
/// scan spends nearly all its time, have a full row in a table. The table's size is capped, so
/// that thousands of distinct symbols cost no more than that; deeper states search their children.
class Automaton {
public:
    using State = int;
    static constexpr State start = 0;

    /// No pattern may be empty.
    explicit Automaton(std::span<const Series> patterns);

    [[nodiscard]] State next(State state, Symbol symbol) const {
        return follow(state, code_of(symbol));
    }

    [[nodiscard]] State next(State state, const std::optional<Symbol>& symbol) const {
        return symbol ? next(state, *symbol) : start;
    }

    /// Calls `visit(index)` for each pattern that ends with the symbol just read, longest first.
    template <class Visit>
    void for_each_ending(State state, Visit visit) const {
        for (State at = nodes_[state].ending; at != start;
             at = nodes_[nodes_[at].fallback].ending) {
            for (int i = 0; i < nodes_[at].pattern_count; ++i) {
                visit(sorted_patterns_[nodes_[at].first_pattern + i]);
            }
        }
    }

private:
    /// A symbol's rank among those of the patterns, from 1. All other symbols share code 0.
    using Code = int;

    struct Node {
        Code code = 0; ///< On the edge from its parent.
        State first_child = 0;
        int child_count = 0;
        State fallback = start; ///< The longest proper suffix that is also a node.
        State ending = start;   ///< The longest suffix, itself included, that is a whole pattern.
        int first_pattern = 0;  ///< The patterns that end exactly here, in `sorted_patterns_`.
        int pattern_count = 0;
    };

    void assign_codes(std::span<const Series> patterns);
    void build_trie(std::span<const Series> patterns);
    void link_states();

    [[nodiscard]] Code code_of(Symbol symbol) const {
        return symbol >= 0 && symbol < std::ssize(small_codes_) ? small_codes_[symbol]
                                                                : search_code(symbol);
    }
    [[nodiscard]] State follow(State state, Code code) const {
        return state < table_states_ ? table_[state * code_count_ + code]
                                     : follow_deep(state, code);
    }
    [[nodiscard]] Code search_code(Symbol symbol) const;
    [[nodiscard]] State follow_deep(State state, Code code) const;

    std::vector<Symbol> symbols_;         ///< Sorted and distinct.
    std::array<Code, 128> small_codes_{}; ///< Spares digits and plain letters the search.
    int code_count_ = 0;
    std::vector<int> sorted_patterns_;
    std::vector<Node> nodes_;
    std::vector<State> table_;
    int table_states_ = 0;
};

} // namespace wonderland::detail
