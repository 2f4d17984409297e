#include "engine/base/text.hpp"
#include "engine/rewards/prizes.hpp"
#include "scenes/layout.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/rewards/pictures.hpp"
#include "scenes/rewards/scenes.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/outfit.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {
namespace {

constexpr float road_share = 0.46F;
constexpr float preview_share = 0.27F;
constexpr float rules_share = 0.6F;
constexpr float achievement_height = 76;
constexpr float tab_height = 42;
constexpr float shelf_gap = 12;
constexpr Size usual_achievements{4, 3};
constexpr Size large_achievements{3, 2};
constexpr int preview_sparks = 9;

enum class Shelf { hats, skins, trails };

struct ShelfOfPrizes {
    Shelf shelf;
    std::string_view label;
    std::span<const Prize> prizes;
    std::string Preferences::* chosen;
    int Outfit::* worn;
};

constexpr std::array<ShelfOfPrizes, 3> shelves{{
    {Shelf::hats, "Hats for Wacky", hat_prizes, &Preferences::hat, &Outfit::hat},
    {Shelf::skins, "Board skins", skin_prizes, &Preferences::skin, &Outfit::skin},
    {Shelf::trails, "Trails", trail_prizes, &Preferences::trail, &Outfit::trail},
}};

Route route_to(const Achievement& achievement) {
    using Venue = Achievement::Venue;
    switch (achievement.venue) {
    case Venue::levels:
        return go::Levels{achievement.game};
    case Venue::free_play:
        return go::FreePlay{achievement.game};
    case Venue::night:
        return go::Night{};
    case Venue::daily:
        return go::Daily{};
    case Venue::speedrun:
        return go::Speedrun{};
    case Venue::statistics:
        return go::Statistics{};
    case Venue::workshop:
        break;
    }
    return go::WorkshopMenu{};
}

class PrizesScene final : public MenuScene {
public:
    PrizesScene(std::function<Rewards()> count, Preferences& preferences)
        : count_(std::move(count)), preferences_(preferences) {
        reveal();
    }

    [[nodiscard]] std::string_view name() const override { return "Prizes"; }

    void reveal() override {
        rewards_ = count_();
        std::ranges::stable_sort(rewards_.achievements, {}, &Achievement::is_won);
        const Prize* next = next_prize(stars());
        coming_ = next != nullptr ? fmt::format("Next: the {}, in {}", next->name,
                                                plural(next->stars - stars(), "more star"))
                                  : "You have won every prize";
    }

    void draw(Canvas& canvas, Instant now) const override {
        draw_heading(canvas, heading_, name(), coming_, canvas.theme().brand);
        draw_road(canvas);
        if (page_ == Page::prizes) {
            draw_preview(canvas, now);
            const bool has_labels = is_upright_ || !canvas.viewport().has_large_text();
            for (int index = 0; index < pager_.shown(); ++index) {
                draw_panel(canvas, body_.row(index, pager_.shown(), shelf_gap),
                           has_labels ? shelves[pager_.first() + index].label : "");
            }
        } else if (page_ == Page::stars && is_upright_) {
            pager_.page == 0 ? draw_star_rules(canvas, body_)
                             : draw_star_places(canvas, body_, rewards_.stars);
        } else if (page_ == Page::stars) {
            Rect rest = body_;
            draw_star_rules(canvas, rest.cut_left(rest.w * rules_share, space::m));
            draw_star_places(canvas, rest, rewards_.stars);
        }
        draw_menu(canvas, now);
    }

private:
    enum class Page { prizes, achievements, stars };

    struct Tile {
        const ShelfOfPrizes* shelf = nullptr;
        int place = 0;

        [[nodiscard]] const Prize& prize() const { return shelf->prizes[place]; }
    };

    [[nodiscard]] int stars() const { return rewards_.stars.total; }
    [[nodiscard]] bool is_worn(Tile tile) const {
        return place_of_prize(tile.shelf->prizes, preferences_.*tile.shelf->chosen) == tile.place;
    }
    [[nodiscard]] const Tile* focused_tile() const {
        const int index = menu().focus() - first_item_;
        return index >= 0 && index < count_of(tiles_) ? &tiles_[index] : nullptr;
    }

    void lay_out(const Viewport& viewport) override {
        body_ = viewport.stage();
        body_.cut_bottom(space::s);
        is_upright_ = viewport.is_upright();
        if (is_upright_) {
            heading_ = body_.cut_top(type::title + type::body + space::s, space::xs);
            road_ = body_.cut_top(viewport.control(), space::s);
        } else {
            heading_ = body_.cut_top(viewport.roomy(type::title + type::body + space::m), space::m);
            road_ = heading_.cut_right(heading_.w * road_share, space::l);
        }
        first_item_ =
            add_tabs(body_.cut_top(viewport.pressable(viewport.roomy(tab_height)), gap()));

        tiles_.clear();
        if (page_ == Page::prizes) {
            add_pages(viewport, count_of(shelves), is_upright_ ? 1 : count_of(shelves));
            add_prizes(viewport);
        } else if (page_ == Page::achievements) {
            add_achievements(viewport);
        } else {
            add_pages(viewport, 2, is_upright_ ? 1 : 2);
        }
        const bool is_on_item = menu().focus() >= first_item_;
        const char* use = page_ == Page::prizes ? "Use it" : "Go there";
        add_key(Action::confirm, is_on_item ? use : "Choose");
        add_key(Action::back, "Back", pop);
    }

