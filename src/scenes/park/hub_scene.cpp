#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/speedrun/streak.hpp"
#include "files/bookmark.hpp"
#include "games/registry.hpp"
#include "platform/clock.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/park/booth.hpp"
#include "scenes/park/scenes.hpp"
#include "scenes/park/suggestion.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/pager.hpp"

#include <set>

namespace wonderland {
namespace {

/// The first row of booths is the taller one. With large text they are all alike, and have pages.
constexpr Size usual_booths{3, 4};
constexpr Size large_booths{2, 3};
constexpr float first_row_share = 0.44F;
constexpr int speedrun_place = 2;
constexpr Point player_size{260, 54};
constexpr float card_height = 52;
constexpr float booth_gap = 20;

std::string_view first_character(std::string_view text) {
    return text.empty() ? "" : split_characters(text).front();
}

std::chrono::sys_days utc_today() {
    return std::chrono::floor<std::chrono::days>(wall_time_now());
}

class HubScene final : public MenuScene {
public:
    HubScene(Catalog& catalog, PlayerData player, const Drafts& drafts,
             std::filesystem::path bookmarks)
        : catalog_(catalog), player_(std::move(player)), drafts_(drafts),
          bookmarks_(std::move(bookmarks)), initial_(first_character(player_.name())) {
        reveal();
        wanted_focus_ = suggestion_ && suggestion_->is_under_way ? Focus::suggestion : Focus::same;
    }

    [[nodiscard]] std::string_view name() const override { return "Pick an attraction"; }

    void reveal() override {
        catalog_.refresh();
        read_progress();
    }

