#include "engine/base/text.hpp"
#include "games/registry.hpp"
#include "scenes/layout.hpp"
#include "scenes/levels/level_card.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/shares.hpp"
#include "ui/widgets/pager.hpp"

#include <map>

namespace wonderland {
namespace {

constexpr float pack_width = 250;
constexpr float pack_height = 76;
/// A pack's card that is lower than this has its count beside its title, and no bar.
constexpr float lowest_full_pack = 54;
constexpr int packs_per_page = 13;
constexpr Size usual_cards{2, 3};
constexpr int large_packs_per_page = 6;
constexpr Size large_cards{2, 2};
constexpr float details_height = 72;
constexpr float upright_details_height = 92;
constexpr float level_row_height = 64;
constexpr float more_width = 220;

class LevelSelectScene final : public MenuScene {
public:
    LevelSelectScene(const Game& game, Catalog& catalog, const Progress& progress,
                     const std::filesystem::path& latest, std::string last_played,
                     std::filesystem::path bookmarks, bool& relaxed)
        : attraction_(attraction_of(game)), catalog_(catalog), progress_(progress), latest_(latest),
          last_played_(std::move(last_played)), bookmarks_(std::move(bookmarks)),
          relaxed_(relaxed) {
        reveal();
    }

    [[nodiscard]] std::string_view name() const override { return attraction_.game->name; }
    [[nodiscard]] const Game* game() const override { return attraction_.game; }

    void reveal() override {
        catalog_.refresh();
        read_packs(latest_);
        is_untouched_ = true;
    }

    Transition update(Instant now) override {
        if (catalog_.poll(now)) {
            // The latest level may have been too new for the first look.
            const Listing* focused = is_untouched_ ? nullptr : focused_listing();
            read_packs(std::filesystem::path(focused != nullptr ? focused->path : latest_));
            rearrange();
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Color brand = canvas.theme().brand;
        if (packs_.empty()) {
            draw_heading(canvas, heading_, name(),
                         "No levels were found. Check that the game's levels folder is in place.",
                         brand);
            return;
        }
        const PackListing& pack = packs_[open_].pack;
        draw_heading(canvas, heading_, name(),
                     pack.info.about.empty() ? pack.info.title : pack.info.about, brand);
        draw_menu(canvas, now);
        const bool is_on_card =
            focus_.kind == Item::Kind::level && facts_.contains({open_, focus_.index});
        const int told = is_on_card ? focus_.index : level_pages_.first();
        draw_level_details(canvas, details_, pack.levels[told], facts_.at({open_, told}), relaxed_);
    }

private:
    /// What a box of the menu is, so that the focus can stay on it when the boxes change.
    struct Item {
        enum class Kind { level, pack, more_levels, more_packs };
        Kind kind = Kind::level;
        int index = 0;

        friend bool operator==(Item, Item) = default;
    };
    struct PackState {
        PackListing pack;
        std::vector<Record> records;
        std::vector<Medal> medals;
    };

    /// Puts the focus on the wanted level, or if that isn't here, on the next to play.
    void read_packs(const std::filesystem::path& wanted) {
        packs_.clear();
        facts_.clear();
        under_way_ = Bookmark::list(bookmarks_);
        const Scorecard card(progress_, catalog_);
        const std::filesystem::path wanted_name = wanted.filename();
        std::optional<std::pair<int, int>> latest;
        for (const PackListing* pack : catalog_.packs_of(*attraction_.game)) {
            PackState& state =
                packs_.emplace_back(PackState{{.info = pack->info, .levels = pack->levels}});
            for (const Listing& listing : pack->levels) {
                const std::pair place(count_of(packs_) - 1, count_of(state.records));
                can_print_ = can_print_ || (state.records.empty() && listing.level &&
                                            listing.level->puzzle->paper());
                can_relax_ = can_relax_ || (listing.level && listing.level->relaxed());
                state.records.push_back(card.record(listing));
                state.medals.push_back(card.medal(listing));
                if (std::error_code absent;
                    listing.path.filename() == wanted_name &&
                    std::filesystem::equivalent(listing.path, wanted, absent)) {
                    latest = place;
                }
            }
        }
        pack_pages_ = {count_of(packs_), packs_per_page};
        level_pages_ = {0, usual_cards.area()};
        if (!packs_.empty()) {
            const auto [pack, level] = latest.value_or(next_to_play());
            show(pack, level);
        }
    }

    /// The first level that isn't cleared, from the one last played on. With none, that one.
    [[nodiscard]] std::pair<int, int> next_to_play() const {
        std::optional<std::pair<int, int>> last;
        std::optional<std::pair<int, int>> next;
        for (int pack = 0; pack < count_of(packs_); ++pack) {
            for (int level = 0; const Listing& listing : packs_[pack].pack.levels) {
                if (!last && listing.level && listing.content_id == last_played_) {
                    last = {pack, level};
                    next.reset();
                }
                if (!next && listing.level && !packs_[pack].records[level].is_cleared()) {
                    next = {pack, level};
                }
                ++level;
            }
        }
        return next.value_or(last.value_or(std::pair(0, 0)));
    }

    void show(int pack, int level) {
        open_ = pack;
        pack_pages_.turn_to(pack);
        level_pages_.count = count_of(packs_[pack].records);
        level_pages_.turn_to(level);
        focus_ = {Item::Kind::level, level};
    }

    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        heading_ = cut_heading(viewport, stage);
        stage.cut_bottom(space::xs);
        items_.clear();
        picks_out_first_ = viewport.is_upright() && viewport.by_finger;
        viewport.is_upright() ? add_column(viewport, stage) : add_cards(viewport, stage);

        const auto focused = std::ranges::find(items_, focus_);
        menu().set_focus(focused == items_.end() ? 0 : static_cast<int>(focused - items_.begin()));
        add_keys();
    }

