#include "games/registry.hpp"
#include "scenes/layout.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/rewards/pack_progress.hpp"
#include "scenes/rewards/pictures.hpp"
#include "scenes/rewards/scenes.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Point finale_size{950, 560};
constexpr Point finale_host{240, 380};
constexpr float finale_awning = 36;
constexpr float largest_medal = 84;
/// Of a larger pack, only the counts are shown.
constexpr int most_medals_shown = 24;
constexpr Millis medal_parade{900};
constexpr int finale_confetti = 60;

class FinaleScene final : public MenuScene {
public:
    FinaleScene(const go::Finale& finale, const Catalog& catalog, const Scorecard& card,
                Preferences& preferences, Instant now)
        : game_(*finale.game), preferences_(preferences), shown_at_(now) {
        auto packs = catalog.packs_of(game_);
        // The packs after this one are looked at first for a level to go on with.
        std::ranges::rotate(packs, std::ranges::find(packs, finale.pack, &PackListing::folder));
        for (const PackListing* pack : packs) {
            if (pack->folder == finale.pack) {
                read(*pack, deeds_of(*pack, catalog, card));
            } else if (const Listing* gap = first_gap(*pack, card); gap != nullptr && !next_) {
                next_ = *gap;
                words_ = fmt::format("What a show! Next up: {}.", pack->info.title);
            }
        }
        cue({Sound::finale, 1});
    }

    [[nodiscard]] std::string_view name() const override { return "Pack complete"; }
    [[nodiscard]] const Game* game() const override { return &game_; }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        const Viewport& viewport = canvas.viewport();
        Rect rest = panel_;
        draw_panel(canvas, rest);
        draw_awning(canvas, rest.cut_top(finale_awning), theme.accent(attraction_of(game_).accent));
        rest = rest.inset(space::l, space::m);
        rest.h = menu().box(0).y - space::m - rest.y;
        draw_text(canvas, title_, rest.cut_top(viewport.line(type::label)),
                  {type::label, theme.muted});
        draw_text(canvas, "Pack complete!", rest.cut_top(type::title + space::m),
                  {type::title, theme.brand});
        draw_paragraph(canvas, counts_, rest.cut_bottom(viewport.line(type::label)),
                       {type::body, theme.muted});
        const Rect figures = rest.cut_bottom(viewport.roomy(type::title + space::s), space::s);
        draw_star_count(canvas, figures.column(0, time_.empty() ? 1 : 2, space::m), stars_,
                        type::heading);
        draw_text(canvas, time_, figures.column(1, 2, space::m), {type::heading, theme.text});
        draw_medals(canvas, rest, now - shown_at_);
        draw_menu(canvas, now);
        draw_host(canvas, host_, Mood::cheer, words_, progress(now - shown_at_, duration::easy));
        for (int burst = 0; burst < 3; ++burst) {
            draw_burst(canvas, panel_.at(0.1F + 0.4F * to_float(burst), 0.3F), panel_.w / 2,
                       progress(now - shown_at_ - burst * duration::quick, duration::remark),
                       finale_confetti);
        }
    }

