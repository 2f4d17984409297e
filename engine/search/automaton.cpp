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
    std::array<bool, small_symbols> is_listed{};
    for (const Series& pattern : patterns) {
        for (const Symbol symbol : pattern) {
            if (!is_small(symbol) || !std::exchange(is_listed[symbol], true)) {
                symbols_.push_back(symbol);
            }
        }
    }
    std::ranges::sort(symbols_);
    symbols_.erase(std::ranges::unique(symbols_).begin(), symbols_.end());
    symbols_.shrink_to_fit();
    for (int rank = 0; rank < count_of(symbols_); ++rank) {
        if (is_small(symbols_[rank])) {
            small_codes_[symbols_[rank]] = rank + 1;
        }
    }
}

void Automaton::build_trie(std::span<const Series> patterns) {
    sorted_patterns_.resize(patterns.size());
    std::iota(sorted_patterns_.begin(), sorted_patterns_.end(), 0);
    std::ranges::stable_sort(sorted_patterns_,
                             [&](int a, int b) { return patterns[a] < patterns[b]; });

    // In this order, a pattern adds a node for each symbol after those it shares with the last.
    std::vector<int> shared(patterns.size());
    std::vector<int> widths{1};
    std::span<const Symbol> last;
    for (const int index : sorted_patterns_) {
        const Series& pattern = patterns[index];
        shared[index] =
            static_cast<int>(std::ranges::mismatch(last, pattern).in2 - pattern.begin());
        widths.resize(std::max(widths.size(), pattern.size() + 1));
        for (int depth = shared[index]; depth < count_of(pattern); ++depth) {
            ++widths[depth + 1];
        }
        last = pattern;
    }
    nodes_.resize(std::reduce(widths.begin(), widths.end()));

    // The newest node of each depth, which makes the path of the pattern in hand.
    std::vector<State> path(widths.size());
    std::exclusive_scan(widths.begin(), widths.end(), path.begin(), -1);
    path.front() = start;
    for (int rank = 0; rank < count_of(patterns); ++rank) {
        const Series& pattern = patterns[sorted_patterns_[rank]];
        for (int depth = shared[sorted_patterns_[rank]]; depth < count_of(pattern); ++depth) {
            const State child = ++path[depth + 1];
            nodes_[child] = {.code = code_of(pattern[depth]), .first_pattern = rank};
            if (Node& parent = nodes_[path[depth]]; parent.child_count++ == 0) {
                parent.first_child = child;
            }
        }
        ++nodes_[path[pattern.size()]].pattern_count;
    }
}

void Automaton::link_states() {
    constexpr int most_table_entries = 1 << 22;
    table_states_ = std::clamp(most_table_entries / code_count(), 1, state_count());
    table_.assign(entry_of(start, code_count()), start);
    has_ending_.resize(nodes_.size());

    // A fallback is shallower than its state, so it is complete by the time it is needed.
    for (State state = start; state < state_count(); ++state) {
        Node& node = nodes_[state];
        node.ending = node.pattern_count > 0 ? state : nodes_[node.fallback].ending;
        has_ending_[state] = node.ending != start ? 1 : 0;
        const bool is_shallow = state < table_states_;
        for (Code code = 1; is_shallow && code < code_count(); ++code) {
            table_[entry_of(state, code)] = table_[entry_of(node.fallback, code)];
        }
        for (State child = node.first_child; child < node.first_child + node.child_count; ++child) {
            const Code code = nodes_[child].code;
            nodes_[child].fallback = state == start ? start : next(node.fallback, code);
            if (is_shallow) {
                table_[entry_of(state, code)] = child;
            }
        }
    }
}

std::vector<std::int64_t> Automaton::count_endings(std::vector<std::int64_t> visits) const {
    std::vector<std::int64_t> counts(sorted_patterns_.size());
    // Whatever reaches a state has also just read its fallback.
    for (State state = state_count() - 1; state != start; --state) {
        const Node& node = nodes_[state];
        visits[node.fallback] += visits[state];
        for (int i = 0; i < node.pattern_count; ++i) {
            counts[sorted_patterns_[node.first_pattern + i]] = visits[state];
        }
    }
    return counts;
}

Automaton::Code Automaton::search_code(Symbol symbol) const {
    const auto found = std::ranges::lower_bound(symbols_, symbol);
    return found != symbols_.end() && *found == symbol
               ? static_cast<Code>(found - symbols_.begin()) + 1
               : 0;
}

Automaton::State Automaton::next_of_deep(State state, Code code) const {
    for (; state >= table_states_; state = nodes_[state].fallback) {
        const auto children =
            std::span(nodes_).subspan(nodes_[state].first_child, nodes_[state].child_count);
        const auto child = std::ranges::lower_bound(children, code, {}, &Node::code);
        if (child != children.end() && child->code == code) {
            return nodes_[state].first_child + static_cast<State>(child - children.begin());
        }
    }
    return table_[entry_of(state, code)];
}

} // namespace wonderland::detail
