#pragma once

#include "engine/games/move.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// A move of Category Clash: a verb, and for some an index and a text. The text stands between
/// quotes, which keep its outer spaces in a replay. It runs to the end of the line, so nothing in
/// it is escaped.
struct ClashMove {
    enum class Verb {
        next,   ///< Goes on from any screen: starts a turn, hands in, turns the page.
        back,   ///< To the category before, in the reveal.
        join,   ///< Adds a seat.
        leave,  ///< Removes the last one.
        strike, ///< `strike 1` toggles that player's answer in the category on show.
        name,   ///< `name 0 "Mo"` is all that a seat's field now holds.
        write,  ///< `write 2 "pear"` is the same for a category's.
        allow,  ///< `allow 1` lets that player's unlisted answer score.
        /// `start "Mo|*hard"` seats that roster and leaves the lobby. Recordings from before it
        /// leave by `next`, after which no answer is put to the table.
        start,
    };

    Verb verb = Verb::next;
    int index = 0;
    std::string words;

    /// Nothing if the text has another form. The index is one digit, and may be out of range.
    [[nodiscard]] static std::optional<ClashMove> parse(std::string_view move);
    [[nodiscard]] Move text() const;
};

} // namespace wonderland