    Transition update(Instant /*now*/) override {
        if (catalog_.catch_up() || has_new_levels_) {
            read_progress();
            rearrange();
        } else if (utc_today() != today_) {
            read_daily();
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const bool tells = menu().focus() < pager_.shown() && menu().moved_at() != Instant{};
        draw_heading(canvas, heading_, "Wacky Wonderland",
                     tells ? booths_[pager_.first() + menu().focus()].blurb : name(),
                     canvas.theme().brand);
        draw_menu(canvas, now);
    }

private:
    enum class Focus { same, suggestion, more };

    /// Also adds the game's medals to the count.
    Booth booth_for(const Attraction& attraction, const Scorecard& card) {
        const Game& game = *attraction.game;
        int levels = 0;
        int cleared = 0;
        std::set<std::string_view> counted; // A copy of a level shares its record.
        for (const PackListing* pack : catalog_.packs_of(game)) {
            for (const Listing& listing : pack->levels) {
                if (listing.level && listing.level->puzzle->is_timed() &&
                    counted.insert(listing.content_id).second) {
                    ++levels;
                    cleared += card.record(listing).is_cleared() ? 1 : 0;
                    medals_ += card.medal(listing) != Medal::none ? 1 : 0;
                }
            }
        }
        Booth booth{.name = game.name,
                    .picture = fmt::format("booth-{}", game.id),
                    .sign = split(attraction.sign, " "),
                    .blurb = attraction.blurb,
                    .accent = attraction.accent,
                    .status = std::string(attraction.motto),
                    .route = go::Levels{&game}};
        if (levels > 0) {
            booth.status = cleared > 0 ? fmt::format("{} of {} cleared", cleared, levels)
                                       : plural(levels, "level");
            booth.share_cleared = to_float(cleared) / to_float(levels);
        } else if (const int score = card.best_score(game).value_or(0); score > 0) {
            booth.status = fmt::format("Your best: {}", score);
        }
        return booth;
    }

    void read_progress() {
        const Progress progress = player_.progress();
        const Scorecard card(progress, catalog_);
        has_new_levels_ = false;
        booths_.clear();
        medals_ = 0;
        for (const Attraction* attraction : all_attractions()) {
            booths_.push_back(booth_for(*attraction, card));
        }
        booths_.insert(booths_.begin() + speedrun_place,
                       {"Speedrun", "booth-speedrun", split("3 : 4 1", " "),
                        "Race through whole packs, against your own ghost", Accent::yellow,
                        "Splits and replays", std::nullopt, go::Speedrun{}});
        pager_.count = count_of(booths_);
        has_unsaved_work_ = !drafts_.unsaved().empty();
        suggestion_ = suggest(catalog_, progress, card, Bookmark::list(bookmarks_));
        read_daily();
    }

    void read_daily() {
        today_ = utc_today();
        const auto dates = player_.runs().daily_dates(player_.id());
        daily_is_done_ = dates.contains(today_);
        streak_ = streak_of(dates, today_);
    }

    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        heading_ = stage.cut_top(viewport.roomy(type::title + type::body + space::m),
                                 space::m - space::xs);
        const Rect player = heading_.cut_right(viewport.roomy(player_size.x), space::l)
                                .at_most(extent::widest, viewport.roomy(player_size.y));
        Rect cards = stage.cut_top(card_height * viewport.text_scale, space::l);
        stage.cut_bottom(space::xs);
        add_booths(stage, viewport.has_large_text());

        const auto play_suggestion = [this] {
            return suggestion_
                       ? push(go::Play{.listing = suggestion_->listing, .is_from_hub = true})
                       : push(go::Speedrun{});
        };
        const auto run_daily = [this] {
            return push(
                go::Race{.category = daily_category(today_), .rival = {.is_own_best = true}});
        };
        const Rect more = pager_.pages() > 1 ? cards.cut_right(cards.w / 6, booth_gap) : Rect{};
        const int suggestion =
            add(cards.column(0, 2, booth_gap), std::bind_front(&HubScene::draw_suggestion, this),
                play_suggestion);
        add(cards.column(1, 2, booth_gap), std::bind_front(&HubScene::draw_daily, this), run_daily);
        int last = add(player, std::bind_front(&HubScene::draw_player, this), opens<go::ParkMenu>);
        if (pager_.pages() > 1) {
            last = add_button(more, "More", [this] {
                pager_.turn(1);
                wanted_focus_ = Focus::more;
                return Transition{};
            });
        }
        if (const Focus wanted = std::exchange(wanted_focus_, Focus::same); wanted != Focus::same) {
            menu().set_focus(wanted == Focus::more ? last : suggestion);
        }

        add_key(Action::confirm, "Play");
        add_key(Action::daily, "Daily", run_daily);
        add_key(Action::statistics, "Statistics", opens<go::Statistics>);
        add_key(Action::edit, has_unsaved_work_ ? "Workshop (unsaved work)" : "Workshop",
                opens<go::WorkshopMenu>);
        add_key(Action::back, "Menu", opens<go::ParkMenu>);
    }

    void add_booths(Rect area, bool has_large_text) {
        const Size grid = has_large_text ? large_booths : usual_booths;
        if (std::exchange(pager_.per_page, grid.area()) != grid.area()) {
            pager_.page = 0;
        }
        const Rect first_row = area.cut_top(
            has_large_text ? (area.h - booth_gap) / 2 : area.h * first_row_share, booth_gap);
        for (int index = 0; index < pager_.shown(); ++index) {
            const auto [row, col] = grid.cell_at(index);
            const Booth& booth = booths_[pager_.first() + index];
            const auto draw = [&](Canvas& canvas, Rect box, bool focused, Instant now) {
                draw_booth(canvas, box, booth, focused,
                           focused ? canvas.motion(now - menu().moved_at(), duration::burst) : 0);
            };
            const Rect line = row == 0 ? first_row : area.row(row - 1, grid.rows - 1, booth_gap);
            add(line.column(col, grid.cols, booth_gap), draw, [&] { return push(booth.route); });
        }
    }

    /// The menus that open from here take the levels as they are, so those are kept fresh.
    void follow_focus(const Input& input) override {
        has_new_levels_ = catalog_.poll(input.at) || has_new_levels_;
    }

