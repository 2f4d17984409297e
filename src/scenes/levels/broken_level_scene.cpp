#include "scenes/levels/broken_level_scene.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"

namespace wonderland {
namespace {

constexpr Point whole_size{1080, 400};
constexpr float host_width = 270;

} // namespace

void BrokenLevelScene::arrange(const Viewport& viewport) {
    panel_ = viewport.stage().at_most(whole_size.x, viewport.roomy(whole_size.y));
    host_ = panel_.cut_right(host_width, space::l);
}

Transition BrokenLevelScene::handle(const Input& input) {
    if (request_.mode == PlayMode::ranked && (input.is(Action::edit) || input.picks())) {
        return replace(go::Edit{request_.listing.path});
    }
    return input.is(Action::back) ? pop() : Transition{};
}

void BrokenLevelScene::draw(Canvas& canvas, Instant /*now*/) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Listing& listing = request_.listing;
    draw_panel(canvas, panel_);
    Rect rest = panel_.inset(space::xl, space::l);
    draw_text(canvas, listing.title, rest.cut_top(viewport.line(type::heading)),
              {type::heading, theme.brand, Align::left});
    draw_paragraph(canvas, printable_phrase(listing.path.native()),
                   rest.cut_top(viewport.line(type::caption) * 2),
                   {type::caption, theme.muted, Align::left});
    if (!listing.faulty_line.empty()) {
        const Rect line = rest.cut_bottom(viewport.roomy(extent::control), space::s);
        canvas.box(line, radius::control, theme.sunken);
        draw_text(canvas, listing.faulty_line, line.inset(space::m, space::s),
                  {type::body, theme.text, Align::left, Face::timer});
    }
    draw_paragraph(canvas, listing.error, rest, {type::label, theme.bad, Align::left});
    draw_host(canvas, host_, Mood::think,
              "Mend the file and save it. I'll start the level the moment you do.");
}

std::vector<KeyHint> BrokenLevelScene::key_hints() const {
    if (request_.mode == PlayMode::ranked) {
        return {{Action::edit, "Mend it in the workshop"}, {Action::back, "Back"}};
    }
    return {{Action::back, "Close"}};
}

} // namespace wonderland