private:
    struct Mark {
        Medal medal = Medal::none;
        int stars = 0;
    };

    void read(const PackListing& pack, const PackDeeds& deeds) {
        title_ = pack.info.title;
        int stars = 0;
        int most = 0;
        Millis total{0};
        bool has_times = !preferences_.relaxed;
        for (const LevelDeed& deed : deeds.levels) {
            marks_.push_back({deed.medal, deed.stars()});
            stars += deed.stars();
            most += deed.most_stars();
            const Record& record = *deed.record;
            const auto time = record.best_time ? record.best_time : record.best_assisted_time;
            has_times = has_times && time && deed.level->puzzle->is_timed();
            total += time.value_or(Millis{0});
        }
        stars_ = fmt::format("{} of {}", stars, most);
        time_ = has_times ? format_time(total) + " in all" : "";
        const auto count = [&](Medal medal) {
            return std::ranges::count(marks_, medal, &Mark::medal);
        };
        counts_ = count(Medal::none) == count_of(marks_)
                      ? fmt::format("All {} levels done", marks_.size())
                      : fmt::format("{} gold, {} silver and {} bronze", count(Medal::gold),
                                    count(Medal::silver), count(Medal::bronze));
        if (!pack.categories.empty() && pack.categories.front().kind() == Category::Kind::pack) {
            category_ = pack.categories.front().id();
        }
    }

    void lay_out(const Viewport& viewport) override {
        panel_ = centered_area(viewport, finale_size);
        host_ = cut_host(viewport, panel_, finale_host, space::l);

        std::vector<std::pair<std::string, Choose>> buttons;
        if (next_) {
            buttons.emplace_back("Next pack", [this] { return replace(go::Play{*next_}); });
        }
        buttons.emplace_back("Free play", [this] { return push(go::FreePlay{&game_}); });
        if (!category_.empty()) {
            buttons.emplace_back("Speedrun it", [this] {
                preferences_.category = category_;
                return replace(go::Speedrun{});
            });
        }
        buttons.emplace_back("Prizes", opens<go::Prizes>);
        Rect inside = panel_.inset(viewport.is_upright() ? space::m : space::l);
        cut_buttons(viewport, inside, std::move(buttons));
        add_key(Action::confirm, "Choose");
        add_key(Action::back, "Back", pop);
    }

    /// They pop up one after another, each over its level's stars.
    void draw_medals(Canvas& canvas, Rect box, Millis elapsed) const {
        const Theme& theme = canvas.theme();
        const int count = std::min(count_of(marks_), most_medals_shown);
        const int to_a_row = most_medals_shown / (canvas.viewport().is_upright() ? 6 : 3);
        const int rows =
            std::clamp((count + to_a_row - 1) / to_a_row, 1, box.h > box.w / 2 ? 3 : 2);
        const int cols = std::max((count + rows - 1) / rows, 1);
        const float size = std::min(
            {largest_medal, box.w / to_float(cols) - space::s, box.h / to_float(rows) / 1.5F});
        box = box.at_most((size + space::l) * to_float(cols), size * 1.5F * to_float(rows));
        for (int index = 0; index < count; ++index) {
            const Rect slot = box.row(index / cols, rows, 0).column(index % cols, cols, 0);
            const auto [medal, stars] = marks_[index];
            const float zoom =
                overshoot(canvas.motion(elapsed - medal_parade * index / count, duration::easy));
            const Point center = slot.at(0.5F, 0.36F);
            if (medal != Medal::none) {
                draw_medal(canvas, center, size, medal, zoom);
            } else {
                canvas.disc(center, size * 0.4F * zoom, theme.good);
                draw_tick(canvas, center, size * 0.42F * zoom, theme.on(theme.good));
            }
            for (int star = 0; star < stars; ++star) {
                const float aside = (to_float(star) - to_float(stars - 1) / 2) * size * 0.3F;
                draw_star(canvas, slot.at(0.5F, 0.86F) + Point{aside, 0}, size * 0.27F * zoom,
                          theme.brand);
            }
        }
    }

    const Game& game_;
    Preferences& preferences_;
    Instant shown_at_;
    std::string title_;
    std::vector<Mark> marks_;
    std::string stars_;
    std::string time_; ///< Empty unless every level has a best time to show.
    std::string counts_;
    std::string category_; ///< The id of its speedrun, if it has one.
    std::optional<Listing> next_;
    std::string words_ = "That is every pack here! Free play never runs out.";
    Rect panel_;
    Rect host_;
};

} // namespace

ScenePtr finale_scene(const go::Finale& finale, const Catalog& catalog, const Progress& progress,
                      Preferences& preferences, Instant now) {
    return std::make_unique<FinaleScene>(finale, catalog, Scorecard(progress, catalog), preferences,
                                         now);
}

} // namespace wonderland
