#pragma once

#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <optional>

namespace wonderland {

/// Restarting takes a key held for a moment, so that a slip can't end a run.
class RestartHold {
public:
    void handle(const Input& input);
    [[nodiscard]] bool is_complete(Instant now) const;
    void cancel() { *this = {}; }

    /// The hold's progress, or after a mere tap, a reminder to hold.
    void draw(Canvas& canvas, Instant now) const;

private:
    std::optional<Instant> pressed_at_;
    std::optional<Instant> released_at_;
};

} // namespace wonderland
