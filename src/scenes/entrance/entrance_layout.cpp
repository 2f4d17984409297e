#include "scenes/entrance/entrance_layout.hpp"

#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr Point whole_size{1060, 640};
constexpr float form_width = 480;
constexpr float host_width = 380;
constexpr float host_height = 300;
constexpr float upright_welcome = 190;
constexpr float upright_height = 760;
constexpr Millis wave_period{4000};

} // namespace

EntranceLayout EntranceLayout::of(const Viewport& viewport) {
    if (viewport.is_upright()) {
        Rect column = viewport.stage().at_most(whole_size.x, viewport.roomy(upright_height));
        const Rect top = column.cut_top(upright_welcome, space::s);
        return {top, column};
    }
    Rect area = viewport.stage().at_most(whole_size.x, viewport.roomy(whole_size.y));
    const Rect form =
        area.cut_right(std::min(viewport.roomy(form_width), area.w * 0.56F), space::xl);
    return {area.at_most(area.w, whole_size.y), form};
}

void EntranceLayout::draw(Canvas& canvas, Mood mood, std::string_view words, Instant now) const {
    const Theme& theme = canvas.theme();
    Rect area = welcome;
    const bool is_upright = canvas.viewport().is_upright();
    const float logo = is_upright ? type::title : type::logo;
    area.cut_top(is_upright ? space::s : space::l);
    constexpr std::array<std::string_view, 5> letters{"W", "A", "C", "K", "Y"};
    draw_tiles(canvas, area.cut_top(logo, space::s), letters, theme.accent(Accent::pink),
               canvas.liveliness() > 0 ? std::min(cycle(now, wave_period) * 3, 1.0F) : 0);
    draw_text(canvas, "Wonderland", area.cut_top(is_upright ? logo : logo + space::m),
              {logo, theme.brand});
    if (is_upright) {
        draw_host(canvas, area, mood, words);
        return;
    }
    draw_text(canvas, "An arcade of number puzzles", area.cut_top(type::heading, space::m),
              {type::body, theme.muted});
    draw_host(canvas, area.at_most(host_width, canvas.viewport().roomy(host_height)), mood, words);
}

} // namespace wonderland
