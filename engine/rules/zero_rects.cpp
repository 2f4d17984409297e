#include "engine/rules/zero_rects.hpp"

#include "engine/base/random.hpp"
#include "engine/base/range.hpp"
#include "engine/rules/memory.hpp"

#include <bit>
#include <span>

// Take a band of whole rows, and total its cells from the left. A rectangle as tall as the band
// sums to 0 when the total is the same at both of its sides, so each band is a search for equals.

namespace wonderland {
namespace {

/// A sum of 2³¹ cells needs 95 bits.
__extension__ using Total = __int128;
__extension__ using Hash = unsigned __int128;

/// Links each of a row of totals to the earlier ones that equal it, in linear time.
///
/// The table hashes by multiply-shift. Any totals spread well under most multipliers, so when some
/// pile up, by chance or by design, it gives up early and draws another.
class EqualTotals {
public:
    static constexpr int none = -1;

    explicit EqualTotals(std::size_t length)
        : bits_(static_cast<int>(std::bit_width(length)) + 1), buckets_(std::size_t{1} << bits_),
          links_(length) {
        draw_multiplier();
    }

    void link(std::span<const Total> totals) {
        while (!try_to_link(totals)) {
            draw_multiplier();
        }
    }

    /// How many pairs are equal.
    [[nodiscard]] std::int64_t pairs() const { return pairs_; }
    /// The nearest earlier equal, or `none`.
    [[nodiscard]] int before(int index) const { return links_[index].before; }

private:
    struct Link {
        int before = none;
        int earlier_equals = 0;
        /// A bucket chains only the latest of each total, so repeats don't lengthen it.
        int next_in_bucket = none;
    };

    void draw_multiplier() {
        multiplier_ = Hash{random_.next()} << 64U;
        multiplier_ |= random_.next() | 1U;
    }

    bool try_to_link(std::span<const Total> totals) {
        std::ranges::fill(buckets_, none);
        // At least four times what a random multiplier needs on average.
        std::int64_t collisions_left = 2 * std::ssize(totals);
        std::int64_t pairs = 0;
        for (int index = 0; index < count_of(totals); ++index) {
            const Hash hash = static_cast<Hash>(totals[index]) * multiplier_;
            int* place = &buckets_[static_cast<std::uint64_t>(hash >> 64U) >> (64 - bits_)];
            while (*place != none && totals[*place] != totals[index]) {
                if (--collisions_left < 0) {
                    return false;
                }
                place = &links_[*place].next_in_bucket;
            }
            links_[index] = *place == none ? Link{}
                                           : Link{*place, links_[*place].earlier_equals + 1,
                                                  links_[*place].next_in_bucket};
            pairs += links_[index].earlier_equals;
            *place = index;
        }
        pairs_ = pairs;
        return true;
    }

    Random random_{"multipliers"};
    Hash multiplier_ = 1;
    int bits_;
    std::vector<int> buckets_;
    std::vector<Link> links_;
    std::int64_t pairs_ = 0;
};

/// Bands go across the short side, so a tall matrix is turned first.
bool is_tall(const Grid<std::int64_t>& matrix) {
    return matrix.rows() > matrix.cols();
}

/// Calls `visit(top, bottom, equals)` for each band, for as long as it returns true.
template <class Visit>
void for_each_band(const Grid<std::int64_t>& matrix, Visit visit) {
    detail::require_cells(matrix.size());
    if (is_tall(matrix)) {
        for_each_band(swap_around(matrix), visit);
        return;
    }
    std::vector<Total> totals(static_cast<std::size_t>(matrix.cols()) + 1);
    EqualTotals equals(totals.size());
    for (int top = 0; top < matrix.rows(); ++top) {
        std::ranges::fill(totals, 0);
        for (int bottom = top; bottom < matrix.rows(); ++bottom) {
            Total along_row = 0;
            for (int col = 0; col < matrix.cols(); ++col) {
                along_row += matrix[{bottom, col}];
                totals[col + 1] += along_row;
            }
            equals.link(totals);
            if (!visit(top, bottom, equals)) {
                return;
            }
        }
    }
}

} // namespace

std::int64_t zero_rect_count(const Grid<std::int64_t>& matrix) {
    std::int64_t count = 0;
    for_each_band(matrix, [&](int /*top*/, int /*bottom*/, const EqualTotals& equals) {
        count += equals.pairs();
        return true;
    });
    return count;
}

std::vector<SubRect> zero_rect_list(const Grid<std::int64_t>& matrix, int most) {
    const int length = std::max(matrix.rows(), matrix.cols());
    const auto as_given = [&](Cell cell) { return is_tall(matrix) ? transposed(cell) : cell; };
    std::vector<SubRect> rects;
    for_each_band(matrix, [&](int top, int bottom, const EqualTotals& equals) {
        for (int end = 1; end <= length; ++end) {
            for (int start = equals.before(end);
                 start != EqualTotals::none && count_of(rects) < most;
                 start = equals.before(start)) {
                rects.push_back({as_given({top, start}), as_given({bottom, end - 1})});
            }
        }
        return count_of(rects) < most;
    });
    std::ranges::sort(rects);
    return rects;
}

} // namespace wonderland
