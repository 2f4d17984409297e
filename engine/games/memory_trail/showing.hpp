#pragma once

#include "engine/base/time.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace wonderland {

/// A pace that the player can choose, as a share of the times that the level sets.
struct TrailPace {
    std::string_view name;
    int percent = 100;

    friend bool operator==(TrailPace, TrailPace) = default;
};

/// The level's own comes first. Replays hold these names, so none may change its meaning.
inline constexpr std::array<TrailPace, 5> trail_paces{
    {{"usual", 100}, {"slow", 150}, {"slowest", 200}, {"fastest", 50}, {"fast", 75}}};

[[nodiscard]] std::optional<TrailPace> trail_pace_named(std::string_view name);

/// What comes before a trail's questions: a wait, its stones in turn, a hold, and then its swaps.
struct ShowingPlan {
    int stones = 0;
    int swaps = 0;
    bool one_at_a_time = false;
    Millis lead_in{0};
    std::optional<Millis> pace; ///< With none, each look lasts until the player is ready.
    Millis hold{0};

    // Each of these needs a pace.
    [[nodiscard]] Millis until_hidden() const { return lead_in + pace.value() * stones + hold; }
    [[nodiscard]] Millis swap_time() const { return pace.value() * 3 / 2; }
    [[nodiscard]] Millis length() const { return until_hidden() + swap_time() * swaps; }
};

/// A plan as it plays out, which says what can be seen at any time.
class Showing {
public:
    /// What the player can see of one stone.
    enum class Face { not_yet, showing, vanished };

    struct Swapping {
        int index = 0; ///< Among the trail's swaps.
        Millis since{0};
    };

    Showing() = default;
    Showing(ShowingPlan plan, Millis began) : plan_(plan), began_(began), looked_at_(began) {}

    [[nodiscard]] const ShowingPlan& plan() const { return plan_; }
    [[nodiscard]] Millis began() const { return began_; }
    [[nodiscard]] bool is_over(Millis at) const;
    [[nodiscard]] Face face(int index, Millis at) const;
    [[nodiscard]] std::optional<Swapping> swapping(Millis at) const;
    /// When the stone at `index` appears.
    [[nodiscard]] Millis turn_of(int index) const;
    /// At the player's own pace, this is when they were last ready.
    [[nodiscard]] Millis end() const;
    /// At the player's own pace, how often they have yet to be ready.
    [[nodiscard]] int looks_left() const;

    void look_on(Millis at);
    /// The stones whose turn has ended don't come back after this.
    void look_away(Millis at);

private:
    [[nodiscard]] int looks_at_stones() const { return plan_.one_at_a_time ? plan_.stones : 1; }

    ShowingPlan plan_;
    Millis began_{0};
    int looks_ = 0;
    Millis looked_at_{0}; ///< When the latest look began.
    int withheld_ = 0;
};

} // namespace wonderland
