#pragma once

#include "engine/games/search/state.hpp"
#include "games/game_view.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// The panel that lists what to find. A long list takes two columns, and a longer one scrolls.
/// Clues and large text keep to one column.
class TargetList {
public:
    explicit TargetList(const SearchState& state) : state_(state) {}

    /// Takes its room off the left of `area`.
    void arrange(const Viewport& viewport, Rect& area);
    void handle(const Input& input);
    void mark_found(int target, Instant now) { latest_ = {target, now}; }
    void draw(Canvas& canvas, Moment moment) const;

    [[nodiscard]] bool scrolls() const { return count_of(state_.finds()) > slots_.area(); }

private:
    /// The least height of a row in which every clue can be read.
    [[nodiscard]] float least_row(const Viewport& viewport, float width) const;
    void draw_header(Canvas& canvas) const;
    void draw_target(Canvas& canvas, Rect pill, int target, Moment moment) const;
    void draw_directions(Canvas& canvas) const;

    const SearchState& state_;
    Rect panel_;
    Rect header_;
    Rect rows_;
    Rect footer_;
    Size slots_;
    bool has_clues_ = false;
    int first_ = 0;
    /// The targets as listed. When the list scrolls, those found sink to the end.
    std::vector<int> order_;
    std::vector<Direction> directions_;
    std::optional<std::pair<int, Instant>> latest_;
};

} // namespace wonderland