    [[nodiscard]] float gap() const { return is_upright_ ? space::s : space::m; }

    /// Gives how many boxes that took.
    int add_tabs(Rect row) {
        const std::array labels{std::string("Prizes"),
                                fmt::format("Achievements: {} of {}", rewards_.achievements_won(),
                                            rewards_.achievements.size()),
                                std::string("Earning stars")};
        const bool has_ending = stars() >= stars_for_ending;
        const int count = count_of(labels) + (has_ending && !is_upright_ ? 1 : 0);
        for (int index = 0; index < count_of(labels); ++index) {
            const auto page = static_cast<Page>(index);
            const auto open = [this, page] {
                page_ = page;
                pager_.page = 0;
                return Transition{};
            };
            add_button(row.column(index, count, gap()), labels[index], open,
                       page == page_ ? Emphasis::primary : Emphasis::plain);
        }
        if (has_ending && is_upright_) {
            add_key(Action::new_board, "The Grand Finale", opens<go::Finale>);
        } else if (has_ending) {
            add_button(row.column(count - 1, count, space::m), "The Grand Finale",
                       opens<go::Finale>);
        }
        return count;
    }

    void add_prizes(const Viewport& viewport) {
        preview_ = is_upright_ ? body_.cut_top(body_.h * 0.36F, space::s)
                               : body_.cut_left(body_.w * preview_share, space::m);
        const int rows = is_upright_ ? 2 : 1;
        for (int index = 0; index < pager_.shown(); ++index) {
            const ShelfOfPrizes& shelf = shelves[pager_.first() + index];
            Rect area = body_.row(index, pager_.shown(), shelf_gap).inset(shelf_gap);
            // With large text the pictures need the room of the label, and Wacky names each.
            area.cut_top(viewport.has_large_text() && !is_upright_
                             ? 0
                             : viewport.line(type::caption) + space::xs);
            const int columns = (count_of(shelf.prizes) + rows - 1) / rows;
            for (int place = 0; place < count_of(shelf.prizes); ++place) {
                const Tile tile = tiles_.emplace_back(Tile{&shelf, place});
                add(area.row(place / columns, rows, space::s)
                        .column(place % columns, columns, space::s),
                    std::bind_front(&PrizesScene::draw_tile, this, tile),
                    std::bind_front(&PrizesScene::wear, this, tile));
            }
        }
    }

    Transition wear(Tile tile) {
        const bool is_won = stars() >= tile.prize().stars;
        if (is_won) {
            preferences_.*tile.shelf->chosen = tile.prize().id;
        }
        cue({is_won ? Sound::star : Sound::miss});
        return {};
    }

    /// Cuts room for two buttons that turn the page, if there is more than one.
    void add_pages(const Viewport& viewport, int count, int per_page) {
        pager_.count = count;
        pager_.per_page = per_page;
        pager_.turn(0);
        if (pager_.pages() == 1) {
            return;
        }
        const float height = viewport.pressable(tab_height);
        const Rect turners =
            body_.cut_bottom(height, gap()).at_most(is_upright_ ? body_.w : extent::form, height);
        // These come first, so that the focus stays on them whatever the page holds.
        for (const int side : {0, 1}) {
            const auto turn = [this, side] {
                pager_.turn(2 * side - 1);
                return Transition{};
            };
            add_button(turners.column(side, 2, space::m),
                       side == 0 ? "Previous" : "More " + pager_.place(), turn);
            ++first_item_;
        }
    }

    void add_achievements(const Viewport& viewport) {
        Size grid = viewport.has_large_text() ? large_achievements : usual_achievements;
        if (is_upright_) {
            const Rect room = body_.inset(0, (extent::fingertip + gap()) / 2);
            grid = {rows_that_fit(room, viewport.roomy(achievement_height), shelf_gap), 1};
        }
        add_pages(viewport, count_of(rewards_.achievements), grid.area());
        for (int index = 0; index < pager_.shown(); ++index) {
            const auto [row, col] = grid.cell_at(index);
            const Achievement achievement = rewards_.achievements[pager_.first() + index];
            add(
                body_.row(row, grid.rows, shelf_gap).column(col, grid.cols, shelf_gap),
                [=](Canvas& canvas, Rect box, bool focused, Instant) {
                    draw_achievement(canvas, box, achievement, focused);
                },
                [=] { return push(route_to(achievement)); });
        }
    }

