#pragma once

#include "engine/games/game.hpp"
#include "ui/widgets/host.hpp"

#include <array>
#include <string>

namespace wonderland {

/// What the host says about the play as it goes. She takes her lines in turn, not at random, so
/// that she says none again until she has said them all.
class HostRemarks {
public:
    /// Which lines she starts with depends on the time, so that each level opens differently.
    explicit HostRemarks(Instant now);

    void react(Event event, Instant now);
    void say(Mood mood, std::string words, Instant now);

    /// Her latest remark while it is fresh, and otherwise the `standing` words.
    void draw(Canvas& canvas, Rect box, std::string_view standing, Instant now) const;
    /// The remark that she has made since then, if any.
    [[nodiscard]] std::string_view said_since(Instant then) const {
        return said_at_ >= then ? std::string_view(words_) : "";
    }

private:
    Mood mood_ = Mood::smile;
    std::string words_;
    std::optional<Instant> said_at_;
    std::size_t first_line_;
    std::array<std::size_t, static_cast<std::size_t>(Event::Kind::failed) + 1> turns_{};
    int streak_ = 0;
};

} // namespace wonderland
