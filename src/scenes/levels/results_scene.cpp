#include "platform/clipboard.hpp"
#include "scenes/layout.hpp"
#include "scenes/levels/level_watch.hpp"
#include "scenes/levels/medal_times.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/levels/verdict.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/shares.hpp"
#include "ui/text/description.hpp"
#include "ui/widgets/fireworks.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Point panel_size{620, 560};
constexpr Point host_size{280, 380};
constexpr float awning_height = 36;
constexpr float prize_size = 140;
constexpr float medal_times_width = 360;

class ResultsScene final : public MenuScene {
public:
    ResultsScene(go::Results results, std::optional<Listing> next, Instant now,
                 std::optional<int> place, std::optional<go::Finale> finale)
        : results_(std::move(results)),
          verdict_(verdict_on(level(), results_.result, results_.play.mode)),
          medals_(level().medals()), watch_(results_.play),
          next_(results_.result.finish.cleared ? std::move(next) : std::nullopt), shown_at_(now),
          code_(results_.play.code()), finale_(std::move(finale)) {
        if (const PlayResult& result = results_.result;
            place && has_high_scores() && result.is_ranked() && !result.finish.assisted &&
            result.finish.score > 0) {
            verdict_.standing += fmt::format(" Place {} on this machine.", *place);
        }
        if (verdict_.medal != Medal::none || verdict_.is_record) {
            cue({Sound::medal, glory()});
        }
    }

    [[nodiscard]] std::string_view name() const override { return "Results"; }
    [[nodiscard]] const Game* game() const override { return level().game; }
    Transition update(Instant now) override { return watch_.poll(now); }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        const bool happy = results_.result.finish.cleared || verdict_.is_record;

        draw_fireworks(canvas, viewport.bounds.inset(space::xl, 2 * space::xl),
                       {.volleys = glory(),
                        .shells = glory() < 3 ? 2 : 4,
                        .reach = 90 + 12 * to_float(glory())},
                       now - shown_at_);
        Rect rest = panel_;
        draw_panel(canvas, rest);
        draw_awning(canvas, rest.cut_top(awning_height), theme.highlight());
        rest = rest.inset(space::l, space::m);
        rest.h = menu().box(0).y - space::m - rest.y;
        draw_text(canvas, level().title, rest.cut_top(viewport.line(type::body)),
                  {type::body, theme.muted});
        // With no figure to show, the headline may be a long one, such as a match's winners.
        draw_paragraph(
            canvas, verdict_.headline,
            rest.cut_top((verdict_.figure.empty() ? 2.2F : 1) * (type::title + space::m)),
            {type::title, happy ? theme.brand : theme.text});
        if (level().puzzle->is_timed() && !results_.result.relaxed) {
            draw_medal_times(canvas,
                             rest.cut_bottom(extent::control)
                                 .at_most(viewport.roomy(medal_times_width), extent::control),
                             medals_);
        }
        draw_paragraph(canvas, verdict_.standing,
                       rest.cut_bottom(viewport.pressable(viewport.line(type::label))),
                       {type::body, verdict_.is_record ? theme.good : theme.muted});
        draw_text(canvas, verdict_.figure,
                  rest.cut_bottom(verdict_.figure.empty() ? 0 : type::logo + space::s),
                  {type::logo, theme.text, Align::center, Face::timer});
        draw_prize(canvas, rest, now);

        draw_menu(canvas, now);
        Phrase words = verdict_.goal.empty() ? "Nobody does it better!" : Phrase(verdict_.goal);
        if (finale_) {
            words = "And that completes the pack. Come and take a bow!";
        } else if (next_ && menu().focus() == next_place()) {
            words.add(" Next up: {}.", next_->title);
        }
        draw_host(canvas, host_, happy ? Mood::cheer : Mood::think, words,
                  progress(now - shown_at_, duration::easy));
        if (happy) {
            draw_burst(canvas, rest.center(), panel_.w * 0.7F,
                       progress(now - shown_at_, duration::remark), 30 + 16 * glory());
        }
    }

    void describe(Description& words, Instant /*now*/) const override {
        const bool is_cleared = results_.result.finish.cleared && level().puzzle->is_timed();
        words.summary = {level().title + (is_cleared ? " cleared" : ""), verdict_.headline,
                         verdict_.figure, verdict_.standing};
        words.hush();
    }

