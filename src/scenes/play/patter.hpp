#pragma once

#include "engine/games/game.hpp"
#include "ui/host.hpp"

#include <string>

namespace wonderland {

/// What the host says about the play as it goes. She takes her lines in turn, not at random, so
/// that she never says one twice running.
class Patter {
public:
    void react(Event event, Instant now);
    void say(Mood mood, std::string words, Instant now);

    /// Her latest remark while it is fresh, and otherwise the `standing` words.
    void draw(Canvas& canvas, Rect box, std::string_view standing, Instant now) const;

private:
    Mood mood_ = Mood::smile;
    std::string words_;
    std::optional<Instant> said_at_;
    int remarks_ = 0;
    int streak_ = 0;
};

} // namespace wonderland
