#include "games/registry.hpp"
#include "scenes/layout.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/replay_export.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/pager.hpp"

#include <fmt/chrono.h>

namespace wonderland {
namespace {

constexpr Point widest_stage{1160, extent::tallest};
constexpr float side_width = 240;
constexpr float side_share = 0.24F;
constexpr float save_width = 84;
constexpr int usual_rows = HighScores::places + 1;
constexpr int large_rows = 6;
constexpr std::array podium{Medal::gold, Medal::silver, Medal::bronze};

/// Shares of a row.
namespace column {
constexpr float place = 0.08F;
constexpr float mark = 0.15F;
constexpr float score = 0.19F;
constexpr float date = 0.22F;
} // namespace column

Phrase local_day(WallTime time) {
    return phrase("{:%Y-%m-%d}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

/// The nearest step up from the viewer's latest play.
std::string challenge_of(std::vector<HighScore> scores) {
    std::erase_if(scores, [](const HighScore& entry) { return entry.place == 0; });
    if (scores.empty() || scores.front().score == 0) {
        return "The top place is there for the taking!";
    }
    const auto latest = std::ranges::find(scores, true, &HighScore::is_latest);
    if (latest == scores.end()) {
        return fmt::format("{} is the score to beat. Your turn!", scores.front().score);
    }
    if (latest == scores.begin()) {
        return "Top of the table! Can you go higher still?";
    }
    const HighScore& above = *std::prev(latest);
    return fmt::format("{} more would have taken place {}.", above.score - latest->score + 1,
                       std::ranges::find(scores, above.score, &HighScore::score)->place);
}

class HighScoresScene final : public MenuScene {
public:
    HighScoresScene(Listing listing, PlayerData player)
        : listing_(std::move(listing)), player_(std::move(player)),
          accent_(attraction_of(*listing_.level->game).accent) {
        reveal();
    }

    [[nodiscard]] std::string_view name() const override { return "High scores"; }
    [[nodiscard]] const Game* game() const override { return listing_.level->game; }

    void reveal() override {
        scores_ = player_.high_scores().table(listing_.content_id, player_.id());
        pager_.count = count_of(scores_);
        challenge_ = challenge_of(scores_);
        news_ = scores_.empty()
                    ? ""
                    : "Choose a play to watch it, or save its replay as a file to share.";
    }

    void draw(Canvas& canvas, Instant now) const override {
        draw_heading(canvas, heading_, listing_.title, "High scores on this machine",
                     canvas.theme().brand);
        draw_panel(canvas, panel_);
        if (scores_.empty()) {
            draw_paragraph(canvas, "Nobody has a score here yet.", panel_.inset(space::l),
                           {type::label, canvas.theme().muted});
        }
        draw_menu(canvas, now);
        draw_news(canvas, news_box_, news_);
        draw_host(canvas, host_, Mood::wink, challenge_);
    }

private:
    void lay_out(const Viewport& viewport) override {
        panel_ = viewport.stage().at_most(viewport.roomy(widest_stage.x), widest_stage.y);
        panel_.cut_bottom(space::xs);
        const bool is_upright = viewport.is_upright();
        host_ = cut_host(viewport, panel_,
                         {std::min(viewport.roomy(side_width), panel_.w * side_share), panel_.h},
                         space::l);
        heading_ = cut_heading(viewport, panel_);
        Rect buttons = is_upright ? panel_.cut_bottom(viewport.control(), space::s) : Rect{};
        host_.cut_top(std::max(panel_.y - host_.y, 0.0F));
        Rect table = panel_.inset(is_upright ? space::s : space::m, space::m - space::xs);
        news_box_ = table.cut_bottom(viewport.roomy(2 * type::caption + space::s), space::xs);

        constexpr float gap = space::xs + space::hair;
        const int wide_rows = viewport.has_large_text() ? large_rows : usual_rows;
        const int per_page = is_upright ? rows_that_fit(table, viewport.control(), gap) : wide_rows;
        if (std::exchange(pager_.per_page, per_page) != per_page) {
            const auto latest = std::ranges::find(scores_, true, &HighScore::is_latest);
            pager_.turn_to(latest != scores_.end() ? static_cast<int>(latest - scores_.begin())
                                                   : 0);
        }
        const auto play = [this] { return replace(go::Play{listing_}); };
        const Rect more =
            is_upright && pager_.pages() > 1 ? buttons.cut_right(buttons.w / 2, space::s) : Rect{};
        add_button(is_upright ? buttons : host_.cut_top(viewport.control(), space::m), "Play", play,
                   Emphasis::primary);
        if (pager_.pages() > 1) {
            add_button(is_upright ? more : host_.cut_top(extent::control, space::m),
                       "More " + pager_.place(), [this] {
                           pager_.turn(1);
                           return Transition{};
                       });
        }
        const int slots = std::max(std::min(per_page, HighScores::places), pager_.shown());
        bool is_on_row = false;
        for (int slot = 0; slot < pager_.shown(); ++slot) {
            const HighScore& entry = scores_[pager_.first() + slot];
            Rect line = table.row(slot, slots, gap);
            const Rect button = line.cut_right(
                is_upright ? viewport.control() : viewport.roomy(save_width), space::s);
            const int row = add(line, std::bind_front(&HighScoresScene::draw_row, this, entry),
                                [&] { return watch(entry); });
            add(button, draw_save_button, [&] { return save(entry); });
            is_on_row = is_on_row || row == menu().focus();
        }
        add_key(Action::confirm, is_on_row ? "Watch" : "Choose");
        add_key(Action::restart, "Play", play);
        add_key(Action::back, "Back", pop);
    }

    void turn_page(int by) override { pager_.turn(by); }

    Transition watch(const HighScore& entry) {
        auto replay = replay_in(entry);
        news_ = replay ? news_ : tl::unexpected(replay.error());
        return replay ? push(go::Watch{std::make_shared<const Replay>(std::move(*replay))})
                      : Transition{};
    }

    Transition save(const HighScore& entry) {
        news_ = replay_in(entry).and_then(std::bind_front(export_replay, player_));
        return {};
    }

    [[nodiscard]] Result<Replay> replay_in(const HighScore& entry) const {
        if (entry.place == 0) {
            return failure("That score was imported, and no replay bears it out. Only you see it.");
        }
        Diagnostics diagnostics;
        if (auto replay = read_replay(player_.high_scores().replay_text(entry.play), diagnostics)) {
            return std::move(*replay);
        }
        return failure("That replay can't be played: {}", diagnostics.first_error().message);
    }

    static void draw_save_button(Canvas& canvas, Rect box, bool focused, Instant /*now*/) {
        draw_button(canvas, box, "", Emphasis::plain, focused);
        draw_text(canvas, "Save", box.inset(space::s, space::hair),
                  {type::caption, canvas.theme().text});
    }

    void draw_row(const HighScore& entry, Canvas& canvas, Rect box, bool focused,
                  Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        const Color color = entry.is_latest ? theme.ink : theme.text;
        if (entry.is_latest) {
            draw_card(canvas, box, radius::control, theme.accent(accent_), focused);
        } else {
            draw_button(canvas, box, "", Emphasis::plain, focused);
        }
        Rect rest = box.inset(space::s, space::hair);
        // Upright, the date and the mark are on a second line, so the rest has more of the first.
        const bool has_two_lines = canvas.viewport().is_upright();
        const float width = rest.w * (has_two_lines ? 1.4F : 1);
        const Rect place = rest.cut_left(width * column::place, space::s);
        if (entry.place == 0) {
            draw_text(canvas, "–", place, {type::body, color});
        } else if (entry.place <= count_of(podium) && entry.score > 0) {
            draw_medal(canvas, place.center(), std::min(place.w, place.h), podium[entry.place - 1]);
        } else {
            draw_text(canvas, std::to_string(entry.place), place, {type::body, color});
        }
        Rect second_line = has_two_lines ? rest.cut_bottom(rest.h * 0.42F) : Rect{};
        draw_text(canvas, local_day(entry.finished),
                  has_two_lines ? second_line.cut_left(second_line.w / 2)
                                : rest.cut_right(width * column::date, space::s),
                  {type::caption, color, has_two_lines ? Align::left : Align::right});
        draw_text(canvas, std::to_string(entry.score),
                  rest.cut_right(width * column::score, space::s),
                  {type::label, color, Align::right, Face::timer});
        if (entry.is_latest || entry.was_paused || entry.place == 0) {
            constexpr std::array marks{"Unverified", "Paused", "Latest", "Latest, paused"};
            draw_paragraph(
                canvas,
                marks[entry.place == 0 ? 0 : 2 * int{entry.is_latest} + int{entry.was_paused}],
                has_two_lines ? second_line : rest.cut_right(width * column::mark, space::s),
                {type::caption, color, Align::right});
        }
        draw_text(canvas, entry.player, rest, {type::body, color, Align::left});
    }

    Listing listing_;
    PlayerData player_;
    Accent accent_;
    std::vector<HighScore> scores_;
    std::string challenge_;
    Result<std::string> news_;
    Pager pager_;

    Rect heading_;
    Rect panel_;
    Rect news_box_;
    Rect host_;
};

} // namespace

ScenePtr high_scores_scene(Listing listing, PlayerData player) {
    return std::make_unique<HighScoresScene>(std::move(listing), std::move(player));
}

} // namespace wonderland
