#pragma once

#include "engine/speedrun/playback.hpp"
#include "play/driver.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// The pointer that makes a replay's moves. A replay holds only what each move was and when it
/// landed, so the pointer's way there is worked out backward from that.
///
/// It goes by the replay's own clock, so it keeps step at any speed, when stopped, and after a
/// seek.
class ReplayPointer {
public:
    struct Pose {
        Point at;
        bool is_pressed = false;
        int dragged = 0; ///< How many points of a drag it has passed.
    };

    /// Plans the way to the next move. Call it whenever the driver has been arranged in `board`.
    void arrange(const Playback& playback, const PlayDriver& driver, Rect board);

    /// Nothing until a move is made with a pointer.
    [[nodiscard]] std::optional<Pose> pose(Instant now, bool glides = true) const;
    void draw(Canvas& canvas, Instant now) const;

private:
    [[nodiscard]] Pose clicking(float part) const;
    [[nodiscard]] Pose dragging(float part) const;

    Rect board_;
    std::optional<Point> rest_; ///< Where the last move left it.
    int next_act_ = -1;         ///< The index of the move that it is on its way to.
    std::vector<Point> stops_;  ///< Of that move.
    bool is_drag_ = false;
    Instant sets_out_;
    Instant arrives_; ///< At the first stop.
    Instant lands_;
};

} // namespace wonderland
