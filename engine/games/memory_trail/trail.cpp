#include "engine/games/memory_trail/trail.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"

namespace wonderland {

Trail::Trail(const Grid<std::int64_t>& grid)
    : values_(grid.begin(), grid.end()), kind_(TrailKind::grid), rows_(grid.rows()) {}

Trail Trail::mixed(Values digits_and_letters) {
    Trail trail(std::move(digits_and_letters));
    trail.kind_ = TrailKind::mixed;
    return trail;
}

Trail Trail::walk(Values stones, Size field) {
    Trail trail(std::move(stones));
    trail.kind_ = TrailKind::walk;
    trail.field_ = field;
    return trail;
}

Trail Trail::stream(Values numbers) {
    Trail trail(std::move(numbers));
    trail.kind_ = TrailKind::stream;
    return trail;
}

Trail Trail::after(std::span<const StoneSwap> swaps) const {
    Trail moved = *this;
    for (const auto [one, other] : swaps) {
        if (kind_ != TrailKind::walk) {
            std::swap(moved.values_[one], moved.values_[other]);
            continue;
        }
        for (std::int64_t& stone : moved.values_) {
            if (stone == one + 1) {
                stone = other + 1;
            } else if (stone == other + 1) {
                stone = one + 1;
            }
        }
    }
    return moved;
}

Size Trail::shape() const {
    return {rows_, count_of(values_) / rows_};
}

bool Trail::continues_run(int index) const {
    return kind_ == TrailKind::mixed && index > 0 && index < count_of(values_) &&
           is_letter(values_[index]) == is_letter(values_[index - 1]);
}

std::string Trail::spell(std::int64_t value) const {
    return is_letter(value) ? to_utf8(static_cast<char32_t>(value)) : std::to_string(value);
}

std::string Trail::text() const {
    std::string text;
    for (int index = 0; index < count_of(values_); ++index) {
        if (index > 0) {
            text += shape().cell_at(index).col == 0 ? " / " : " ";
        }
        text += spell(values_[index]);
    }
    return text;
}

std::vector<TrailItem> Trail::items() const {
    return map_to_vector(values_, [&](std::int64_t value) {
        return is_letter(value) ? TrailItem(spell(value)) : TrailItem(value);
    });
}

Grid<std::int64_t> Trail::grid() const {
    return make_grid(shape(),
                     [&](Cell cell) { return values_[cell.row * shape().cols + cell.col]; });
}

} // namespace wonderland
