#pragma once

#include "engine/rewards/rewards.hpp"
#include "platform/cue.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

class Catalog;
class PlayerData;

/// Something won, to be told in one line above whatever scene is there.
struct Announcement {
    std::string words;
    Sound sound = Sound::star;

    [[nodiscard]] float height(const Viewport& viewport) const;
    /// Along the top of the window, this far down, where scenes put nothing.
    void draw(Canvas& canvas, float top, Millis age) const;
};

/// Finds what one player has won since they were last told. The total that they were told is kept
/// with their preferences, so that nothing is told twice.
class Announcer {
public:
    /// `changes` is any number that differs whenever the records may. Nothing is read unless it
    /// does.
    [[nodiscard]] std::optional<Announcement> check(const PlayerData& player,
                                                    const Catalog& catalog, std::int64_t changes);

    /// The total that the last check found.
    [[nodiscard]] int stars() const { return known_ ? known_->stars.total : 0; }
    /// Whether they have reached the ending since the last call.
    [[nodiscard]] bool take_ending() { return std::exchange(owes_ending_, false); }

private:
    std::optional<Rewards> known_;
    std::int64_t changes_ = 0;
    bool owes_ending_ = false;
};

} // namespace wonderland
