#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "files/file_name.hpp"
#include "files/own_packs.hpp"
#include "files/scratch.hpp"
#include "files/zip_file.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/shares.hpp"
#include "scenes/workshop/scenes.hpp"

namespace wonderland {
namespace {

constexpr float packs_width = 760;
constexpr int rows_to_a_page = 20;

void move_focus(Form& form, int by) {
    Form::Place place = form.place();
    place.focus += by;
    form.return_to(place);
}

/// The player's packs, and then the levels of one: each a list whose rows move up and down.
class PacksOverlay final : public Overlay {
public:
    PacksOverlay(const Drafts& drafts, const Catalog& catalog) : drafts_(drafts), own_(drafts) {
        for (const Game* game : all_games()) {
            for (const PackListing* pack : catalog.packs_of(*game)) {
                if (catalog.is_shipped(*pack)) {
                    shipped_.push_back(
                        {pack->folder, fmt::format("{}: {}", game->name, pack->info.title)});
                }
            }
        }
        read();
    }

    [[nodiscard]] std::string_view name() const override {
        return open_.empty() ? "Your packs" : "Your pack";
    }

    [[nodiscard]] bool takes_files() const override { return true; }

    Transition handle(const Input& input) override {
        if (const auto* dropped = input.as<FileDropped>()) {
            take(dropped->path);
        }
        if (input.is(WindowChange::focus_gained)) {
            read();
        }
        if (input.is(Action::share) && !open_.empty()) {
            const auto list = [](const Row& row) { return list_level(row.path); };
            return push(share_of(load_pack(open_).info.title, map_to_vector(levels_, list)));
        }
        return input.is(Action::back) ? leave() : Transition{};
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints = Overlay::key_hints();
        if (!open_.empty()) {
            hints.insert(hints.end() - 1, {Action::share, "Share"});
        }
        return hints;
    }

    void reveal() override { read(); }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name(), packs_width);
        fill_name(form);
        if (Transition chosen = fill_rows(form); !chosen.stays()) {
            return chosen;
        }
        form.rule();
        open_.empty() ? fill_shipped(form) : fill_pack(form);
        offer_picker(form, open_.empty() ? "Add a pack from a ZIP file" : "Add levels from files");
        return form.button("Back") ? leave() : Transition{};
    }

private:
    using Path = std::filesystem::path;
    struct Row {
        Path path;
        std::string label;
    };

    Transition leave() {
        if (open_.empty()) {
            return replace(go::WorkshopMenu{});
        }
        open({});
        return {};
    }

    void open(Path folder) {
        open_ = std::move(folder);
        page_ = 0;
        news_.clear();
        typed_ = open_.empty() ? "" : load_pack(open_).info.title;
        read();
    }

    void read() {
        packs_.clear();
        others_.clear();
        levels_.clear();
        bool is_there = false;
        for (const Pack& pack : own_.list()) {
            packs_.push_back(
                {pack.folder, fmt::format("{} · {}", pack.info.title,
                                          plural(count_of(pack.level_paths), "level"))});
            if (pack.folder != open_) {
                others_.push_back({pack.folder, pack.info.title});
                continue;
            }
            is_there = true;
            for (const Path& level : pack.level_paths) {
                levels_.push_back({level, title_in_file(level)});
            }
        }
        if (!is_there && !open_.empty()) {
            open_.clear();
            typed_.clear();
        }
        other_ = std::min(other_, std::max(count_of(others_) - 1, 0));
    }

    /// Shows what came of a change, and the folders as they now are.
    bool report(const Result<Path>& result, const std::string& success = {}) {
        news_ = result ? success : result.error();
        tone_ = result ? Tone::good : Tone::bad;
        read();
        return result.has_value();
    }

    /// A ZIP file or a folder adds its packs. A level joins the open pack, or else My Levels.
    void take(const Path& path) {
        if (std::error_code error;
            is_zip_file(path) || std::filesystem::is_directory(path, error)) {
            report((is_zip_file(path) ? unzip_levels(path) : Result<Path>(path))
                       .and_then(std::bind_front(&PacksOverlay::add_packs, this)),
                   "Added to your packs.");
        } else if (!is_pack_file(path)) {
            const Listing listing = list_level(path);
            auto work = listing.level ? drafts_.open(path)
                                      : failure("{}: {}", listing.title, listing.error);
            report(work.and_then([&](Work& copy) {
                copy.file.clear();
                return drafts_.save(copy, open_).map([&] { return copy.file; });
            }),
                   fmt::format("Added {}.", listing.title));
        }
    }

    Result<Path> add_packs(const Path& folder) {
        Result<Path> added = failure("There are no levels in that.");
        for (const Pack& pack : find_packs(folder)) {
            added = own_.copy(pack.folder, "");
            if (!added) {
                break;
            }
        }
        return added;
    }

    void download() {
        const Path zip = unused_path(scratch_folder(), load_pack(open_).info.title, ".zip");
        const auto sent = zip_folder(open_, zip).map([&] { return deliver_saved_file(zip); });
        news_ = sent ? *sent : sent.error();
        tone_ = sent ? Tone::good : Tone::bad;
    }

