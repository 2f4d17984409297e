#include "scenes/menus/hub_scene.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "scenes/attractions.hpp"
#include "ui/icons.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"

namespace wonderland {
namespace {

/// The first booths stand in a taller row of their own.
constexpr int featured = 3;
constexpr int booths_per_row = 4;
constexpr float featured_share = 0.56F;
constexpr Point player_size{280, 54};
constexpr float awning_height = 38;

} // namespace

HubScene::HubScene(Catalog& catalog, const Progress& progress, const Workbench& workbench,
                   std::string player_name)
    : catalog_(catalog), progress_(progress), workbench_(workbench),
      player_name_(std::move(player_name)) {
    reveal();
}

HubScene::Booth HubScene::booth_for(const Attraction& attraction) {
    const Game& game = *attraction.game;
    int levels = 0;
    int cleared = 0;
    for (const Shelf* shelf : catalog_.shelves_of(game)) {
        for (const Listing& listing : shelf->levels) {
            if (listing.level && listing.level->puzzle->is_timed()) {
                const Record record = progress_.record(listing.content_id);
                ++levels;
                cleared += record.is_cleared() ? 1 : 0;
                medals_ += record.medal(listing.level->medals()) != Medal::none ? 1 : 0;
            }
        }
    }
    std::string status =
        cleared > 0 ? fmt::format("{} of {} cleared", cleared, levels) : plural(levels, "level");
    if (const int score = progress_.best_score(game).value_or(0); score > 0) {
        status += fmt::format("  ·  {}: {}", game.score_name, score);
    }
    return {game.name,         attraction.sign, attraction.blurb,
            attraction.accent, status,          to_float(cleared) / to_float(std::max(levels, 1)),
            go::Levels{&game}};
}

void HubScene::reveal() {
    catalog_.refresh();
    booths_.clear();
    medals_ = 0;
    for (const Attraction* attraction : all_attractions()) {
        booths_.push_back(booth_for(*attraction));
    }
    booths_.insert(booths_.begin() + featured - 1,
                   {"Speedrun", "3 : 4 1", "Splits, ghosts and replays", Accent::yellow,
                    "A new Daily every day", std::nullopt, go::Speedrun{}});
    booths_.push_back({"Workshop", "1 + 2", "Make and print your own", Accent::orange,
                       workbench_.unsaved().empty() ? "For teachers and puzzle makers"
                                                    : "Unsaved work is waiting",
                       std::nullopt, go::WorkshopDoor{}});
}

void HubScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage();
    heading_ = cut_heading(viewport, stage);
    player_ = heading_.cut_right(viewport.roomy(player_size.x), space::l)
                  .at_most(extent::widest, viewport.roomy(player_size.y));
    stage.cut_bottom(space::s);

    std::vector<Rect> boxes;
    const Rect top = stage.cut_top(stage.h * featured_share, space::l + space::xs);
    const int others = count_of(booths_) - featured;
    const int per_row = std::min(others, booths_per_row);
    for (int index = 0; index < count_of(booths_); ++index) {
        const int other = index - featured;
        boxes.push_back(other < 0
                            ? top.column(index, featured, space::l)
                            : stage.row(other / per_row, (others + per_row - 1) / per_row, space::l)
                                  .column(other % per_row, per_row, space::l));
    }
    boxes.push_back(player_);
    menu_.arrange(std::move(boxes));
}

Transition HubScene::handle(const Input& input) {
    const auto chosen = menu_.handle(input);
    if (input.is(Action::back) || chosen == count_of(booths_)) {
        return push(go::ParkMenu{});
    }
    if (input.is(Action::edit)) {
        return push(go::WorkshopDoor{});
    }
    return chosen ? push(booths_[*chosen].route) : Transition{};
}

void HubScene::draw(Canvas& canvas, Instant now) const {
    draw_heading(canvas, heading_, "Wacky Wonderland", name(), canvas.theme().brand);
    draw_player(canvas);
    for (int index = 0; index < count_of(booths_); ++index) {
        draw_booth(canvas, index, now);
    }
}

void HubScene::draw_player(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    canvas.box(player_, player_.h, theme.panel);
    if (menu_.focus() == count_of(booths_)) {
        draw_focus_ring(canvas, player_, player_.h);
    }
    Rect rest = player_.inset(space::s);
    const Rect avatar = rest.cut_left(rest.h, space::s);
    canvas.disc(avatar.center(), avatar.h / 2, theme.accent(Accent::teal));
    draw_symbol(canvas, player_name_.empty() ? "" : split_characters(player_name_).front(), avatar,
                theme.ink);
    draw_text(canvas, std::to_string(medals_), rest.cut_right(rest.h),
              {type::body, theme.text, Align::left});
    draw_star(canvas, rest.cut_right(rest.h).center(), type::label, theme.brand);
    draw_text(canvas, player_name_, rest, {type::body, theme.text, Align::left});
}

void HubScene::draw_booth(Canvas& canvas, int index, Instant now) const {
    const Theme& theme = canvas.theme();
    const Booth& booth = booths_[index];
    const Color accent = theme.accent(booth.accent);
    const bool focused = menu_.focus() == index;
    const bool large = index < featured;

    Rect box = menu_.box(index);
    draw_panel(canvas, box);
    if (focused) {
        draw_focus_ring(canvas, box.inset(-space::xs), radius::panel);
    }
    draw_awning(canvas, box.cut_top(large ? awning_height : awning_height - space::s), accent);
    box = box.inset(space::l, large ? space::m + space::xs : space::m - space::xs);

    const Viewport& viewport = canvas.viewport();
    const Rect bar = large ? box.cut_bottom(extent::bar, space::s) : Rect{};
    if (large && booth.share_cleared) {
        draw_bar(canvas, bar.at_most(bar.w / 2, bar.h), *booth.share_cleared, accent);
    }
    draw_text(canvas, booth.status, box.cut_bottom(viewport.line(type::caption)),
              {type::caption, accent});
    draw_text(canvas, booth.blurb,
              box.cut_bottom(viewport.line(type::caption) + (large ? space::s : 0)),
              {large ? type::body : type::caption, theme.muted});
    const float title = large ? type::heading : type::label;
    draw_text(canvas, booth.name, box.cut_bottom(viewport.roomy(title + space::s), space::xs),
              {title, theme.text});
    draw_tiles(canvas, box.at_most(box.w, large ? type::logo : type::title), split(booth.sign, " "),
               accent, focused ? progress(now - menu_.moved_at(), duration::burst) : 0);
}

std::vector<KeyHint> HubScene::key_hints() const {
    return {{Action::confirm, "Play"}, {Action::edit, "Workshop"}, {Action::back, "Menu"}};
}

} // namespace wonderland