    void turn_page(int by) override {
        if (pager_.pages() > 1) {
            pager_.turn(by);
            menu().set_focus(0);
        }
    }

    void draw_suggestion(Canvas& canvas, Rect box, bool focused, Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        draw_card(canvas, box, radius::panel, theme.highlight(), focused);
        const Point icon =
            draw_card_words(canvas, box, suggestion_ ? suggestion_->reason : "All cleared",
                            suggestion_ ? phrase("{}, in {}", suggestion_->listing.title,
                                                 suggestion_->listing.level->game->name)
                                        : "Now try a speedrun",
                            theme.ink, theme.ink);
        draw_arrow(canvas, icon, type::label, Direction::right, theme.ink);
    }

    void draw_daily(Canvas& canvas, Rect box, bool focused, Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        draw_card(canvas, box, radius::panel, std::nullopt, focused);
        const Point icon =
            draw_card_words(canvas, box, daily_is_done_ ? "Daily done" : "Today's Daily",
                            streak_ == 0 ? "Start a streak"
                                         : phrase("{} in a row{}", plural(streak_, "day"),
                                                  daily_is_done_ ? "" : ": keep it going"),
                            theme.brand, theme.text);
        daily_is_done_ ? draw_tick(canvas, icon, type::label, theme.good)
                       : draw_star(canvas, icon, type::label, theme.brand);
    }

    /// Gives the place that it leaves for an icon.
    static Point draw_card_words(Canvas& canvas, Rect box, std::string_view lead,
                                 std::string_view rest, Color lead_color, Color rest_color) {
        const Viewport& viewport = canvas.viewport();
        Rect inside = box.inset(space::m, space::xs);
        const Point icon = inside.cut_left(type::label, space::m - space::xs).center();
        const float width = viewport.text_width(lead, type::body);
        const bool is_crowded =
            width + viewport.text_width(rest, type::caption) + space::m > inside.w;
        draw_text(canvas, lead,
                  is_crowded ? inside.cut_top(inside.h * 0.54F) : inside.cut_left(width, space::m),
                  {type::body, lead_color, Align::left});
        draw_text(canvas, rest, inside, {type::caption, rest_color, Align::left});
        return icon;
    }

    void draw_player(Canvas& canvas, Rect box, bool focused, Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        draw_card(canvas, box, box.h, std::nullopt, focused);
        Rect rest = box.inset(space::s);
        const Rect avatar = rest.cut_left(rest.h, space::s);
        canvas.disc(avatar.center(), avatar.h / 2, theme.accent(Accent::teal));
        draw_symbol(canvas, initial_, avatar, theme.ink);
        draw_text(canvas, std::to_string(medals_), rest.cut_right(rest.h),
                  {type::body, theme.text, Align::left});
        draw_star(canvas, rest.cut_right(type::heading, space::xs).center(), type::label,
                  theme.brand);
        draw_text(canvas, player_.name(), rest, {type::body, theme.text, Align::left});
    }

    Catalog& catalog_;
    PlayerData player_;
    const Drafts& drafts_;
    std::filesystem::path bookmarks_;
    std::string initial_; ///< Of the player's name.

    std::vector<Booth> booths_;
    int medals_ = 0;
    bool has_new_levels_ = false;
    bool has_unsaved_work_ = false;
    std::optional<Suggestion> suggestion_;
    std::chrono::sys_days today_;
    bool daily_is_done_ = false;
    int streak_ = 0;

    Rect heading_;
    Pager pager_;
    Focus wanted_focus_ = Focus::same;
};

} // namespace

ScenePtr hub_scene(Catalog& catalog, PlayerData player, const Drafts& drafts,
                   std::filesystem::path bookmarks) {
    return std::make_unique<HubScene>(catalog, std::move(player), drafts, std::move(bookmarks));
}

} // namespace wonderland
