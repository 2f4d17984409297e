#pragma once

#include "engine/grid/grid.hpp"
#include "engine/rules/memory.hpp"

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {

enum class TrailKind {
    numbers,
    mixed,  ///< Digits and capital letters.
    grid,   ///< Numbers laid in rows.
    walk,   ///< Stones of a field that light up in turn.
    stream, ///< Numbers that are asked about as they come.
};

/// Two hidden stones change places. Places count from 0, in reading order.
struct StoneSwap {
    int one = 0;
    int other = 0;

    friend bool operator==(StoneSwap, StoneSwap) = default;
};

/// What one round shows: the values of its stones, in the order in which they appear. A letter is
/// held as its code point, and a grid in reading order. The values of a walk are the stones of its
/// field, numbered from 1 in reading order.
class Trail {
public:
    using Values = std::vector<std::int64_t>;

    Trail() = default;
    /// A list of numbers is a trail as it stands.
    Trail(Values numbers) : values_(std::move(numbers)) {}
    Trail(std::initializer_list<std::int64_t> numbers) : values_(numbers) {}
    explicit Trail(const Grid<std::int64_t>& grid);
    [[nodiscard]] static Trail mixed(Values digits_and_letters);
    [[nodiscard]] static Trail walk(Values stones, Size field);
    [[nodiscard]] static Trail stream(Values numbers);

    [[nodiscard]] TrailKind kind() const { return kind_; }
    /// One row, unless it is a grid.
    [[nodiscard]] Size shape() const;
    /// Where stones can lie: a walk's field, or else the shape.
    [[nodiscard]] Size places() const { return kind_ == TrailKind::walk ? field_ : shape(); }
    /// As it lies once these have been made, in their order.
    [[nodiscard]] Trail after(std::span<const StoneSwap> swaps) const;

    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] std::int64_t operator[](std::size_t index) const { return values_[index]; }

    [[nodiscard]] bool is_letter(std::int64_t value) const {
        return kind_ == TrailKind::mixed && value > 9;
    }
    /// Whether that stone of a mixed trail folds together with the one before it.
    [[nodiscard]] bool continues_run(int index) const;

    /// One of its values, as a stone bears it.
    [[nodiscard]] std::string spell(std::int64_t value) const;
    /// As a level writes it: `4 12 4`, `1 2 H I` or `1 2 3 / 4 5 6`.
    [[nodiscard]] std::string text() const;

    /// In the forms that the rules take.
    [[nodiscard]] std::vector<TrailItem> items() const;
    [[nodiscard]] Grid<std::int64_t> grid() const;

    friend bool operator==(const Trail&, const Trail&) = default;

private:
    Values values_;
    TrailKind kind_ = TrailKind::numbers;
    int rows_ = 1;
    Size field_;
};

} // namespace wonderland
