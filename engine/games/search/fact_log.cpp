#include "engine/games/search/fact_log.hpp"

#include "engine/games/search/clues.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

/// Working out every slip of a longer list would hold a move up.
constexpr int most_targets_to_blame = 100;

/// Nothing for a clue that only looks like a sum, as a date may.
std::optional<Sum> sum_asked_by(const Target& target) {
    auto sum = target.clue.empty() ? std::nullopt : sum_from_clue(sum_in(target.clue));
    const bool is_answered =
        sum && (target.text == sum->answer ||
                value_of_number(target.text, DecimalMark::point) == sum->value ||
                value_of_number(target.text, DecimalMark::comma) == sum->value ||
                whole_fact(sum->clue, sum->answer) == target.series);
    return is_answered ? sum : std::nullopt;
}

/// A likely slip, or a line of three or more with just one cell wrong.
bool is_slip_for(const Target& target, const Series& cells, Alphabet alphabet) {
    const auto sum = sum_asked_by(target);
    if (!sum) {
        return false;
    }
    int wrong = 0;
    for (std::size_t cell = 0; cell < std::min(cells.size(), target.series.size()); ++cell) {
        wrong += cells[cell] != target.series[cell] ? 1 : 0;
    }
    return (cells.size() > 2 && cells.size() == target.series.size() && wrong == 1) ||
           std::ranges::count(sum->slips, spell(cells, alphabet)) > 0;
}

} // namespace

void FactLog::spend(int target, Millis at) {
    entries_[target].began = entries_[target].began.value_or(spent_until_);
    entries_[target].time += at - std::exchange(spent_until_, at);
}

void FactLog::found(int target, Millis at) {
    spend(target, at);
    entries_[target].is_found = true;
    entries_[target].misses +=
        static_cast<int>(stray_lengths_.count(targets_[target].series.size()));
    stray_lengths_.clear();
}

void FactLog::missed(int target, Millis at) {
    spend(target, at);
    ++entries_[target].misses;
}

void FactLog::guessed(const Series& cells, Millis at) {
    const int candidates = count_of(entries_) <= most_targets_to_blame ? count_of(entries_) : 0;
    std::vector<int> meant;
    for (int target = 0; target < candidates; ++target) {
        if (!entries_[target].is_found && is_slip_for(targets_[target], cells, alphabet_)) {
            meant.push_back(target);
        }
    }
    if (meant.size() == 1) {
        missed(meant.front(), at);
    } else {
        stray_lengths_.insert(cells.size());
    }
}

std::vector<FactTry> FactLog::tries() const {
    std::vector<FactTry> tries;
    for (int target = 0; target < count_of(entries_); ++target) {
        const Effort& effort = entries_[target];
        const bool is_missed = effort.misses > 0 || effort.is_given_away;
        if (const auto sum =
                effort.is_found || is_missed ? sum_asked_by(targets_[target]) : std::nullopt) {
            tries.push_back({sum->fact, !is_missed, std::min(effort.time, longest_fact_time)});
        }
    }
    return tries;
}

std::vector<ListedQuestion> FactLog::questions() const {
    return map_to_vector(targets_, [](const Target& target) {
        if (const auto sum = sum_asked_by(target)) {
            return ListedQuestion{.name = sum->clue, .fact = sum->fact};
        }
        // A riddle has another answer on each twin of its board.
        return target.riddle ? ListedQuestion{target.clue}
                             : ListedQuestion{target.text, target.clue};
    });
}

std::vector<QuestionEffort> FactLog::efforts() const {
    return map_to_vector(entries_, [&](const Effort& effort) {
        return QuestionEffort{effort.is_found, effort.misses, effort.time,
                              effort.began.value_or(spent_until_)};
    });
}

} // namespace wonderland
