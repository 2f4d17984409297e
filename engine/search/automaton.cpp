#include "engine/search/automaton.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland::detail {

Automaton::Automaton(std::span<const Series> patterns) {
    assign_codes(patterns);
    build_trie(patterns);
    link_states();
}

void Automaton::assign_codes(std::span<const Series> patterns) {
    for (const Series& pattern : patterns) {
        symbols_.insert(symbols_.end(), pattern.begin(), pattern.end());
    }
    std::ranges::sort(symbols_);
    symbols_.erase(std::ranges::unique(symbols_).begin(), symbols_.end());
    code_count_ = count_of(symbols_) + 1;
    for (int symbol = 0; symbol < count_of(small_codes_); ++symbol) {
        small_codes_[symbol] = search_code(symbol);
    }
}

void Automaton::build_trie(std::span<const Series> patterns) {
    // Once sorted, the patterns under any node are neighbors, and the ones that end there lead.
    sorted_patterns_.resize(patterns.size());
    std::iota(sorted_patterns_.begin(), sorted_patterns_.end(), 0);
    std::ranges::stable_sort(sorted_patterns_,
                             [&](int a, int b) { return patterns[a] < patterns[b]; });
    const auto pattern = [&](int rank) -> const Series& {
        return patterns[sorted_patterns_[rank]];
    };

    struct Subtree {
        int end = 0;
        int depth = 0;
    };
    nodes_.emplace_back();
    std::vector<Subtree> subtrees{{count_of(patterns), 0}};
    for (State state = start; state < count_of(nodes_); ++state) {
        const auto [end, depth] = subtrees[state];
        int rank = nodes_[state].first_pattern;
        for (; rank < end && count_of(pattern(rank)) == depth; ++rank) {
            ++nodes_[state].pattern_count;
        }
        nodes_[state].first_child = count_of(nodes_);
        while (rank < end) {
            const Symbol symbol = pattern(rank)[depth];
            nodes_.push_back({.code = code_of(symbol), .first_pattern = rank});
            while (rank < end && pattern(rank)[depth] == symbol) {
                ++rank;
            }
            subtrees.push_back({rank, depth + 1});
            ++nodes_[state].child_count;
        }
    }
}

void Automaton::link_states() {
    constexpr int most_table_entries = 1 << 22;
    table_states_ = std::clamp(most_table_entries / code_count_, 1, count_of(nodes_));
    table_.assign(static_cast<std::size_t>(table_states_) * code_count_, start);
    const auto row = [&](State state) {
        return table_.begin() + std::ptrdiff_t{state} * code_count_;
    };

    // A fallback is shallower than its state, so it is complete by the time it is needed.
    for (State state = start; state < count_of(nodes_); ++state) {
        Node& node = nodes_[state];
        node.ending = node.pattern_count > 0 ? state : nodes_[node.fallback].ending;
        if (state != start && state < table_states_) {
            std::copy_n(row(node.fallback), code_count_, row(state));
        }
        for (State child = node.first_child; child < node.first_child + node.child_count; ++child) {
            const Code code = nodes_[child].code;
            nodes_[child].fallback = state == start ? start : follow(node.fallback, code);
            if (state < table_states_) {
                row(state)[code] = child;
            }
        }
    }
}

Automaton::Code Automaton::search_code(Symbol symbol) const {
    const auto found = std::ranges::lower_bound(symbols_, symbol);
    return found != symbols_.end() && *found == symbol
               ? static_cast<Code>(found - symbols_.begin()) + 1
               : 0;
}

Automaton::State Automaton::follow_deep(State state, Code code) const {
    for (; state >= table_states_; state = nodes_[state].fallback) {
        const auto children =
            std::span(nodes_).subspan(nodes_[state].first_child, nodes_[state].child_count);
        const auto child = std::ranges::lower_bound(children, code, {}, &Node::code);
        if (child != children.end() && child->code == code) {
            return nodes_[state].first_child + static_cast<State>(child - children.begin());
        }
    }
    return follow(state, code);
}

} // namespace wonderland::detail
