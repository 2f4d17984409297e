#pragma once

#include "engine/run/playthrough.hpp"
#include "ui/board/drawing.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// What a view remembers of a move in order to animate it: when and where it was made, what came
/// of it, and what to say about it. One that is default-constructed shows nothing.
struct MoveFeedback {
    std::optional<Instant> at;
    Span cells;
    std::optional<Event> event; ///< The move's first.
    std::string remark;         ///< Starts as the reason, if the move was refused.

    [[nodiscard]] static MoveFeedback of(const Act& act, const Result<Outcome>& outcome,
                                         Span cells = {}) {
        const bool has_event = outcome && !outcome->events.empty();
        return {act.at, cells, has_event ? std::optional(outcome->events.front()) : std::nullopt,
                outcome ? "" : outcome.error()};
    }

    [[nodiscard]] bool is(Event::Kind kind) const { return event && event->kind == kind; }
    [[nodiscard]] Millis age(Instant now) const { return at ? now - *at : std::chrono::hours{1}; }
    /// How far a motion that began with the move has come, from 0 to 1.
    [[nodiscard]] float motion(const Canvas& canvas, Instant now, Millis length) const {
        return canvas.motion(age(now), length);
    }
    /// A sideways offset, of at most `reach`, that shakes whatever was wrong.
    [[nodiscard]] Point wobble(const Canvas& canvas, Instant now, float reach = space::s) const {
        return {shake(motion(canvas, now, duration::easy)) * reach, 0};
    }

    [[nodiscard]] bool has_remark(Instant now) const {
        return !remark.empty() && age(now) < duration::remark;
    }
    /// Falls from 1 to 0 in the last quarter of the remark's time.
    [[nodiscard]] float remark_opacity(Instant now) const {
        return 4 * (1 - progress(age(now), duration::remark));
    }
};

} // namespace wonderland