    void turn_page(int by) override { pager_.turn(by); }

    void draw_road(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        draw_panel(canvas, road_);
        Rect rest = road_.inset(space::m, space::s);
        draw_road_to_ending(canvas, rest.cut_bottom(space::l), stars());
        draw_star_count(canvas, rest.cut_left(rest.w * 0.27F, space::s), phrase("{}", stars()),
                        type::heading);
        draw_text(canvas,
                  stars() < stars_for_ending
                      ? phrase("Reach {} for the Grand Finale", stars_for_ending)
                      : "You have lit up the park!",
                  rest, {type::body, theme.muted, Align::right});
    }

    void draw_tile(Tile tile, Canvas& canvas, Rect box, bool focused, Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        const bool is_won = stars() >= tile.prize().stars;
        draw_card(canvas, box, radius::control, is_won ? theme.raised : theme.sunken, focused);
        Rect picture = box.inset(space::xs);
        const Rect label = picture.cut_bottom(canvas.viewport().roomy(type::label));
        if (tile.shelf->shelf == Shelf::hats) {
            const float side = std::min(picture.w * 1.15F, picture.h * 2);
            draw_hat(canvas, Rect::around(picture.center() + Point{0, side / 4}, side, side),
                     tile.place);
        } else if (tile.shelf->shelf == Shelf::skins) {
            draw_skin_sample(canvas, picture.inset(shelf_gap), tile.place, false);
        } else if (tile.place > 0) {
            draw_trail_sample(canvas, picture.inset(space::s), tile.place, 4);
        } else {
            draw_cross(canvas, picture.center(), space::l, theme.muted);
        }
        if (is_worn(tile)) {
            canvas.box(label, radius::key, theme.highlight());
            draw_text(canvas, "In use", label.inset(space::hair), {type::caption, theme.ink});
        } else if (is_won) {
            draw_text(canvas, "Won", label, {type::caption, theme.text});
        } else {
            draw_star_count(canvas, label, phrase("{}", tile.prize().stars), type::caption);
        }
    }

    [[nodiscard]] Phrase words_on(const Tile* tile, bool reduced_motion) const {
        if (tile == nullptr) {
            return "Stars win prizes. Pick one, and I'll try it on!";
        }
        const auto& [id, title, price] = tile->prize();
        if (price > stars()) {
            return phrase("{}: {} more to go!", title, price - stars());
        }
        if (reduced_motion && tile->shelf->shelf == Shelf::trails) {
            return phrase("{}. Reduced motion hides trails.", title);
        }
        return phrase("{}: {}", title, is_worn(*tile) ? "in use." : "it's yours!");
    }

    /// What is in use, with the prize that has the focus tried on.
    void draw_preview(Canvas& canvas, Instant now) const {
        Outfit outfit = canvas.viewport().outfit;
        const Tile* tile = focused_tile();
        if (tile != nullptr) {
            outfit.*tile->shelf->worn = tile->place;
        }
        draw_panel(canvas, preview_);
        Rect rest = preview_.inset(space::m);
        // Upright, Wacky stands beside the rest.
        const float beside = std::min(rest.h, rest.w / 3);
        const Rect stand =
            is_upright_ ? rest.cut_left(beside, space::s).at_most(beside, beside) : Rect{};
        draw_skin_sample(canvas,
                         rest.cut_bottom(rest.h * (is_upright_ ? 0.25F : 0.18F), space::s)
                             .inset(space::s, space::xs),
                         outfit.skin, !is_upright_);
        draw_trail_sample(canvas, rest.cut_bottom(is_upright_ ? space::l : space::xl), outfit.trail,
                          preview_sparks, canvas.motion(now - menu().moved_at(), duration::remark));
        const float side = std::min(rest.w, rest.h * 0.66F);
        draw_wacky(
            canvas, is_upright_ ? stand : rest.cut_bottom(side, space::s).at_most(side, side),
            tile != nullptr && tile->prize().stars > stars() ? Mood::wow : Mood::cheer, outfit.hat);
        draw_bubble(canvas, rest, words_on(tile, canvas.viewport().reduced_motion));
    }

    std::function<Rewards()> count_;
    Preferences& preferences_;
    Rewards rewards_; ///< With the achievements yet to win first.
    std::string coming_;

    bool is_upright_ = false;
    Page page_ = Page::prizes;
    Pager pager_;        ///< Through the shelves, the achievements or the two parts of the guide.
    int first_item_ = 0; ///< The menu's first box that is a prize or an achievement.
    std::vector<Tile> tiles_;
    Rect heading_;
    Rect road_;
    Rect preview_;
    Rect body_;
};

} // namespace

ScenePtr prizes_scene(std::function<Rewards()> count, Preferences& preferences) {
    return std::make_unique<PrizesScene>(std::move(count), preferences);
}

} // namespace wonderland