    void set_page_sizes(int levels, int packs) {
        if (std::exchange(level_pages_.per_page, levels) != levels) {
            level_pages_.turn_to(focus_.kind == Item::Kind::level ? focus_.index : 0);
        }
        if (std::exchange(pack_pages_.per_page, packs) != packs) {
            pack_pages_.turn_to(open_);
        }
    }

    /// The open pack between two arrows, over a row for each level.
    void add_column(const Viewport& viewport, Rect stage) {
        Rect pack = stage.cut_top(viewport.control(), space::s);
        details_ = stage.cut_bottom(viewport.roomy(upright_details_height), space::s);
        const float height = viewport.roomy(level_row_height);
        const bool has_pages = level_pages_.count > rows_that_fit(stage, height, space::xs);
        const Rect more = has_pages ? stage.cut_bottom(viewport.control(), space::s) : Rect{};
        const int rows = rows_that_fit(stage, height, space::xs);
        set_page_sizes(rows, 1);

        for (int row = 0; row < level_pages_.shown(); ++row) {
            add_level(stage.row(row, rows, space::xs), level_pages_.first() + row);
        }
        if (has_pages) {
            add_more(more, "More levels " + level_pages_.place(), level_pages_,
                     Item::Kind::more_levels);
        }
        if (pack_pages_.pages() > 1) {
            add_more(pack.cut_left(pack.h, space::s), "←", pack_pages_, Item::Kind::more_packs, -1);
            add_more(pack.cut_right(pack.h, space::s), "→", pack_pages_, Item::Kind::more_packs);
        }
        if (!packs_.empty()) {
            add_pack(pack, open_);
        }
    }

    /// A list of the packs, beside a grid of cards.
    void add_cards(const Viewport& viewport, Rect stage) {
        Rect packs = stage.cut_left(viewport.roomy(pack_width), space::l);
        details_ = stage.cut_bottom(viewport.roomy(details_height), space::m);

        const Size cards = viewport.has_large_text() ? large_cards : usual_cards;
        set_page_sizes(cards.area(),
                       viewport.has_large_text() ? large_packs_per_page : packs_per_page);

        for (int index = 0; index < level_pages_.shown(); ++index) {
            const auto [row, col] = cards.cell_at(index);
            add_level(stage.row(row, cards.rows, space::m).column(col, cards.cols, space::m),
                      level_pages_.first() + index);
        }
        if (level_pages_.pages() > 1) {
            add_more(heading_.cut_right(viewport.roomy(more_width), space::m)
                         .cut_bottom(extent::control),
                     "More levels " + level_pages_.place(), level_pages_, Item::Kind::more_levels);
        }
        if (pack_pages_.pages() > 1) {
            add_more(packs.cut_bottom(extent::control, space::s),
                     plural(pack_pages_.count - pack_pages_.shown(), "more pack"), pack_pages_,
                     Item::Kind::more_packs);
        }
        const int rows =
            std::max(std::min(pack_pages_.count, pack_pages_.per_page),
                     static_cast<int>(packs.h / viewport.roomy(pack_height + space::s)));
        const bool is_crowded = packs.h / to_float(rows) < viewport.roomy(lowest_full_pack);
        for (int row = 0; row < pack_pages_.shown(); ++row) {
            add_pack(packs.row(row, rows, (is_crowded ? space::xs : space::s) + space::hair),
                     pack_pages_.first() + row);
        }
    }

