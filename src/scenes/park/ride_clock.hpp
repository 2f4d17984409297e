#pragma once

#include "ui/render/motion.hpp"
#include "ui/render/theme.hpp"

#include <optional>

namespace wonderland {

/// How far the rides have run, and how hard they are running.
struct RideMotion {
    float seconds = 0;
    float speed = 0; ///< From 0 to 1. Whatever swings does so this widely.
};

/// The rides' own time. It gathers speed after an input, and slows to a stop well before the window
/// rests, so a wheel stays where it stopped and goes on from there.
class RideClock {
public:
    void wake(Instant at) { woken_at_ = at; }
    /// For when the time isn't known: it wakes at the next `advance`.
    void wake() { woken_at_.reset(); }

    void advance(Instant now) {
        woken_at_ = woken_at_.value_or(now);
        if (now - last_ < shortest_step) {
            return;
        }
        const Millis step = std::min(now - last_, longest_step);
        last_ = now;
        drive_ = std::min(drive_ + progress(step, starting),
                          progress(*woken_at_ + running - now, stopping));
        motion_.speed = ease_in_out(drive_);
        motion_.seconds += motion_.speed * std::chrono::duration<float>(step).count();
    }

    [[nodiscard]] RideMotion motion() const { return motion_; }

private:
    static constexpr Millis starting{1500};
    static constexpr Millis stopping{4000};
    static constexpr Millis running = duration::wakeful / 2;
    /// A lit park is repainted whole, which with no GPU would leave little time for input.
    static constexpr Millis shortest_step{45};
    /// A longer gap between frames was spent on another screen.
    static constexpr Millis longest_step{200};

    std::optional<Instant> woken_at_;
    Instant last_;
    float drive_ = 0;
    RideMotion motion_;
};

} // namespace wonderland
