#include "scenes/rewards/announcer.hpp"

#include "engine/base/text.hpp"
#include "engine/rewards/winnings.hpp"
#include "scenes/rewards/stars.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr const char* told_key = "stars-told";
constexpr Range told_allowed{0, 1'000'000};
constexpr float ribbon_height = 32;
constexpr float ribbon_reach = 90;
constexpr int ribbon_confetti = 16;

} // namespace

float Announcement::height(const Viewport& viewport) const {
    const bool takes_two_lines =
        viewport.is_upright() &&
        viewport.text_width(words, type::caption) > viewport.bounds.w - 3 * ribbon_height;
    return takes_two_lines ? 1.5F * ribbon_height : ribbon_height;
}

void Announcement::draw(Canvas& canvas, float top, Millis age) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const float width = std::min(viewport.text_width(words, type::body) + 3 * ribbon_height,
                                 viewport.bounds.w - 2 * space::s);
    const float dropped = ease_out(canvas.motion(age, duration::quick));
    const Rect ribbon =
        Rect::around({viewport.bounds.center().x, top + height(viewport) * (dropped - 0.5F)}, width,
                     height(viewport));
    canvas.box(ribbon, space::m, theme.highlight(), Corners::lower);
    draw_text(canvas, words, ribbon.inset(ribbon_height + space::s, space::xs),
              {type::body, theme.ink});
    for (const float side : {0.0F, 1.0F}) {
        const Point place = ribbon.inset(space::l, 0).at(side, 0.5F);
        draw_star(canvas, place, type::label * overshoot(canvas.motion(age, duration::easy)),
                  theme.ink);
        draw_burst(canvas, place, ribbon_reach, progress(age, duration::burst),
                   sound == Sound::prize ? ribbon_confetti : 0);
    }
}

std::optional<Announcement> Announcer::check(const PlayerData& player, const Catalog& catalog,
                                             std::int64_t changes) {
    if (known_ && changes == changes_) {
        return std::nullopt;
    }
    Rewards now = count_rewards(player, catalog);
    const int total = now.stars.total;
    const bool is_backlog = !known_;
    if (is_backlog) {
        const int told =
            parse_within(player.progress().preferences()[told_key], told_allowed).value_or(0);
        known_ = told > 0 ? now : Rewards{};
        known_->stars.total = told;
    }
    const int before = stars();
    const Winnings won = Winnings::between(*known_, now);
    known_ = std::move(now);
    changes_ = changes;
    if (is_backlog && total < before) {
        known_->stars.total = before; // The player's own levels may not have been read yet.
    }
    if (won.stars == 0) {
        return std::nullopt;
    }
    player.save({.preferences = {{told_key, std::to_string(total)}}});
    owes_ending_ = owes_ending_ || (before < stars_for_ending && total >= stars_for_ending);
    return Announcement{(is_backlog ? "For your earlier play: " : "") + won.words(),
                        won.has_more_than_stars() ? Sound::prize : Sound::star};
}

} // namespace wonderland
