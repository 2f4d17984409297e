#include "engine/base/text.hpp"
#include "engine/night/level.hpp"
#include "engine/night/state.hpp"
#include "engine/night/words.hpp"
#include "games/registry.hpp"
#include "platform/clipboard.hpp"
#include "scenes/layout.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/replay_export.hpp"
#include "scenes/shares.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Point summary_size{1040, 640};
constexpr float summary_awning = 30;
constexpr int summary_confetti = 90;

class NightSummary final : public MenuScene {
public:
    NightSummary(go::Results results, PlayerData player, Instant now)
        : results_(std::move(results)), player_(std::move(player)), shown_at_(now),
          night_(dynamic_cast<const NightState&>(results_.result.play->state()).night()),
          charms_(list_in_words(map_to_vector(
              night_.charms(), [](const NightRule* charm) { return std::string(charm->name); }))),
          best_moment_(best_moment_of(night_)) {
        const PlayResult& result = results_.result;
        const int best = result.before.best_score.value_or(0);
        standing_ = fmt::format("Score {}", night_.score());
        if (!result.is_ranked()) {
            standing_ +=
                result.resumed ? ", resumed, so not a record" : ", from a code, so not a record";
        } else if (best > 0) {
            standing_ +=
                night_.score() > best ? ", a new best" : fmt::format(", and your best is {}", best);
        }
        if (is_won()) {
            standing_ += fmt::format(".  {} s to spare.", night_.clock() / std::chrono::seconds{1});
            cue({Sound::finale, static_cast<int>(night_.settings().difficulty) + 1});
        }
        news_ = advice();
    }

    [[nodiscard]] std::string_view name() const override { return "Your Night"; }
    [[nodiscard]] const Game* game() const override { return &night_game; }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        Rect rest = panel_;
        draw_panel(canvas, rest);
        draw_awning(canvas, rest.cut_top(summary_awning), theme.accent(Accent::violet));
        const bool is_upright = viewport.is_upright();
        rest = rest.inset(is_upright ? space::m : space::l, space::m);
        rest.h = menu().box(0).y - space::m - rest.y;
        draw_text(canvas, results_.result.ending, rest.cut_top(type::title + space::s),
                  {type::title, is_won() ? theme.brand : theme.text});
        const float line = viewport.roomy(type::body + space::m);
        draw_text(canvas, standing_, rest.cut_top(is_upright ? line * 1.2F : line, space::s),
                  {type::body, theme.text});
        draw_news(canvas, rest.cut_bottom(line * 1.2F), news_);
        draw_fact(canvas, rest.cut_bottom(line * 1.2F), "Best moment", best_moment_);
        draw_fact(canvas, rest.cut_bottom(line * 1.2F, space::s), "Charms", charms_);
        const int rows = is_upright ? night_steps / 2 : steps_in_act;
        for (int step = 0; step < night_steps; ++step) {
            draw_step(
                canvas,
                rest.column(step / rows, night_steps / rows, is_upright ? space::xs : space::m)
                    .row(step % rows, rows, space::xs),
                step);
        }
        draw_menu(canvas, now);
        if (is_won()) {
            draw_burst(canvas, panel_.at(0.5F, 0.2F), panel_.w * 0.6F,
                       canvas.motion(now - shown_at_, duration::remark), summary_confetti);
        }
    }

