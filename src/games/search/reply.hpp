#pragma once

#include "engine/games/search/state.hpp"
#include "games/search/board_picture.hpp"
#include "ui/text/phrase.hpp"

#include <string>

namespace wonderland {

/// A search board's answer to the last try: confetti for a find, and words for anything else.
class SearchReply {
public:
    /// `outcome` is that of a move along `tried`, and has an event.
    SearchReply(const SearchState& state, Line tried, const Outcome& outcome, Instant at);

    /// How far the target's capsule has swelled into place, from 0 to 1.
    [[nodiscard]] float growth_of(const Canvas& canvas, int target, Instant now) const;
    [[nodiscard]] bool has_remark(Instant now) const;

    /// Goes under the symbols.
    void draw_miss(Canvas& canvas, const BoardFrame& frame, Instant now) const;
    void draw_confetti(Canvas& canvas, const BoardPicture& picture, Instant now) const;
    void draw_remark(Canvas& canvas, const BoardFrame& frame, Instant now) const;

private:
    const SearchState& state_;
    Line tried_;
    Event event_;
    Instant at_;
    std::string remark_;
};

/// The cells along a line as a player would read them, with a dot for a hole.
[[nodiscard]] Phrase spelled(const SearchState& state, Line line);

/// Where a tag about the line goes: clear of its end, on the side away from it unless that is
/// outside the window.
[[nodiscard]] Point tag_place(const Viewport& viewport, const BoardFrame& frame, Line line);

} // namespace wonderland