    void add_level(Rect place, int index) {
        const Listing& listing = packs_[open_].pack.levels[index];
        if (!facts_.contains({open_, index})) {
            facts_[{open_, index}] = CardFacts::of(listing);
        }
        const auto draw = [&, index](Canvas& canvas, Rect box, bool focused, Instant /*now*/) {
            const PackState& open = packs_[open_];
            draw_level_card(canvas, box, index + 1, listing, facts_.at({open_, index}),
                            open.records[index],
                            {canvas.theme().accent(attraction_.accent), open.medals[index], focused,
                             relaxed_, std::ranges::count(under_way_, listing.content_id) > 0});
        };
        items_.push_back({Item::Kind::level, index});
        add(place, draw, [&] {
            return picks_out_first_ && menu().is_first_tap() ? Transition{}
                                                             : push(go::Play{listing});
        });
    }

    void add_pack(Rect place, int index) {
        items_.push_back({Item::Kind::pack, index});
        add(place, std::bind_front(&LevelSelectScene::draw_pack, this, index), [this, index] {
            const auto& records = packs_[index].records;
            const auto uncleared = std::ranges::find(records, false, &Record::is_cleared);
            show(index,
                 uncleared == records.end() ? 0 : static_cast<int>(uncleared - records.begin()));
            return Transition{};
        });
    }

    void add_more(Rect place, std::string label, Pager& pager, Item::Kind kind, int by = 1) {
        items_.push_back({kind, by});
        add_button(place, std::move(label), [this, &pager, kind, by] {
            pager.turn(by);
            if (kind == Item::Kind::more_packs) {
                show(pager.first(), 0); // So that the levels are of a pack that is in sight.
                focus_ = {kind, by};
            }
            if (picks_out_first_) {
                focus_ = {Item::Kind::level, level_pages_.first()};
            }
            return Transition{};
        });
    }

    void add_keys() {
        const Listing* listing = focused_listing();
        add_key(Action::confirm, "Play");
        add_key(Action::new_board, "Free play",
                [this] { return push(go::FreePlay{attraction_.game}); });
        if (listing != nullptr && listing->level && listing->level->puzzle->is_timed()) {
            // Until the level has been seen, this is the same as Play.
            const bool is_seen = packs_[open_].records[focus_.index].is_cleared() ||
                                 Bookmark(bookmarks_, listing->content_id).was_seen();
            add_key(Action::restart, is_seen ? "Practice the original" : "", [=] {
                return push(go::Play{.listing = *listing, .board = go::Play::Board::written});
            });
        }
        add_key(Action::edit, "Edit",
                [=] { return listing != nullptr ? push(go::Edit{listing->path}) : Transition{}; });
        if (listing != nullptr && listing->level && listing->level->puzzle->is_endless()) {
            add_key(Action::statistics, "High scores",
                    [=] { return push(go::HighScores{*listing}); });
        }
        if (can_relax_) {
            add_key(Action::relax, relaxed_ ? "Relaxed: on" : "Relaxed: off", [this] {
                relaxed_ = !relaxed_;
                return Transition{};
            });
        }
        if (can_print_ && !packs_.empty()) {
            add_key(Action::print, "Print", [this] { return print_pack(); });
        }
        if (!packs_.empty()) {
            add_key(Action::share, "Share", [this] { return push(share()); });
        }
        add_key(Action::back, "Back", pop);
    }

    void follow_focus(const Input& input) override {
        if (items_.empty()) {
            return;
        }
        const Item before = std::exchange(focus_, items_[menu().focus()]);
        is_untouched_ = false;
        if (input.direction() && focus_.kind == Item::Kind::pack) {
            // The arrows reach the packs at the open one, and open each that they move on to.
            const bool open_is_shown = open_ / pack_pages_.per_page == pack_pages_.page;
            const int pack =
                before.kind == Item::Kind::level && open_is_shown ? open_ : focus_.index;
            if (pack != open_) {
                show(pack, 0);
            }
            focus_ = {Item::Kind::pack, pack};
        }
    }