private:
    [[nodiscard]] const Level& level() const { return *results_.play.listing.level; }
    /// How much there is to celebrate, from 0 to 5.
    [[nodiscard]] int glory() const {
        return static_cast<int>(verdict_.medal) + (verdict_.is_record ? 2 : 0);
    }
    [[nodiscard]] bool has_high_scores() const {
        return level().puzzle->is_endless() && results_.play.mode == PlayMode::ranked;
    }
    /// Of "Next level" among the buttons. After a match, most want another of the same.
    [[nodiscard]] int next_place() const { return level().puzzle->goal() == Goal::match ? 1 : 0; }

    void lay_out(const Viewport& viewport) override {
        panel_ = centered_area(viewport, {panel_size.x + host_size.x + space::xl, panel_size.y});
        host_ = cut_host(viewport, panel_, host_size, space::xl);

        const go::Play& played = results_.play;
        const auto retry = [&] { return replace(played.another()); };
        const auto repeat = [&] { return replace(played.same_board()); };
        const auto high_scores = [&] { return replace(go::HighScores{played.listing}); };
        constexpr std::array ways_out{"Levels", "Statistics", "Close", "Workshop",
                                      "Levels", "Daily",      "Park"};
        const char* way_out =
            played.is_from_hub ? "Park" : ways_out[static_cast<std::size_t>(played.mode)];
        way_out = played.visit ? "Done" : way_out;
        const bool is_timed = level().puzzle->is_timed();
        const char* again = played.kind ? "New board" : "Retry";
        std::vector<std::pair<std::string, Choose>> buttons{
            {is_timed ? again : "Play again", retry}};
        add_key(Action::confirm, "Choose");
        add_key(Action::restart, played.kind ? "" : "Retry", retry);
        add_key(Action::new_board, played.kind ? "New board" : "", retry);
        if (is_timed && is_saved(played.mode)) {
            buttons.emplace_back("Same board", repeat);
        }
        if (!code_.empty()) {
            add_key(Action::save, is_copied_ ? "Copied" : "Copy its code", [&] {
                is_copied_ = copy_to_clipboard(code_);
                return Transition{};
            });
        }
        if (can_share(played)) {
            add_key(Action::share, "Share", [&] { return push(share_of(results_)); });
        }
        if (next_) {
            buttons.emplace(buttons.begin() + next_place(), "Next level",
                            [&] { return replace(played.onward(*next_)); });
        }
        if (finale_) {
            buttons.emplace(buttons.begin(), "Pack finale", [&] { return replace(*finale_); });
        }
        if (has_high_scores()) {
            buttons.emplace_back("High scores", high_scores);
            add_key(Action::statistics, "High scores", high_scores);
        }
        if (played.mode == PlayMode::workshop) {
            add_key(Action::test_play, "", pop);
        }
        buttons.emplace_back(way_out, pop);
        add_key(Action::back, way_out, pop);
        Rect inside = panel_.inset(viewport.is_upright() ? space::m : space::l);
        cut_buttons(viewport, inside, std::move(buttons));
    }

    void draw_prize(Canvas& canvas, Rect box, Instant now) const {
        const Theme& theme = canvas.theme();
        const float size = std::clamp(box.h - space::s, 0.0F, prize_size);
        const float zoom = overshoot(canvas.motion(now - shown_at_, duration::easy));
        if (verdict_.medal != Medal::none) {
            draw_medal(canvas, box.center(), size, verdict_.medal, zoom);
        } else if (level().puzzle->is_endless() ||
                   (!level().puzzle->is_timed() && results_.result.finish.cleared)) {
            draw_star(canvas, box.center(), size * zoom, theme.highlight());
        } else if (results_.result.finish.cleared) {
            canvas.disc(box.center(), size * 0.42F * zoom, theme.good);
            draw_tick(canvas, box.center(), size * 0.45F * zoom, theme.on(theme.good));
        } else {
            draw_heart(canvas, box.center(), size * 0.8F * zoom, theme.raised);
        }
    }

    go::Results results_;
    Verdict verdict_;
    Medals medals_;
    LevelWatch watch_;
    std::optional<Listing> next_;
    Instant shown_at_;
    std::string code_;
    std::optional<go::Finale> finale_;
    bool is_copied_ = false;
    Rect panel_;
    Rect host_;
};

} // namespace

ScenePtr results_scene(go::Results results, std::optional<Listing> next, Instant now,
                       std::optional<int> place, std::optional<go::Finale> finale) {
    return std::make_unique<ResultsScene>(std::move(results), std::move(next), now, place,
                                          std::move(finale));
}

} // namespace wonderland
