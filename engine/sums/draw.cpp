#include "engine/sums/draft.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

/// Choosing the questions of a sheet.

namespace wonderland {
namespace {

/// A fair sample of the topic's facts, or nearly all of a small topic's, the easiest first.
std::vector<Sum> sample_of(const SumTopic& topic, int wanted, int sheet_size, Random& random) {
    constexpr int draws = 600;
    // Working a sum out is the slow part, and Rush deals a few between two frames.
    const int enough = std::max(sheet_size < 6 ? 0 : 60, 4 * wanted);
    std::vector<SumDraft> drafts;
    std::set<std::string> clues;
    for (int drawn = 0; drawn < draws + 8 * wanted && count_of(drafts) < 2 * enough; ++drawn) {
        if (SumDraft draft = draft_sum(topic, random); clues.insert(draft.clue).second) {
            drafts.push_back(std::move(draft));
        }
    }
    std::ranges::stable_sort(drafts, {}, &SumDraft::effort);
    std::vector<Sum> sums;
    std::set<std::string> facts;
    for (const SumDraft& draft : drafts) {
        if (auto sum = sum_from_draft(draft, topic); sum && facts.insert(sum->fact).second) {
            sums.push_back(std::move(*sum));
        }
    }
    return sums;
}

/// How bad it is that one's answer is on a sheet with the other. The nearest slips are the
/// likeliest.
int confusion_of(const Sum& one, const Sum& other) {
    constexpr int near_slip = 8;
    if (!std::ranges::binary_search(other.slips, one.answer) &&
        !std::ranges::binary_search(one.slips, other.answer)) {
        return 0;
    }
    const bool is_near = one.value.denominator == 1 && other.value.denominator == 1 &&
                         std::abs(one.value.numerator - other.value.numerator) <= 2;
    return is_near ? near_slip : 1;
}

/// A sheet being filled, and how far it is from the ideal.
class SheetDraft {
public:
    enum class Pick { any, often_confused };

    SheetDraft(std::span<const std::vector<Sum>> samples, int count, const SumsClash& clash,
               Random& random)
        : samples_(samples), count_(count), parts_left_(samples.size()), clash_(clash),
          random_(random) {}

    /// The topics take turns. When one runs out, the others make up for it.
    void fill_to(int count, Pick pick) {
        const int kinds = count_of(samples_);
        for (int refusals = 0; count_of(sums) < count && refusals < kinds; ++turn_) {
            const int topic = turn_ % kinds;
            const int parts = std::max(1, (count_ + kinds - 1 - topic) / kinds);
            std::vector<int>& left = parts_left_[topic];
            if (left.empty()) {
                left.resize(parts);
                std::iota(left.begin(), left.end(), 0);
            }
            random_.shuffle(left);
            const bool is_added = add_from(samples_[topic], left.back(), parts, pick);
            left.pop_back();
            refusals = is_added ? 0 : refusals + 1;
            faults += is_added ? 0 : refusal;
        }
    }

    std::vector<const Sum*> sums;
    int faults = 0;

private:
    // What each fault costs. A sum strays when it comes from outside its part of the sample.
    static constexpr int stray_by_a_part = 10;
    static constexpr int confusion = 30;
    static constexpr int refusal = 10'000;

    /// Nothing if it can't join the sheet.
    [[nodiscard]] std::optional<int> cost_of(const Sum& sum) const {
        int cost = 0;
        for (const Sum* other : sums) {
            if (other->value == sum.value || other->fact == sum.fact ||
                (clash_ && clash_(sum, *other))) {
                return std::nullopt;
            }
            cost += confusion * confusion_of(sum, *other);
        }
        return cost;
    }

    /// Adds the sum that costs least, as the `part`th of `parts` from the easiest.
    bool add_from(std::span<const Sum> sample, int part, int parts, Pick pick) {
        const int size = count_of(sample);
        const int first = part * size / parts;
        const int last = std::max(first, (part + 1) * size / parts - 1);
        const auto straying = [&](int index) {
            return std::max({first - index, index - last, 0}) * stray_by_a_part * parts / size;
        };
        std::vector<int> order(size);
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(order);
        std::ranges::stable_sort(order, {}, straying);
        const auto confusions = [&](int index) {
            return std::ranges::count_if(
                sample, [&](const Sum& other) { return confusion_of(sample[index], other) > 0; });
        };
        if (pick == Pick::often_confused && last > first &&
            confusions(order[1]) > confusions(order[0])) {
            std::swap(order[0], order[1]);
        }
        const Sum* best = nullptr;
        int least = refusal * parts;
        for (const int index : order) {
            if (straying(index) >= least) {
                break;
            }
            if (const auto cost = cost_of(sample[index]);
                cost && (best == nullptr || *cost + straying(index) < least)) {
                best = &sample[index];
                least = *cost + straying(index);
            }
        }
        if (best != nullptr) {
            sums.push_back(best);
            faults += least;
        }
        return best != nullptr;
    }

    std::span<const std::vector<Sum>> samples_;
    int count_;
    int turn_ = 0;
    std::vector<std::vector<int>> parts_left_;
    const SumsClash& clash_;
    Random& random_;
};

} // namespace

Sum draw_sum(const SumTopic& topic, Random& random) {
    // The limits on a topic's numbers give every draft an answer.
    return sum_from_draft(draft_sum(topic, random), topic).value_or(Sum{});
}

std::vector<Sum> draw_sums(std::span<const SumTopic> topics, int count, Random& random,
                           const SumsClash& clash, const std::function<bool(const Sum&)>& fits) {
    constexpr int sums_to_try = 400;
    const auto samples = map_to_vector(topics, [&](const SumTopic& topic) {
        auto sample = sample_of(topic, count / count_of(topics) + 1, count, random);
        return fits ? filter_to_vector(sample, std::cref(fits)) : sample;
    });
    // Facts with many neighbors, such as 7 × 8, would never make the best sheet, and they need the
    // most practice. So the first few are settled before the search.
    SheetDraft opening(samples, count, clash, random);
    opening.fill_to(std::max(count / 4, std::min(count, 2)), SheetDraft::Pick::often_confused);
    std::vector<const Sum*> best;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; least > 0 && (tried == 0 || tried * count < sums_to_try); ++tried) {
        SheetDraft draft = opening;
        draft.fill_to(count, SheetDraft::Pick::any);
        if (draft.faults < least) {
            least = draft.faults;
            best = draft.sums;
        }
    }
    auto sheet = map_to_vector(best, [](const Sum* sum) { return *sum; });
    random.shuffle(sheet);
    return sheet;
}

} // namespace wonderland
