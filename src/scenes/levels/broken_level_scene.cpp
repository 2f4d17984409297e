#include "platform/exchange.hpp"
#include "scenes/layout.hpp"
#include "scenes/levels/level_watch.hpp"
#include "scenes/levels/scenes.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"

namespace wonderland {
namespace {

constexpr Point whole_size{1080, 400};
constexpr float host_width = 270;

class BrokenLevelScene final : public Scene {
public:
    explicit BrokenLevelScene(go::Play request) : request_(std::move(request)), watch_(request_) {}

    [[nodiscard]] std::string_view name() const override { return "Broken level"; }

    void arrange(const Viewport& viewport) override {
        panel_ = centered_area(viewport, whole_size);
        host_ = cut_host(viewport, panel_, {host_width, whole_size.y}, space::l);
    }

    Transition handle(const Input& input) override {
        if (request_.mode == PlayMode::ranked && (input.is(Action::edit) || input.picks())) {
            return replace(go::Edit{request_.listing.path});
        }
        return input.is(Action::back) ? pop() : Transition{};
    }

    Transition update(Instant now) override { return watch_.poll(now); }

    void draw(Canvas& canvas, Instant /*now*/) const override {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        const Listing& listing = request_.listing;
        draw_panel(canvas, panel_);
        Rect rest = panel_.inset(viewport.is_upright() ? space::m : space::xl, space::l);
        draw_text(canvas, listing.title, rest.cut_top(viewport.line(type::heading)),
                  {type::heading, theme.brand, Align::left});
        draw_paragraph(canvas, can_reach_files() ? printable_phrase(listing.path.native()) : "",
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
                  can_reach_files()
                      ? "Mend the file and save it. I'll start the level the moment you do."
                      : "Once it's mended, I'll gladly start it.");
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (request_.mode == PlayMode::ranked) {
            return {{Action::edit, "Mend it in the workshop"}, {Action::back, "Back"}};
        }
        return {{Action::back, "Close"}};
    }

private:
    go::Play request_;
    LevelWatch watch_;
    Rect panel_;
    Rect host_;
};

} // namespace

ScenePtr broken_level_scene(go::Play request) {
    return std::make_unique<BrokenLevelScene>(std::move(request));
}

} // namespace wonderland