private:
    [[nodiscard]] bool is_won() const { return results_.result.finish.cleared; }
    [[nodiscard]] std::optional<Difficulty> harder() const {
        const int next = static_cast<int>(night_.settings().difficulty) + 1;
        return is_won() && next < count_of(difficulty_names)
                   ? std::optional(static_cast<Difficulty>(next))
                   : std::nullopt;
    }

    [[nodiscard]] std::string advice() const {
        if (const auto next = harder()) {
            return fmt::format("The {} is open, with less time for each booth.",
                               terms_of(*next).name);
        }
        if (is_won()) {
            return "Give a friend the code, and see if they can match it.";
        }
        return night_.settings().is_untimed
                   ? "Misses and hints cost time, and the shop sells more."
                   : "Pick the games that you are quickest at, or try a Night untimed.";
    }

    void lay_out(const Viewport& viewport) override {
        panel_ = centered_area(viewport, summary_size);
        const auto again = [this] { return replace(results_.play.another()); };
        std::vector<std::pair<std::string, Choose>> buttons{{"New Night", again}};
        if (const auto next = harder()) {
            buttons.front() = {std::string(terms_of(*next).name), [this, next] {
                                   return replace(
                                       night_play(night_kind(*next, night_.settings().is_untimed)));
                               }};
        }
        buttons.emplace_back("Copy code", [this] { return copy_code(); });
        buttons.emplace_back("Watch", [this] { return push(go::Watch{replay()}); });
        buttons.emplace_back("Save replay", [this] { return save(); });
        const char* way_out = results_.play.visit ? "Done" : "Park";
        buttons.emplace_back(way_out, pop);
        Rect inside = panel_.inset(viewport.is_upright() ? space::m : space::l, space::m);
        cut_buttons(viewport, inside, std::move(buttons));
        add_key(Action::confirm, "Choose");
        add_key(Action::restart, "New Night", again);
        add_key(Action::statistics, "High scores",
                [this] { return push(go::HighScores{results_.play.listing}); });
        add_key(Action::share, "Share", [this] { return push(share_of(results_)); });
        add_key(Action::back, way_out, pop);
    }

    Transition copy_code() {
        const std::string code = results_.play.code();
        news_ = fmt::format("{} {}. It gives a friend the same Night.",
                            copy_to_clipboard(code) ? "Copied" : "The code is", code);
        return {};
    }

    Transition save() {
        news_ = export_replay(player_, *replay());
        return {};
    }

    [[nodiscard]] std::shared_ptr<const Replay> replay() const {
        return std::make_shared<const Replay>(
            replay_of(*results_.result.play, player_.name()).value());
    }

    static void draw_fact(Canvas& canvas, Rect row, std::string_view label,
                          std::string_view words) {
        const Theme& theme = canvas.theme();
        draw_text(canvas, label,
                  row.cut_left(canvas.viewport().roomy(
                                   std::max(row.w * 0.14F, extent::fingertip + space::s)),
                               space::s),
                  {type::body, theme.brand, Align::left});
        draw_paragraph(canvas, words.empty() ? "None" : words, row,
                       {type::body, theme.text, Align::left});
    }

    /// The last visit that was made to it, if any was.
    void draw_step(Canvas& canvas, Rect box, int step) const {
        const Theme& theme = canvas.theme();
        canvas.box(box, radius::control, theme.sunken);
        Rect rest = box.inset(space::s, space::xs);
        const auto visit = std::ranges::find(night_.route().rbegin(), night_.route().rend(), step,
                                             &Night::Visit::step);
        const NightRule* boss = night_.map()[step].front().boss;
        const bool is_upright = canvas.viewport().is_upright();
        const Rect icon = rest.cut_left(is_upright ? type::label : type::heading, space::s);
        if (visit == night_.route().rend()) {
            draw_text(canvas, boss != nullptr ? Phrase(boss->name) : phrase("Booth {}", step + 1),
                      rest, {type::caption, theme.muted, Align::left});
            return;
        }
        const NightBooth& booth = *visit->booth;
        canvas.disc(icon.center(), icon.w / 2, theme.accent(attraction_of(*booth.game).accent));
        (visit->is_cleared ? draw_tick : draw_cross)(canvas, icon.center(), icon.w / 2, theme.ink);
        draw_text(canvas, format_short_time(std::chrono::floor<std::chrono::seconds>(visit->taken)),
                  rest.cut_right(rest.w * (is_upright ? 0.26F : 0.2F), space::xs),
                  {type::caption, theme.text, Align::right});
        if (!canvas.viewport().has_large_text() && !is_upright) {
            Phrase detail = boss != nullptr ? boss->name : booth.board->name;
            if (visit->has_twist) {
                detail.add(", {}", booth.twist->name);
            }
            draw_text(canvas, detail, rest.cut_bottom(rest.h * 0.45F),
                      {type::caption, theme.muted, Align::left});
        }
        draw_text(canvas, booth.game->name, rest, {type::body, theme.text, Align::left});
    }

    go::Results results_;
    PlayerData player_;
    Instant shown_at_;
    const Night& night_; ///< In the play that `results_` holds.
    std::string charms_;
    std::string best_moment_;
    std::string standing_;
    Result<std::string> news_;
    Rect panel_;
};

} // namespace

ScenePtr night_summary(go::Results results, PlayerData player, Instant now) {
    return std::make_unique<NightSummary>(std::move(results), std::move(player), now);
}

} // namespace wonderland
