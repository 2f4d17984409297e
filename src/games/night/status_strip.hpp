#pragma once

#include "engine/night/night.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// The top of a Night's screen: the route so far, the tokens in hand, and a badge for each rule in
/// force. What has just been paid shows in place of the route.
class NightStrip {
public:
    explicit NightStrip(const Night& night) : night_(night) {}

    /// Takes its room off the top of the area.
    void arrange(const Viewport& viewport, Rect& area);
    /// Call it after each act.
    void follow(Instant at);
    void draw(Canvas& canvas, Instant now) const;

    struct Badge {
        const NightRule* rule = nullptr;
        Rect box;
        bool is_hazard = false;
    };
    [[nodiscard]] const std::vector<Badge>& badges() const { return badges_; }

private:
    [[nodiscard]] bool shows_name(const Badge& badge) const {
        return has_names_ || badge.is_hazard;
    }
    void draw_route(Canvas& canvas) const;
    void draw_badge(Canvas& canvas, const Badge& badge, Instant now) const;

    const Night& night_;
    Rect panel_;
    Rect route_;
    Rect tokens_;
    Rect badge_row_;
    std::vector<Badge> badges_;
    bool has_names_ = false; ///< Whether the badges have room for them.

    std::size_t receipts_seen_ = night_.receipts().size();
    NightPay latest_;
    std::string latest_words_;
    std::optional<Instant> paid_at_;
};

void draw_token(Canvas& canvas, Point center, float size);

} // namespace wonderland
