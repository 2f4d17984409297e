#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/registry.hpp"
#include "files/catalog.hpp"
#include "files/drafts.hpp"
#include "platform/entropy.hpp"
#include "scenes/overlay.hpp"
#include "scenes/workshop/scenes.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr std::size_t most_listed = 30;
constexpr float dialog_width = 720;

/// A generated level with its list emptied, for the author to fill.
Work new_work(const Game& game) {
    Diagnostics diagnostics;
    const auto level = read_level(fmt::format("title: My {}\ngame: {}\ngenerator: 2\nseed: {}",
                                              game.name, game.id, fresh_seed()),
                                  diagnostics);
    return {tidied(with_block(write_level(level.value()), "find", {}))};
}

class WorkshopMenu final : public Overlay {
public:
    WorkshopMenu(const Drafts& drafts, Catalog& catalog) : drafts_(drafts), catalog_(catalog) {
        for (const Work& work : drafts.unsaved()) {
            unsaved_.push_back(
                {work, fmt::format("Recover {}", printable(value_of(work.text, "title")))});
        }
        list_own_levels();
    }

    Transition update(Instant /*now*/) override {
        if (catalog_.catch_up()) {
            list_own_levels();
        }
        return {};
    }

    [[nodiscard]] std::string_view name() const override { return "Make a level"; }

    /// Here a level is opened to be edited.
    Transition handle(const Input& input) override {
        if (const auto* dropped = input.as<FileDropped>()) {
            if (auto work = drafts_.open(dropped->path); work && list_level(dropped->path).level) {
                return replace(go::Workshop{std::move(*work)});
            }
        }
        return Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name(), dialog_width);
        if (Transition recovered = fill_unsaved(form); !recovered.stays()) {
            return recovered;
        }
        form.note("A new level of:");
        for (int index = 0; const Game* game : all_games()) {
            if (index++ % 3 == 0) {
                form.row({1, 1, 1});
            }
            if (form.button(game->name, unsaved_.empty() && game == all_games().front()
                                            ? Emphasis::primary
                                            : Emphasis::plain)) {
                return replace(go::Workshop{new_work(*game)});
            }
        }
        form.row({});
        form.row({1, 1});
        if (form.button("Print a class set")) {
            return replace(go::ClassSet{});
        }
        if (form.button("Make a book")) {
            return replace(go::BookEditor{});
        }
        form.rule();
        offer_picker(form);
        if (form.button("Make, name and order packs")) {
            return replace(go::Packs{});
        }
        form.row({1, 1});
        if (form.button("Set a challenge")) {
            return replace(go::SetChallenge{});
        }
        if (form.button("Mark results")) {
            return replace(go::Marks{});
        }
        const char* offer = has_more_ ? " Or open one of your latest:" : " Or open one of yours:";
        form.note(phrase("To start from any level in the park, choose Edit on it.{}",
                         own_levels_.empty() ? "" : offer));
        for (const Listing& listing : own_levels_) {
            if (form.button(listing.title)) {
                auto work = drafts_.open(listing.path);
                if (work) {
                    return replace(go::Workshop{std::move(*work)});
                }
                complaint_ = work.error();
            }
        }
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        return {};
    }

private:
    struct Unsaved {
        Work work;
        std::string label;
    };

    void list_own_levels() {
        std::vector<const Listing*> own;
        for (const Game* game : all_games()) {
            for (const PackListing* pack : catalog_.packs_of(*game)) {
                if (drafts_.is_own(pack->levels.front().path)) {
                    std::ranges::transform(pack->levels, std::back_inserter(own),
                                           [](const Listing& listing) { return &listing; });
                }
            }
        }
        std::ranges::stable_sort(own, std::greater{}, &Listing::written);
        own_levels_.clear();
        has_more_ = own.size() > most_listed;
        for (const Listing* listing : std::span(own).first(std::min(own.size(), most_listed))) {
            own_levels_.push_back(*listing);
        }
    }

    Transition fill_unsaved(Form& form) {
        if (unsaved_.empty()) {
            return {};
        }
        form.note("This work was never saved:");
        for (auto& [work, label] : unsaved_) {
            form.row({5, 2});
            if (form.button(label, Emphasis::primary)) {
                return replace(go::Workshop{work});
            }
            if (form.button("Discard")) {
                Drafts::drop_unsaved(work);
            }
        }
        std::erase_if(unsaved_, [](const Unsaved& unsaved) { return unsaved.work.rescue.empty(); });
        form.rule();
        return {};
    }

    const Drafts& drafts_;
    Catalog& catalog_;
    std::vector<Unsaved> unsaved_;
    std::vector<Listing> own_levels_; ///< The last written first.
    bool has_more_ = false;
    std::string complaint_;
};

} // namespace

ScenePtr workshop_menu(const Drafts& drafts, Catalog& catalog) {
    return std::make_unique<WorkshopMenu>(drafts, catalog);
}

} // namespace wonderland
