#include "scenes/park/hub_scene.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/speedrun/streak.hpp"
#include "files/bookmark.hpp"
#include "platform/clock.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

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

} // namespace

HubScene::HubScene(Catalog& catalog, PlayerData player, const Drafts& drafts,
                   std::filesystem::path bookmarks)
    : catalog_(catalog), player_(std::move(player)), progress_(player_.progress()), drafts_(drafts),
      bookmarks_(std::move(bookmarks)), initial_(first_character(player_.account.name)) {
    reveal();
    if (suggestion_ && suggestion_->is_under_way) {
        wanted_focus_ = Extra::suggestion;
    }
}

Booth HubScene::booth_for(const Attraction& attraction, const Scorecard& card) {
    const Game& game = *attraction.game;
    int levels = 0;
    int cleared = 0;
    std::set<std::string_view> counted; // A copy of a level shares its record.
    for (const PackListing* shelf : catalog_.packs_of(game)) {
        for (const Listing& listing : shelf->levels) {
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

void HubScene::reveal() {
    catalog_.refresh();
    take_stock();
}

void HubScene::take_stock() {
    const Scorecard card(progress_, catalog_);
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
    suggestion_ = suggest(catalog_, progress_, card, Bookmark::list(bookmarks_));
    read_daily();
}

void HubScene::read_daily() {
    today_ = utc_today();
    const auto dates = player_.runs().daily_dates(player_.account.id);
    daily_is_done_ = dates.contains(today_);
    streak_ = streak_of(dates, today_);
}

Transition HubScene::update(Instant /*now*/) {
    if (catalog_.catch_up()) {
        take_stock();
        rearrange();
    } else if (utc_today() != today_) {
        read_daily();
    }
    return {};
}

void HubScene::arrange(const Viewport& viewport) {
    const bool is_large = viewport.has_large_text();
    const Size grid = is_large ? large_booths : usual_booths;
    if (std::exchange(pager_.per_page, grid.area()) != grid.area()) {
        pager_.page = 0;
    }
    Rect stage = viewport.stage();
    heading_ =
        stage.cut_top(viewport.roomy(type::title + type::body + space::m), space::m - space::xs);
    const Rect player = heading_.cut_right(viewport.roomy(player_size.x), space::l)
                            .at_most(extent::widest, viewport.roomy(player_size.y));
    Rect cards = stage.cut_top(card_height * viewport.text_scale, space::l);
    stage.cut_bottom(space::xs);

    std::vector<Rect> boxes;
    const Rect first_row =
        stage.cut_top(is_large ? (stage.h - booth_gap) / 2 : stage.h * first_row_share, booth_gap);
    for (int index = 0; index < pager_.shown(); ++index) {
        const auto [row, col] = grid.cell_at(index);
        boxes.push_back((row == 0 ? first_row : stage.row(row - 1, grid.rows - 1, booth_gap))
                            .column(col, grid.cols, booth_gap));
    }
    const Rect more = pager_.pages() > 1 ? cards.cut_right(cards.w / 6, booth_gap) : Rect{};
    boxes.insert(boxes.end(),
                 {cards.column(0, 2, booth_gap), cards.column(1, 2, booth_gap), player});
    if (pager_.pages() > 1) {
        boxes.push_back(more);
    }
    menu_.arrange(std::move(boxes));
    if (const auto wanted = std::exchange(wanted_focus_, std::nullopt)) {
        menu_.set_focus(box_of(*wanted));
    }
}

Transition HubScene::handle(const Input& input) {
    if (input.is(Action::back)) {
        return push(go::ParkMenu{});
    }
    if (input.is(Action::edit)) {
        return push(go::WorkshopMenu{});
    }
    if (input.is(Action::statistics)) {
        return push(go::Statistics{});
    }
    if (input.is(Action::daily)) {
        return run_daily();
    }
    if (pager_.pages() > 1 && (input.is(Action::page_down) || input.is(Action::page_up))) {
        pager_.turn(input.is(Action::page_down) ? 1 : -1);
        menu_.set_focus(0);
    }
    const auto chosen = menu_.handle(input);
    return chosen ? choose(*chosen) : Transition{};
}

Transition HubScene::choose(int box) {
    if (box < pager_.shown()) {
        return push(booths_[pager_.first() + box].route);
    }
    switch (static_cast<Extra>(box - pager_.shown())) {
    case Extra::suggestion:
        return suggestion_ ? push(go::Play{suggestion_->listing}) : push(go::Speedrun{});
    case Extra::daily:
        return run_daily();
    case Extra::player:
        return push(go::ParkMenu{});
    case Extra::more:
        pager_.turn(1);
        wanted_focus_ = Extra::more;
        break;
    }
    return {};
}

Transition HubScene::run_daily() const {
    return push(go::Race{.category = daily_category(today_), .rival = {.is_own_best = true}});
}

void HubScene::draw(Canvas& canvas, Instant now) const {
    const int focus = menu_.focus();
    const bool tells = focus < pager_.shown() && menu_.moved_at() != Instant{};
    draw_heading(canvas, heading_, "Wacky Wonderland",
                 tells ? booths_[pager_.first() + focus].blurb : name(), canvas.theme().brand);
    draw_player(canvas);
    if (suggestion_) {
        draw_card(canvas, Extra::suggestion, suggestion_->reason,
                  phrase("{}, in {}", suggestion_->listing.title,
                         suggestion_->listing.level->game->name));
    } else {
        draw_card(canvas, Extra::suggestion, "All cleared", "Now try a speedrun");
    }

    draw_card(canvas, Extra::daily, daily_is_done_ ? "Daily done" : "Today's Daily",
              streak_ == 0 ? "Start a streak"
                           : phrase("{} in a row{}", plural(streak_, "day"),
                                    daily_is_done_ ? "" : ": keep it going"));
    if (pager_.pages() > 1) {
        draw_button(canvas, menu_.box(box_of(Extra::more)), "More", Emphasis::plain,
                    focus == box_of(Extra::more));
    }
    for (int box = 0; box < pager_.shown(); ++box) {
        draw_booth(canvas, menu_.box(box), booths_[pager_.first() + box], focus == box,
                   focus == box ? canvas.motion(now - menu_.moved_at(), duration::burst) : 0);
    }
}

void HubScene::draw_card(Canvas& canvas, Extra extra, std::string_view lead,
                         std::string_view rest) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Rect box = menu_.box(box_of(extra));
    const bool is_lit = extra == Extra::suggestion;
    canvas.box(box, radius::panel, is_lit ? theme.highlight() : theme.panel);
    canvas.outline(box, radius::panel, 1, is_lit ? theme.highlight() : theme.edge);
    if (menu_.focus() == box_of(extra)) {
        draw_focus_ring(canvas, box, radius::panel);
    }
    Rect inside = box.inset(space::m, space::xs);
    const Point icon = inside.cut_left(type::label, space::m - space::xs).center();
    if (is_lit) {
        draw_arrow(canvas, icon, type::label, Direction::right, theme.ink);
    } else if (daily_is_done_) {
        draw_tick(canvas, icon, type::label, theme.good);
    } else {
        draw_star(canvas, icon, type::label, theme.brand);
    }
    const bool is_crowded = viewport.text_width(lead, type::body) +
                                viewport.text_width(rest, type::caption) + space::m >
                            inside.w;
    const Rect first = is_crowded
                           ? inside.cut_top(inside.h * 0.54F)
                           : inside.cut_left(viewport.text_width(lead, type::body), space::m);
    draw_text(canvas, lead, first, {type::body, is_lit ? theme.ink : theme.brand, Align::left});
    draw_text(canvas, rest, inside, {type::caption, is_lit ? theme.ink : theme.text, Align::left});
}

void HubScene::draw_player(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const Rect box = menu_.box(box_of(Extra::player));
    const std::string& name = player_.account.name;
    canvas.box(box, box.h, theme.panel);
    canvas.outline(box, box.h, 1, theme.edge);
    if (menu_.focus() == box_of(Extra::player)) {
        draw_focus_ring(canvas, box, box.h);
    }
    Rect rest = box.inset(space::s);
    const Rect avatar = rest.cut_left(rest.h, space::s);
    canvas.disc(avatar.center(), avatar.h / 2, theme.accent(Accent::teal));
    draw_symbol(canvas, initial_, avatar, theme.ink);
    draw_text(canvas, std::to_string(medals_), rest.cut_right(rest.h),
              {type::body, theme.text, Align::left});
    draw_star(canvas, rest.cut_right(type::heading, space::xs).center(), type::label, theme.brand);
    draw_text(canvas, name, rest, {type::body, theme.text, Align::left});
}

std::vector<KeyHint> HubScene::key_hints() const {
    return {{Action::confirm, "Play"},
            {Action::daily, "Daily"},
            {Action::statistics, "Statistics"},
            {Action::edit, has_unsaved_work_ ? "Workshop (unsaved work)" : "Workshop"},
            {Action::back, "Menu"}};
}

} // namespace wonderland
