#pragma once

#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <array>
#include <chrono>

namespace wonderland {

/// The debug overlay: how long the latest frames took, and how long inputs waited to be seen.
class FrameMeter {
public:
    using Time = std::chrono::duration<float, std::milli>;

    void note_input(const Input& input);
    /// `own` is the part before the renderer was given anything.
    void note_frame(Instant began, Time own, Time whole);
    /// The inputs so far have changed nothing, and so have no delay.
    void note_no_change() { waiting_since_.reset(); }

    void toggle() { is_shown_ = !is_shown_; }
    void draw(Canvas& canvas) const;

private:
    /// The latest few times, in milliseconds.
    class Recent {
    public:
        static constexpr int capacity = 120;

        void add(Time time) { times_[added_++ % capacity] = time.count(); }
        [[nodiscard]] int size() const {
            return static_cast<int>(std::min<std::size_t>(added_, capacity));
        }
        /// 0 is the latest.
        [[nodiscard]] float back(int age) const { return times_[(added_ - 1 - age) % capacity]; }
        /// The time that this share of them don't exceed, or 0 if there are none.
        [[nodiscard]] float percentile(float share) const;

    private:
        std::array<float, capacity> times_{};
        std::size_t added_ = 0;
    };

    void draw_chart(Canvas& canvas, Rect box) const;

    Recent own_;
    Recent frames_;
    Recent delays_;
    Instant frame_began_;
    Instant frame_ended_;
    std::optional<Instant> waiting_since_; ///< Of the first input that no frame has shown.
    bool is_shown_ = false;
};

} // namespace wonderland
