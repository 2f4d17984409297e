#include "engine/base/text.hpp"
#include "games/registry.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/rewards/pictures.hpp"
#include "scenes/rewards/scenes.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Point farewell_size{860, 210};
constexpr float stall_height = 104;
constexpr float title_width = 560;
/// The show stands still this long after the last line was asked for, so that the window can rest.
constexpr Millis show_length{30'000};
/// With reduced motion, the one moment of it that is shown.
constexpr Millis still_moment{4000};
constexpr Millis stall_wave{1800};

class EndingScene final : public MenuScene {
public:
    EndingScene(const Rewards& rewards, std::string_view player, Instant now)
        : began_(now), ends_(now + show_length), now_(now) {
        const Game* favorite = *std::ranges::max_element(
            all_games(), {}, [&](const Game* game) { return rewards.stars.at(game->id); });
        lines_ = {
            {Mood::wow, fmt::format("Look up, {}! Do you remember how dark it was when you first "
                                    "came through the gate?",
                                    player)},
            {Mood::cheer,
             fmt::format("You have brought us {} and {}. {} shines brightest of all.",
                         plural(rewards.stars.total, "star"),
                         plural(rewards.achievements_won(), "achievement"), favorite->name)},
            {Mood::think, "I have run this park for a long time, and counted everything in it. "
                          "I never counted on anyone like you."},
            {Mood::wink, "So this is good night, but not goodbye. The gates stay open, and there "
                         "is a new Daily tomorrow. Thank you for playing!"}};
        cue({Sound::finale, 3});
    }

    [[nodiscard]] std::string_view name() const override { return "The Grand Finale"; }
    [[nodiscard]] bool is_running() const override { return !is_still_ && now_ < ends_; }

    Transition update(Instant now) override {
        now_ = now;
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        const Millis elapsed = is_still_ ? still_moment : std::min(now, ends_) - began_;
        draw_rockets(canvas, sky_, elapsed);
        draw_stalls(canvas, elapsed);
        draw_panel(canvas, title_);
        draw_text(canvas, is_last_line() ? "The End" : name(), title_.inset(space::l, space::s),
                  {type::title, theme.brand});
        draw_panel(canvas, panel_);
        const auto& [mood, words] = lines_[line_];
        draw_wacky(canvas, host_, mood, canvas.viewport().outfit.hat);
        draw_paragraph(canvas, words, words_, {type::label, theme.text, Align::left});
        draw_menu(canvas, now);
    }

private:
    struct Line {
        Mood mood = Mood::smile;
        std::string words;
    };

    [[nodiscard]] bool is_last_line() const { return line_ + 1 == count_of(lines_); }

    void lay_out(const Viewport& viewport) override {
        is_still_ = viewport.reduced_motion;
        sky_ = viewport.stage();
        sky_.cut_bottom(space::s);
        const bool is_upright = viewport.is_upright();
        const float height = viewport.roomy(farewell_size.y) + (is_upright ? space::xl : 0);
        panel_ = sky_.cut_bottom(height, space::m).at_most(viewport.roomy(farewell_size.x), height);
        stalls_ = Rect(sky_).cut_bottom(stall_height * (is_upright ? 2.0F : 1.0F));
        title_ = Rect(sky_).cut_top(type::title + space::l).at_most(title_width, extent::tallest);
        words_ = panel_.inset(space::m);
        const float side = is_upright ? stall_height : farewell_size.y - 2 * space::m;
        const Rect whole_row = Rect(words_).cut_bottom(viewport.control());
        host_ = words_.cut_left(side, is_upright ? space::s : space::l);
        host_ = host_.cut_top(is_upright ? whole_row.y - host_.y : host_.h).at_most(side, side);
        const Rect beside_host = words_.cut_bottom(viewport.control(), space::s);
        const Rect buttons = is_upright ? whole_row : beside_host;
        const auto go_on = [this] {
            line_ = (line_ + 1) % count_of(lines_);
            ends_ = now_ + show_length;
            menu().set_focus(0);
            cue(is_last_line() ? Cue{Sound::finale, 3} : Cue{Sound::star});
            return Transition{};
        };
        if (is_last_line()) {
            add_buttons(buttons, {{"Keep playing", pop}, {"See it again", go_on}});
        } else {
            add_button(buttons.column(0, is_upright ? 1 : 2, space::m), "Go on", go_on,
                       Emphasis::primary);
        }
        add_key(Action::confirm, "Choose");
        add_key(Action::back, "Back", pop);
    }

    void follow_focus(const Input& input) override { now_ = input.at; }

    /// Every attraction, with a wave going along their stars.
    void draw_stalls(Canvas& canvas, Millis elapsed) const {
        const Theme& theme = canvas.theme();
        const int count = count_of(all_attractions());
        const int rows = canvas.viewport().is_upright() ? 2 : 1;
        const int columns = (count + rows - 1) / rows;
        for (int index = 0; const Attraction* attraction : all_attractions()) {
            const Color color = theme.accent(attraction->accent);
            Rect stall = stalls_.row(index / columns, rows, space::s)
                             .column(index % columns, columns, space::m);
            const float lift =
                pulse(Instant{elapsed}, stall_wave, -to_float(index) / to_float(count));
            draw_star(canvas, stall.cut_top(space::l).center() - Point{0, lift * space::m},
                      space::l, theme.brand);
            draw_card(canvas, stall.inset(space::xs, 0), radius::key, std::nullopt, false);
            draw_awning(canvas, stall.cut_top(space::m), color);
            const float side = std::min(stall.w, stall.h) - space::s;
            canvas.picture(phrase("booth-{}", attraction->game->id), stall.at_most(side, side));
            ++index;
        }
    }

    std::vector<Line> lines_;
    int line_ = 0;
    Instant began_;
    Instant ends_;
    Instant now_; ///< Of the latest frame or input.
    bool is_still_ = false;
    Rect sky_;
    Rect title_;
    Rect stalls_;
    Rect panel_;
    Rect host_;
    Rect words_;
};

} // namespace

ScenePtr ending_scene(const Rewards& rewards, std::string_view player, Instant now) {
    return std::make_unique<EndingScene>(rewards, player, now);
}

} // namespace wonderland