    void turn_page(int by) override {
        if (level_pages_.pages() > 1) {
            level_pages_.turn(by);
            focus_ = {Item::Kind::level, level_pages_.first()};
        }
    }

    [[nodiscard]] Transition print_pack() const {
        const PackListing& pack = packs_[open_].pack;
        go::Print job{pack.info.title};
        for (const Listing& listing : pack.levels) {
            if (listing.level) {
                job.levels.push_back(*listing.level);
            } else {
                ++job.left_out;
            }
        }
        return push(std::move(job));
    }

    /// The open pack, and beside it the level that has the focus.
    [[nodiscard]] go::Share share() const {
        const PackListing& pack = packs_[open_].pack;
        go::Share whole = share_of(pack.info.title, pack.levels);
        if (const Listing* listing = focused_listing(); listing != nullptr && listing->level) {
            whole.other = std::make_shared<const go::Share>(share_of(*listing->level));
        }
        return whole;
    }

    [[nodiscard]] const Listing* focused_listing() const {
        return !packs_.empty() && focus_.kind == Item::Kind::level
                   ? &packs_[open_].pack.levels[focus_.index]
                   : nullptr;
    }

    void draw_pack(int index, Canvas& canvas, Rect box, bool focused, Instant /*now*/) const {
        const Theme& theme = canvas.theme();
        const auto& [pack, records, medals] = packs_[index];
        const Color accent = theme.accent(attraction_.accent);
        const bool open = index == open_;
        draw_card(canvas, box, radius::control, open ? std::optional(accent) : std::nullopt,
                  focused);
        const bool is_low = box.h < canvas.viewport().roomy(lowest_full_pack);
        Rect rest = box.inset(space::m, is_low ? space::xs : space::s);
        Phrase caption = phrase("{}, pack", pack.info.title);
        if (const auto& first = pack.levels.front().level; !first || first->puzzle->is_timed()) {
            const auto cleared = std::ranges::count(records, true, &Record::is_cleared);
            caption.add(", {} of {} done", cleared, records.size());
            Rect tally = is_low ? Rect{} : rest.cut_bottom(rest.h * 0.42F);
            draw_text(canvas, phrase("{}/{}", cleared, records.size()),
                      is_low ? rest.cut_right(rest.w / 6, space::xs) : tally.cut_right(tally.w / 4),
                      {type::caption, open ? theme.ink : theme.muted, Align::right});
            if (!is_low) {
                draw_pack_bar(canvas, tally.at_most(tally.w, extent::bar),
                              to_float(cleared) / to_float(records.size()), open);
            }
        }
        draw_text(canvas, pack.info.title, rest,
                  {type::body, open ? theme.ink : theme.text, Align::left});
        canvas.label(LabelRole::caption, caption, box);
    }

    void draw_pack_bar(Canvas& canvas, Rect bar, float share, bool is_open) const {
        const Theme& theme = canvas.theme();
        if (is_open) {
            canvas.outline(bar, bar.h, 1, theme.ink);
            canvas.box(bar.cut_left(bar.w * share), bar.h, theme.ink);
        } else {
            draw_bar(canvas, bar, share, theme.accent(attraction_.accent));
        }
    }

    const Attraction& attraction_;
    Catalog& catalog_;
    Progress progress_;
    const std::filesystem::path& latest_;
    std::string last_played_;
    std::filesystem::path bookmarks_;
    bool& relaxed_;

    std::vector<PackState> packs_;
    std::vector<std::string> under_way_; ///< The content ids of the levels with a bookmark.
    std::map<std::pair<int, int>, CardFacts> facts_; ///< By pack and level.
    bool can_print_ = false;
    bool can_relax_ = false;
    int open_ = 0;
    Pager pack_pages_;
    Pager level_pages_;
    Item focus_;
    bool is_untouched_ = true;
    /// A first tap only picks a level out, for its details and the keys that act on it.
    bool picks_out_first_ = false;

    Rect heading_;
    Rect details_;
    std::vector<Item> items_;
};

} // namespace

ScenePtr level_select_scene(const Game& game, Catalog& catalog, const Progress& progress,
                            const std::filesystem::path& latest, std::string last_played,
                            std::filesystem::path bookmarks, bool& relaxed) {
    return std::make_unique<LevelSelectScene>(
        game, catalog, progress, latest, std::move(last_played), std::move(bookmarks), relaxed);
}

} // namespace wonderland
