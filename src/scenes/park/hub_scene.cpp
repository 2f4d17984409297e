#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/bookmark.hpp"
#include "games/registry.hpp"
#include "platform/clock.hpp"
#include "platform/exchange.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/park/gate.hpp"
#include "scenes/park/landscape.hpp"
#include "scenes/park/park_layout.hpp"
#include "scenes/park/rides.hpp"
#include "scenes/park/scenes.hpp"
#include "scenes/park/signs.hpp"
#include "scenes/park/suggestion.hpp"
#include "scenes/rewards/stars.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/pager.hpp"

#include <set>

namespace wonderland {
namespace {

constexpr int speedrun_place = 2;

/// A ride, and where it leads.
struct Destination {
    std::string_view id; ///< As `Stars` knows it.
    std::string_view name;
    Ride ride = Ride::big_top;
    Accent accent = Accent::pink;
    Caption caption;
    Route route;
};

std::string_view first_character(std::string_view text) {
    return text.empty() ? "" : split_characters(text).front();
}

/// Midnight falls at the start of one of these in every time zone.
auto quarter_hour_now() {
    return wall_time_now().time_since_epoch() / std::chrono::minutes{15};
}

std::string progress_at(const Attraction& attraction, const Catalog& catalog,
                        const Scorecard& card) {
    int levels = 0;
    int cleared = 0;
    std::set<std::string_view> counted; // A copy of a level shares its record.
    for (const PackListing* pack : catalog.packs_of(*attraction.game)) {
        for (const Listing& listing : pack->levels) {
            if (listing.level && listing.level->puzzle->is_timed() &&
                counted.insert(listing.content_id).second) {
                ++levels;
                cleared += card.record(listing).is_cleared() ? 1 : 0;
            }
        }
    }
    if (levels > 0) {
        return cleared > 0 ? fmt::format("{} of {} cleared", cleared, levels)
                           : plural(levels, "level");
    }
    const int score = card.best_score(*attraction.game).value_or(0);
    return score > 0 ? fmt::format("Your best: {}", score) : std::string(attraction.motto);
}

std::string daily_words(const DailyStatus& daily) {
    const std::string solved = daily.solved > 0
                                   ? fmt::format("{} of {}", daily.solved, daily.puzzles)
                                   : plural(daily.puzzles, "puzzle");
    return daily.streak > 0 ? fmt::format("{}, {}-day streak", solved, daily.streak) : solved;
}

class HubScene final : public MenuScene {
public:
    HubScene(Catalog& catalog, PlayerData player, const Drafts& drafts,
             std::filesystem::path bookmarks)
        : catalog_(catalog), player_(std::move(player)), drafts_(drafts),
          bookmarks_(std::move(bookmarks)), initial_(first_character(player_.name())) {
        reveal();
        wanted_focus_ = suggestion_.is_under_way ? Focus::suggestion : Focus::same;
    }

    [[nodiscard]] std::string_view name() const override { return "Pick an attraction"; }

    void reveal() override {
        catalog_.refresh();
        read_progress();
        clock_.wake();
    }

