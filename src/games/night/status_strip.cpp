#include "games/night/status_strip.hpp"

#include "engine/night/words.hpp"
#include "games/registry.hpp"
#include "ui/board/upright.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float strip_row = 28;
constexpr float tokens_width = 96;
constexpr float upright_strip_row = 22;
constexpr float upright_tokens_width = 64;
/// Names that are wider than their row by more than this give way to signs.
constexpr float most_squeeze = 1.25F;
constexpr Millis pay_shown{2200};

} // namespace

void draw_token(Canvas& canvas, Point center, float size) {
    const Theme& theme = canvas.theme();
    canvas.disc(center, size / 2, theme.highlight());
    canvas.ring(center, size * 0.3F, stroke::thin, mix(theme.highlight(), theme.ink, 0.45F));
}

void NightStrip::arrange(const Viewport& viewport, Rect& area) {
    const bool is_upright = viewport.is_upright();
    const float row = is_upright ? sparing(viewport, upright_strip_row) : viewport.roomy(strip_row);
    const float gap = is_upright ? space::xs : space::s;
    panel_ = area.cut_top(2 * row + 3 * gap, is_upright ? upright_gap : space::s + space::xs);
    badge_row_ = panel_.inset(space::m, gap);
    route_ = badge_row_.cut_top(row, gap);
    tokens_ = route_.cut_right(viewport.roomy(is_upright ? upright_tokens_width : tokens_width),
                               space::m);

    badges_ = map_to_vector(night_.hazards(), [](auto* rule) { return Badge{rule, {}, true}; });
    for (const NightRule* charm : night_.charms()) {
        badges_.push_back({charm});
    }
    const auto named_width = [&](const Badge& badge) {
        return viewport.text_width(badge.rule->name, type::caption) + space::l;
    };
    float needed = 0;
    for (const Badge& badge : badges_) {
        needed += named_width(badge) + space::xs;
    }
    has_names_ = needed <= badge_row_.w * (is_upright ? 1 : most_squeeze);
    Rect rest = badge_row_;
    for (Badge& badge : badges_) {
        badge.box = rest.cut_left(shows_name(badge) ? named_width(badge) : row * 1.2F, space::xs);
    }
    // With large text even that may be too much.
    const float squeeze = std::min(badge_row_.w / std::max(badge_row_.w - rest.w, 1.0F), 1.0F);
    for (Badge& badge : badges_) {
        badge.box.x = badge_row_.x + (badge.box.x - badge_row_.x) * squeeze;
        badge.box.w *= squeeze;
    }
}

void NightStrip::follow(Instant at) {
    NightPay sum;
    for (const Night::Receipt& receipt : std::span(night_.receipts()).subspan(receipts_seen_)) {
        sum.tokens += receipt.pay.tokens;
        sum.time += receipt.pay.time;
        sum.causes.insert(sum.causes.end(), receipt.pay.causes.begin(), receipt.pay.causes.end());
    }
    receipts_seen_ = night_.receipts().size();
    if (std::string words = words_of(sum); !words.empty()) {
        latest_ = std::move(sum);
        latest_words_ = std::move(words);
        paid_at_ = at;
    }
}

void NightStrip::draw(Canvas& canvas, Instant now) const {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, panel_);
    const Millis age = paid_at_ ? now - *paid_at_ : pay_shown;
    if (age < pay_shown) {
        const bool is_loss = latest_.tokens < 0 || latest_.time < Millis{0};
        draw_text(canvas, latest_words_, route_,
                  {type::body, is_loss ? theme.bad : theme.good, Align::left});
    } else {
        draw_route(canvas);
    }
    Rect tokens = tokens_;
    const float swell = latest_.tokens > 0 ? 1 - canvas.motion(age, duration::easy) : 0;
    draw_token(canvas, tokens.cut_left(tokens.h, space::xs).center(),
               tokens.h * (0.8F + swell / 2));
    draw_text(canvas, phrase("{}", night_.tokens()), tokens,
              {type::label, theme.text, Align::left});
    for (const Badge& badge : badges_) {
        draw_badge(canvas, badge, now);
    }
    if (badges_.empty()) {
        draw_text(canvas, "Your charms go here", badge_row_,
                  {type::caption, theme.muted, Align::left});
    }
}

/// A dot for each booth, in its game's color once it is cleared. Bosses are stars, and a token
/// marks each shop.
void NightStrip::draw_route(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const auto place = [&](float step) { return route_.at((step + 0.5F) / night_steps, 0.5F); };
    const float size = std::min(route_.h, route_.w / night_steps * 0.55F);
    canvas.capsule(place(0), place(night_steps - 1), stroke::thin / 2, theme.muted);
    for (int step = 0; step < night_steps; ++step) {
        const Point center = place(to_float(step));
        Color color = theme.muted;
        for (const Night::Visit& visit : night_.route()) {
            if (visit.step == step && visit.is_cleared) {
                color = theme.lettering(theme.accent(attraction_of(*visit.booth->game).accent));
            }
        }
        canvas.disc(center, size * 0.5F, theme.panel);
        if (night_.map()[step].front().boss != nullptr) {
            draw_star(canvas, center, size, color);
        } else if (step < night_.step()) {
            canvas.disc(center, size * 0.32F, color);
        } else {
            canvas.ring(center, size * 0.26F, stroke::thin, color);
        }
        if (step > 0 && Night::has_shop_before(step)) {
            draw_token(canvas, place(to_float(step) - 0.5F), size * 0.45F);
        }
    }
    const bool is_shopping = night_.phase() == Night::Phase::shop && !night_.is_gift();
    canvas.ring(place(to_float(night_.step()) - (is_shopping ? 0.5F : 0)), size * 0.6F,
                stroke::thin, theme.brand);
}

void NightStrip::draw_badge(Canvas& canvas, const Badge& badge, Instant now) const {
    const Theme& theme = canvas.theme();
    const bool is_lit = paid_at_ && now - *paid_at_ < pay_shown &&
                        std::ranges::count(latest_.causes, badge.rule) > 0;
    const bool sleeps = std::ranges::any_of(night_.hazards(), &NightRule::silences_charms);
    Color fill = is_lit ? theme.highlight() : theme.accent(Accent::violet);
    if (badge.is_hazard || sleeps) {
        fill = badge.is_hazard ? theme.bad : theme.raised;
    }
    const float swell = is_lit ? 1 - canvas.motion(now - *paid_at_, duration::easy) : 0;
    canvas.box(badge.box.inset(-swell * space::xs), badge.box.h, fill);
    if (shows_name(badge)) {
        draw_text(canvas, badge.rule->name, badge.box.inset(space::xs, 0),
                  {type::caption, theme.on(fill)});
    } else {
        draw_symbol(canvas, badge.rule->sign, badge.box.inset(space::hair), theme.on(fill));
    }
}

} // namespace wonderland
