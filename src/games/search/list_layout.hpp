#pragma once

#include "engine/games/search/state.hpp"
#include "ui/render/viewport.hpp"
#include "ui/text/phrase.hpp"

#include <span>

namespace wonderland {

/// Where the parts of a search's list go. Beside the board, a long list takes two columns, though
/// clues and large text keep to one. Under it, a list takes as many as its words allow.
struct ListLayout {
    static constexpr float shortest_row = 30;
    static constexpr float clue_margin = 12;

    /// Takes its room off the left of `area`, or in an upright window, off the bottom.
    [[nodiscard]] static ListLayout cut(const Viewport& viewport, Rect& area, Size board,
                                        std::span<const Target> targets, Alphabet alphabet);

    Rect panel;
    Rect header;
    Rect rows;
    Rect directions;
    Rect more; ///< The button that turns the page, if there is one.
    Size slots;
    bool has_clues = false;
};

/// A target as the list spells it out, and the space between its characters, in ems.
[[nodiscard]] Phrase listed_text(const Target& target, Alphabet alphabet);
[[nodiscard]] float listed_tracking(Alphabet alphabet);

} // namespace wonderland