    Transition update(Instant now) override {
        clock_.advance(now);
        if (catalog_.catch_up() || has_new_levels_ || quarter_hour_now() != read_in_) {
            read_progress();
            rearrange();
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        draw_landscape(canvas, ParkPalette::of(canvas.theme()), landscape_, motion(canvas));
        draw_menu(canvas, now);
        draw_text(canvas, "Wacky Wonderland", layout_.title,
                  {type::title, canvas.theme().brand, Align::left});
        if (layout_.caption.h > 0) {
            draw_caption(canvas, layout_.caption, captions_[menu().focus()]);
        }
    }

private:
    enum class Focus { same, suggestion, more };

    [[nodiscard]] RideMotion motion(const Canvas& canvas) const {
        return canvas.viewport().reduced_motion ? RideMotion{} : clock_.motion();
    }

    void read_progress() {
        const Progress progress = player_.progress();
        const Scorecard card(progress, catalog_);
        has_new_levels_ = false;
        read_in_ = quarter_hour_now();
        destinations_.clear();
        for (const Attraction* attraction : all_attractions()) {
            const Game& game = *attraction->game;
            destinations_.push_back({game.id,
                                     game.name,
                                     attraction->ride,
                                     attraction->accent,
                                     {fmt::format("booth-{}", game.id), attraction->blurb,
                                      progress_at(*attraction, catalog_, card)},
                                     go::Levels{&game}});
        }
        destinations_.insert(
            destinations_.begin() + speedrun_place,
            {"speedrun",
             "Speedrun",
             Ride::coaster,
             Accent::yellow,
             {"booth-speedrun", "Race through whole packs", "Rivals, splits and replays"},
             go::Speedrun{}});
        pager_.count = count_of(destinations_);
        has_unsaved_work_ = !drafts_.unsaved().empty();
        stars_ = count_stars(player_, catalog_, card);
        status_ = {Bookmark::list(bookmarks_), night_status(progress, bookmarks_),
                   daily_status(progress)};
        suggestion_ = suggest(catalog_, progress, card, status_);
    }

    int add_place(Rect box, Caption caption, Draw draw, Choose choose) {
        captions_.push_back(std::move(caption));
        return add(box, std::move(draw), std::move(choose));
    }

    void lay_out(const Viewport& viewport) override {
        layout_ = ParkLayout::of(viewport, pager_.count);
        if (std::exchange(pager_.per_page, count_of(layout_.rides)) != count_of(layout_.rides)) {
            pager_.page = 0;
        }
        captions_.clear();
        lay_out_landscape(viewport);
        for (int index = 0; index < pager_.shown(); ++index) {
            add_ride(layout_.rides[index], destinations_[pager_.first() + index]);
        }
        const int suggestion = add_place(
            layout_.next_step, {"", "The yellow card always has a next step"},
            [this](Canvas& canvas, Rect box, bool focused, Instant) {
                draw_next_step(canvas, box, suggestion_.reason, suggestion_.detail, focused);
            },
            [this] { return push(suggestion_.route); });
        add_modes();
        add_corner();
        if (const Focus wanted = std::exchange(wanted_focus_, Focus::same); wanted != Focus::same) {
            menu().set_focus(wanted == Focus::more ? count_of(captions_) - 1 : suggestion);
        }
        last_focus_ = menu().focus();

        add_key(Action::confirm, "Play");
        add_key(Action::new_board, "Night", opens<go::Night>);
        add_key(Action::daily, "Daily", opens<go::Daily>);
        add_key(Action::statistics, "Statistics", opens<go::Statistics>);
        add_key(Action::edit, has_unsaved_work_ ? "Workshop (unsaved work)" : "Workshop",
                opens<go::WorkshopMenu>);
        add_key(Action::open_file, can_reach_files() ? "" : "Open a file");
        add_key(Action::back, "Menu", opens<go::ParkMenu>);
    }

    void lay_out_landscape(const Viewport& viewport) {
        const Rect back = layout_.rides.front();
        const Rect front = *std::ranges::upper_bound(layout_.rides, back.y, {}, &Rect::y);
        landscape_ = {.sky_from = back.y,
                      .far_shore = back.bottom() - sign_height(viewport),
                      .near_shore = front.bottom() - sign_height(viewport),
                      .gate = layout_.gate,
                      .fireworks = status_.night.won};
        for (int index = 0; index < pager_.shown(); ++index) {
            const Rect box = layout_.rides[index];
            const Destination& place = destinations_[pager_.first() + index];
            if (box.y == back.y) {
                landscape_.far_rides.push_back(
                    {box.center().x, place.accent, stars_.light_at(place.id)});
            } else if (box.y == front.y) {
                landscape_.lamps.push_back(box.x < layout_.gate.x ? box.right() : box.x);
            }
        }
    }

    void add_ride(Rect box, const Destination& place) {
        const auto draw = [this, &place, stars = stars_.at(place.id),
                           light = stars_.light_at(place.id)](Canvas& canvas, Rect plot,
                                                              bool focused, Instant) {
            const Color accent = canvas.theme().accent(place.accent);
            const Rect sign = plot.cut_bottom(sign_height(canvas.viewport()), space::hair);
            draw_ride(canvas, ParkPalette::of(canvas.theme()), place.ride, plot,
                      {accent, light, focused, motion(canvas)});
            draw_sign(canvas,
                      sign.inset(canvas.viewport().is_upright() ? -space::hair : space::hair, 0),
                      place.name, stars, accent, focused);
        };
        add_place(box, place.caption, draw, [&place] { return push(place.route); });
    }

    void add_modes() {
        add_place(
            layout_.gate, {"", "Choose booths, win charms, beat three bosses", "About 15 minutes"},
            [this](Canvas& canvas, Rect box, bool focused, Instant) {
                draw_gate(canvas, ParkPalette::of(canvas.theme()), box, status_.night,
                          motion(canvas), focused);
            },
            opens<go::Night>);
        const DailyStatus& daily = status_.daily;
        add_place(
            layout_.daily, {"", "A few short puzzles, new every day", "No countdown"},
            [words = daily_words(daily), is_done = daily.solved == daily.puzzles](
                Canvas& canvas, Rect box, bool focused, Instant) {
                draw_daily_card(canvas, box, words, is_done, focused);
            },
            opens<go::Daily>);
    }

    void add_corner() {
        add_place(
            layout_.stars, {"", "Stars light up the rides, and win prizes"},
            [this](Canvas& canvas, Rect box, bool focused, Instant) {
                draw_stars_card(canvas, box, stars_.total, focused);
            },
            opens<go::Prizes>);
        add_place(
            layout_.player, {"", "Settings, your profile and signing out"},
            [this](Canvas& canvas, Rect box, bool focused, Instant) {
                draw_player_card(canvas, box, player_.name(), initial_, focused);
            },
            opens<go::ParkMenu>);
        if (pager_.pages() > 1) {
            captions_.push_back({"", "The other rides", pager_.place()});
            add_button(layout_.more, "More rides", [this] {
                pager_.turn(1);
                wanted_focus_ = Focus::more;
                return Transition{};
            });
        }
    }

    void follow_focus(const Input& input) override {
        clock_.wake(input.at);
        // The menus that open from here take the levels as they are, so those are kept fresh.
        has_new_levels_ = catalog_.poll(input.at) || has_new_levels_;
        if ((input.is(Action::left) || input.is(Action::right)) && menu().focus() == last_focus_) {
            wrap_focus(input.is(Action::right));
        }
    }

    /// Past one end of a row of rides is its other end.
    void wrap_focus(bool is_rightward) {
        for (int step = 0; step < pager_.shown(); ++step) {
            const int index = is_rightward ? step : pager_.shown() - 1 - step;
            if (menu().box(index).y == menu().box(last_focus_).y) {
                menu().set_focus(index);
                return;
            }
        }
    }

    void turn_page(int by) override {
        if (pager_.pages() > 1) {
            pager_.turn(by);
            menu().set_focus(0);
        }
    }

    Catalog& catalog_;
    PlayerData player_;
    const Drafts& drafts_;
    std::filesystem::path bookmarks_;
    std::string initial_; ///< Of the player's name.

    std::vector<Destination> destinations_;
    Stars stars_;
    PlayerStatus status_;
    Suggestion suggestion_;
    bool has_new_levels_ = false;
    bool has_unsaved_work_ = false;
    std::int64_t read_in_ = 0; ///< The quarter hour in which all that was read.

    ParkLayout layout_;
    Landscape landscape_;
    std::vector<Caption> captions_; ///< One for each box of the menu.
    RideClock clock_;
    Pager pager_;
    Focus wanted_focus_ = Focus::same;
    int last_focus_ = 0;
};

} // namespace

ScenePtr hub_scene(Catalog& catalog, PlayerData player, const Drafts& drafts,
                   std::filesystem::path bookmarks) {
    return std::make_unique<HubScene>(catalog, std::move(player), drafts, std::move(bookmarks));
}

} // namespace wonderland
