#include "scenes/levels/level_select_scene.hpp"

#include "files/bookmark.hpp"
#include "scenes/levels/level_card.hpp"
#include "scenes/levels/scorecard.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float pack_width = 250;
constexpr float pack_height = 76;
constexpr int packs_per_page = 7;
constexpr Size usual_cards{2, 3};
constexpr int large_packs_per_page = 4;
constexpr Size large_cards{2, 2};
constexpr float details_height = 72;
constexpr float more_width = 220;

} // namespace

LevelSelectScene::LevelSelectScene(const Game& game, Catalog& catalog, const Progress& progress,
                                   const std::filesystem::path& latest,
                                   std::filesystem::path bookmarks, bool& relaxed)
    : attraction_(attraction_of(game)), catalog_(catalog), progress_(progress), latest_(latest),
      bookmarks_(std::move(bookmarks)), relaxed_(relaxed) {
    reveal();
}

void LevelSelectScene::reveal() {
    catalog_.refresh();
    read_shelves(latest_);
    is_untouched_ = true;
}

Transition LevelSelectScene::update(Instant now) {
    if (catalog_.poll(now)) {
        // The latest level may have been too new for the first look.
        const Listing* focused = is_untouched_ ? nullptr : focused_listing();
        read_shelves(std::filesystem::path(focused != nullptr ? focused->path : latest_));
        rearrange();
    }
    return {};
}

/// Puts the focus on the wanted level, or if that isn't here, on the first that isn't cleared.
void LevelSelectScene::read_shelves(const std::filesystem::path& wanted) {
    shelves_.clear();
    facts_.clear();
    under_way_ = Bookmark::list(bookmarks_);
    const Scorecard card(progress_, catalog_);
    const std::filesystem::path wanted_name = wanted.filename();
    std::optional<std::pair<int, int>> latest;
    std::optional<std::pair<int, int>> first_uncleared;
    for (const PackListing* shelf : catalog_.packs_of(*attraction_.game)) {
        ShelfState& state =
            shelves_.emplace_back(ShelfState{{.info = shelf->info, .levels = shelf->levels}});
        for (const Listing& listing : shelf->levels) {
            const std::pair place(count_of(shelves_) - 1, count_of(state.records));
            can_print_ = can_print_ ||
                         (state.records.empty() && listing.level && listing.level->puzzle->paper());
            can_relax_ = can_relax_ || (listing.level && listing.level->relaxed());
            state.records.push_back(card.record(listing));
            state.medals.push_back(card.medal(listing));
            if (std::error_code absent; listing.path.filename() == wanted_name &&
                                        std::filesystem::equivalent(listing.path, wanted, absent)) {
                latest = place;
            }
            if (!first_uncleared && listing.level && !state.records.back().is_cleared()) {
                first_uncleared = place;
            }
        }
    }
    packs_ = {count_of(shelves_), packs_per_page};
    levels_ = {0, usual_cards.area()};
    if (!shelves_.empty()) {
        const auto [shelf, level] = latest.value_or(first_uncleared.value_or(std::pair(0, 0)));
        show(shelf, level);
    }
}

void LevelSelectScene::show(int shelf, int level) {
    open_ = shelf;
    packs_.turn_to(shelf);
    levels_.count = count_of(shelves_[shelf].records);
    levels_.turn_to(level);
    focus_ = {Item::Kind::level, level};
}

/// Works out the facts of the cards on the page, unless it has them already.
void LevelSelectScene::read_cards() {
    for (int index = levels_.first(); index < levels_.first() + levels_.shown(); ++index) {
        if (!facts_.contains({open_, index})) {
            facts_[{open_, index}] = CardFacts::of(shelves_[open_].shelf.levels[index]);
        }
    }
}

void LevelSelectScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage();
    heading_ = cut_heading(viewport, stage);
    stage.cut_bottom(space::xs);
    Rect packs = stage.cut_left(viewport.roomy(pack_width), space::l);
    details_ = stage.cut_bottom(viewport.roomy(details_height), space::m);

    const Size cards = viewport.has_large_text() ? large_cards : usual_cards;
    if (std::exchange(levels_.per_page, cards.area()) != cards.area()) {
        packs_.per_page = viewport.has_large_text() ? large_packs_per_page : packs_per_page;
        packs_.turn_to(open_);
        levels_.turn_to(focus_.kind == Item::Kind::level ? focus_.index : 0);
    }

    read_cards();
    items_.clear();
    std::vector<Rect> boxes;
    const auto add = [&](Item item, Rect box) {
        items_.push_back(item);
        boxes.push_back(box);
    };
    for (int index = 0; index < levels_.shown(); ++index) {
        const Cell place = cards.cell_at(index);
        add({Item::Kind::level, levels_.first() + index},
            stage.row(place.row, cards.rows, space::m).column(place.col, cards.cols, space::m));
    }
    if (levels_.pages() > 1) {
        add({Item::Kind::more_levels},
            heading_.cut_right(viewport.roomy(more_width), space::m).cut_bottom(extent::control));
    }
    if (packs_.pages() > 1) {
        add({Item::Kind::more_packs}, packs.cut_bottom(extent::control, space::s));
    }
    const int rows = std::max(std::min(packs_.count, packs_.per_page),
                              static_cast<int>(packs.h / viewport.roomy(pack_height + space::s)));
    for (int index = 0; index < packs_.shown(); ++index) {
        add({Item::Kind::pack, packs_.first() + index},
            packs.row(index, rows, space::s + space::hair));
    }
    menu_.arrange(std::move(boxes));
    const auto focused = std::ranges::find(items_, focus_);
    menu_.set_focus(focused == items_.end() ? 0 : static_cast<int>(focused - items_.begin()));
}

Transition LevelSelectScene::handle(const Input& input) {
    if (input.is(Action::back)) {
        return pop();
    }
    if (items_.empty()) {
        return {};
    }
    if (const Listing* listing = focused_listing(); listing != nullptr && input.is(Action::edit)) {
        return push(go::Edit{listing->path});
    }
    if (input.is(Action::statistics) && is_on_endless_level()) {
        return push(go::HighScores{*focused_listing()});
    }
    relaxed_ = relaxed_ != (input.is(Action::relax) && can_relax_);
    if (input.is(Action::print) && can_print_) {
        return print_pack();
    }
    const auto chosen = menu_.handle(input);
    const Item before = std::exchange(focus_, items_[menu_.focus()]);
    is_untouched_ = false;
    if (input.direction() && focus_.kind == Item::Kind::pack) {
        // The arrows reach the packs at the open one, and open each that they move on to.
        const bool open_is_shown = open_ / packs_.per_page == packs_.page;
        const int shelf = before.kind == Item::Kind::level && open_is_shown ? open_ : focus_.index;
        if (shelf != open_) {
            show(shelf, 0);
        }
        focus_ = {Item::Kind::pack, shelf};
    } else if (const auto* scroll = input.as<ScrollInput>();
               scroll != nullptr && scroll->notches != 0) {
        turn_levels(scroll->notches > 0 ? 1 : -1);
    } else if (input.repeats(Action::page_down) || input.repeats(Action::page_up)) {
        turn_levels(input.repeats(Action::page_down) ? 1 : -1);
    }
    return chosen ? choose(focus_) : Transition{};
}

void LevelSelectScene::turn_levels(int by) {
    if (levels_.pages() > 1) {
        levels_.turn(by);
        focus_ = {Item::Kind::level, levels_.first()};
    }
}

Transition LevelSelectScene::choose(Item item) {
    switch (item.kind) {
    case Item::Kind::level:
        return push(go::Play{*focused_listing()});
    case Item::Kind::pack: {
        const auto& records = shelves_[item.index].records;
        const auto uncleared = std::ranges::find(records, false, &Record::is_cleared);
        show(item.index,
             uncleared == records.end() ? 0 : static_cast<int>(uncleared - records.begin()));
        break;
    }
    case Item::Kind::more_levels:
        levels_.turn(1);
        break;
    case Item::Kind::more_packs:
        packs_.turn(1);
        break;
    }
    return {};
}

Transition LevelSelectScene::print_pack() const {
    const PackListing& shelf = shelves_[open_].shelf;
    go::Print job{shelf.info.title};
    for (const Listing& listing : shelf.levels) {
        if (listing.level) {
            job.levels.push_back(*listing.level);
        } else {
            ++job.left_out;
        }
    }
    return push(std::move(job));
}