    void fill_name(Form& form) {
        form.row({3, 1});
        const bool entered =
            form.field(open_.empty() ? "A new pack's name" : "The pack's name", typed_).entered;
        const bool is_asked =
            open_.empty() ? form.button("Make it", Emphasis::primary) : form.button("Rename");
        if (entered || is_asked) {
            if (!open_.empty()) {
                report(own_.rename(open_, typed_), "Renamed.");
            } else if (report(own_.make(typed_), "Made. Choose it in a level's Level tab, or move "
                                                 "levels to it from another pack.")) {
                typed_.clear();
            }
        }
        // There is always a line here, so that the rows stay under the pointer.
        const char* help = open_.empty() ? "Choose a pack to rename it and order its levels."
                                         : "They are played and printed in this order.";
        news_.empty()
            ? form.note(packs_.empty() ? "A pack is a set of levels. Name your first." : help)
            : form.note(news_, tone_);
    }

    Transition fill_rows(Form& form) {
        const std::vector<Row>& rows = open_.empty() ? packs_ : levels_;
        const int pages = std::max((count_of(rows) + rows_to_a_page - 1) / rows_to_a_page, 1);
        page_ = std::min(page_, pages - 1);
        if (pages > 1) {
            form.cycle("Page", phrase("{} of {}", page_ + 1, pages), page_, pages);
        }
        const bool moves = !open_.empty() && !others_.empty();
        if (moves && !rows.empty()) {
            form.cycle("Move to", others_[other_].label, other_, count_of(others_));
        }
        const int first = page_ * rows_to_a_page;
        // Changes wait for the end of the list, which they make anew.
        enum class Choice { none, open, up, down, move };
        Choice choice = Choice::none;
        int chosen = 0;
        for (int index = first; index < std::min(first + rows_to_a_page, count_of(rows)); ++index) {
            moves ? form.row({8, 1, 1, 2}) : form.row({10, 1, 1});
            const std::array pressed{form.button(rows[index].label), form.button("↑"),
                                     form.button("↓"), moves && form.button("Move")};
            if (const auto at = std::ranges::find(pressed, true); at != pressed.end()) {
                choice = static_cast<Choice>(at - pressed.begin() + 1);
                chosen = index;
            }
        }
        if (choice == Choice::open && !open_.empty()) {
            return push(go::Edit{rows[chosen].path});
        }
        if (choice == Choice::open) {
            open(rows[chosen].path);
        } else if (choice == Choice::move) {
            report(own_.move(rows[chosen].path, others_[other_].path),
                   fmt::format("{} is now in {}.", rows[chosen].label, others_[other_].label));
        } else if (choice != Choice::none) {
            shift(form, rows, chosen, choice == Choice::up ? -1 : 1, moves ? 4 : 3);
        }
        return {};
    }

    /// The focus goes with the row, so that the same key moves it on.
    void shift(Form& form, const std::vector<Row>& rows, int index, int by, int controls_in_row) {
        const auto shifted = own_.shift(rows[index].path, by);
        if (report(shifted)) {
            const auto now =
                static_cast<int>(std::ranges::find(rows, *shifted, &Row::path) - rows.begin());
            move_focus(form, (now % rows_to_a_page - index % rows_to_a_page) * controls_in_row);
            page_ = now / rows_to_a_page;
        }
    }

    void fill_shipped(Form& form) {
        if (shipped_.empty()) {
            return;
        }
        form.row({5, 1});
        form.cycle("From the park", shipped_[shipped_choice_].label, shipped_choice_,
                   count_of(shipped_));
        if (form.button("Copy")) {
            const int shown = std::min(count_of(packs_) - page_ * rows_to_a_page, rows_to_a_page);
            if (report(own_.copy(shipped_[shipped_choice_].path), "The copy is yours to change.") &&
                shown < rows_to_a_page) {
                move_focus(form, 3); // Past the new row's controls, back to this button.
            }
        }
    }

    void fill_pack(Form& form) {
        if (levels_.empty()) {
            form.note("It has no levels yet. Choose it in a level's Level tab, and save.");
        }
        if (can_reach_files()) {
            offer_saved_file(form, open_);
        } else if (form.button("Download the pack")) {
            download();
        }
    }

    const Drafts& drafts_;
    OwnPacks own_;
    std::vector<Row> shipped_;
    int shipped_choice_ = 0;
    std::vector<Row> packs_;

    Path open_; ///< The folder whose levels are listed, if any.
    std::vector<Row> levels_;
    std::vector<Row> others_;
    int other_ = 0;

    int page_ = 0;
    std::string typed_;
    std::string news_;
    Tone tone_ = Tone::good;
};

} // namespace

ScenePtr packs_overlay(const Drafts& drafts, const Catalog& catalog) {
    return std::make_unique<PacksOverlay>(drafts, catalog);
}

} // namespace wonderland
