#include "engine/games/fifteen/tally.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int most_counted = 999'999;

std::size_t opponent_of(const FifteenState& match) {
    const auto& computer = match.computer();
    return computer ? static_cast<std::size_t>(computer->strength) : difficulty_names.size();
}

} // namespace

FifteenTally FifteenTally::parse(std::string_view text) {
    std::vector<int> counts;
    for (const std::string_view word : split(text, " -")) {
        const auto count = parse_within(word, {0, most_counted});
        if (!count) {
            return {};
        }
        counts.push_back(*count);
    }
    FifteenTally tally;
    for (std::size_t at = 0; counts.size() == 3 * tally.results_.size() && at < counts.size();
         at += 3) {
        tally.results_[at / 3] = {counts[at], counts[at + 1], counts[at + 2]};
    }
    return tally;
}

std::string FifteenTally::text() const {
    const auto words_for = [](const Results& each) {
        return fmt::format("{}-{}-{}", each.won, each.drawn, each.lost);
    };
    return join(map_to_vector(results_, words_for), " ");
}

FifteenTally FifteenTally::with(const FifteenState& match) const {
    FifteenTally tally = *this;
    if (match.is_over()) {
        const auto own = match.is_computer(FifteenSide::one) ? FifteenSide::two : FifteenSide::one;
        Results& results = tally.results_[opponent_of(match)];
        int& decided = match.winner() == own ? results.won : results.lost;
        int& count = match.winner() ? decided : results.drawn;
        count = std::min(count + 1, most_counted);
    }
    return tally;
}

FifteenTally::Results FifteenTally::results_for(const FifteenState& match) const {
    return results_[opponent_of(match)];
}

} // namespace wonderland