const Listing* LevelSelectScene::focused_listing() const {
    return !shelves_.empty() && focus_.kind == Item::Kind::level
               ? &shelves_[open_].shelf.levels[focus_.index]
               : nullptr;
}

bool LevelSelectScene::is_on_endless_level() const {
    const Listing* listing = focused_listing();
    return listing != nullptr && listing->level && listing->level->puzzle->is_endless();
}

void LevelSelectScene::draw(Canvas& canvas, Instant /*now*/) const {
    const Theme& theme = canvas.theme();
    const Color accent = theme.accent(attraction_.accent);
    if (shelves_.empty()) {
        draw_heading(canvas, heading_, name(),
                     "No levels were found. Check that the game's levels folder is in place.",
                     accent);
        return;
    }
    const auto& [shelf, records, medals] = shelves_[open_];
    draw_heading(canvas, heading_, name(),
                 shelf.info.about.empty() ? shelf.info.title : shelf.info.about, accent);

    for (int box = 0; box < count_of(items_); ++box) {
        const auto [kind, index] = items_[box];
        const bool focused = box == menu_.focus();
        if (kind == Item::Kind::level) {
            draw_level_card(canvas, menu_.box(box), index + 1, shelf.levels[index],
                            facts_.at({open_, index}), records[index],
                            {accent, medals[index], focused, relaxed_,
                             std::ranges::count(under_way_, shelf.levels[index].content_id) > 0});
        } else if (kind == Item::Kind::pack) {
            draw_pack(canvas, menu_.box(box), index, focused);
        } else {
            const bool of_packs = kind == Item::Kind::more_packs;
            const Pager& pager = of_packs ? packs_ : levels_;
            draw_button(canvas, menu_.box(box),
                        phrase("More {} ({} of {})", of_packs ? "packs" : "levels", pager.page + 1,
                               pager.pages()),
                        Emphasis::plain, focused);
        }
    }
    const bool is_on_card =
        focus_.kind == Item::Kind::level && facts_.contains({open_, focus_.index});
    const int told = is_on_card ? focus_.index : levels_.first();
    draw_level_details(canvas, details_, shelf.levels[told], facts_.at({open_, told}), relaxed_);
}

void LevelSelectScene::draw_pack(Canvas& canvas, Rect box, int index, bool focused) const {
    const Theme& theme = canvas.theme();
    const auto& [shelf, records, medals] = shelves_[index];
    const Color accent = theme.accent(attraction_.accent);
    const bool open = index == open_;
    canvas.box(box, radius::control, open ? accent : theme.panel);
    canvas.outline(box, radius::control, 1, open ? accent : theme.edge);
    if (focused) {
        draw_focus_ring(canvas, box, radius::control);
    }
    Rect rest = box.inset(space::m, space::s);
    if (const auto& first = shelf.levels.front().level; !first || first->puzzle->is_timed()) {
        const auto cleared = std::ranges::count(records, true, &Record::is_cleared);
        Rect tally = rest.cut_bottom(rest.h * 0.42F);
        draw_text(canvas, phrase("{}/{}", cleared, records.size()), tally.cut_right(tally.w / 4),
                  {type::caption, open ? theme.ink : theme.muted, Align::right});
        Rect bar = tally.at_most(tally.w, extent::bar);
        const float share = to_float(cleared) / to_float(records.size());
        if (open) {
            canvas.outline(bar, bar.h, 1, theme.ink);
            canvas.box(bar.cut_left(bar.w * share), bar.h, theme.ink);
        } else {
            draw_bar(canvas, bar, share, accent);
        }
    }
    draw_text(canvas, shelf.info.title, rest,
              {type::body, open ? theme.ink : theme.text, Align::left});
}

std::vector<KeyHint> LevelSelectScene::key_hints() const {
    std::vector<KeyHint> hints{{Action::confirm, "Play"}, {Action::edit, "Edit"}};
    if (is_on_endless_level()) {
        hints.push_back({Action::statistics, "High scores"});
    }
    if (can_relax_) {
        hints.push_back({Action::relax, relaxed_ ? "Relaxed: on" : "Relaxed: off"});
    }
    if (can_print_) {
        hints.push_back({Action::print, "Print the pack"});
    }
    hints.push_back({Action::back, "Back"});
    return hints;
}

} // namespace wonderland
