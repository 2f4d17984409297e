#include "engine/base/unicode.hpp"
#include "scenes/link_offer.hpp"
#include "scenes/links/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/speedrun/sharing.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float visit_width = 560;
constexpr int longest_visit_title = 60;

class VisitScene final : public Overlay {
public:
    VisitScene(std::shared_ptr<LinkVisit> visit, PlayerData player, Visitor* visitor,
               const Drafts& drafts, Catalog& catalog)
        : visit_(std::move(visit)), player_(std::move(player)), visitor_(visitor), drafts_(drafts),
          catalog_(catalog), title_(shortened(printable(visit_->title), longest_visit_title)) {
        reveal();
    }

    [[nodiscard]] std::string_view name() const override { return title_; }

    void reveal() override {
        const auto results = visitor_ != nullptr ? visitor_->results() : nullptr;
        has_results_ = results && std::ranges::any_of(results->changes(), [](const auto& change) {
                           return !change.records.plays.empty();
                       });
        has_new_levels_ = has_new_levels_ && visit_->has_new_levels(catalog_);
        is_warned_ = false;
        standing_ = visit_->replay ? result_of(*visit_->replay) : "";
        if (!visit_->levels.empty()) {
            review_levels();
        }
    }

    Transition handle(const Input& input) override {
        if (input.is(Action::share)) {
            return push(go::Share{visit_->title, visit_->shared});
        }
        if (input.is(Action::back) && has_results_ && !std::exchange(is_warned_, true)) {
            return {};
        }
        return Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (!std::exchange(has_started_, true)) {
            return push(visit_->start(0));
        }
        form.begin_dialog(title_, visit_width);
        if (!standing_.empty()) {
            form.text(standing_);
        }
        Transition chosen;
        const bool keeps_first = has_results_ && !is_midway_;
        for (const bool keeps : {keeps_first, !keeps_first}) {
            const Emphasis emphasis = keeps == keeps_first ? Emphasis::primary : Emphasis::plain;
            if (Transition next = keeps ? fill_keep(form, emphasis) : fill_play(form, emphasis);
                !next.stays()) {
                chosen = std::move(next);
            }
        }
        if (is_warned_) {
            form.note("If you leave now, your results are lost.", Tone::warning);
        }
        const char* onward = has_results_ ? "Go to the park without them" : "Go to the park";
        return form.button(visitor_ != nullptr ? onward : "Close") ? pop() : chosen;
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, "Choose"}, {Action::share, "Share"}, {Action::back, "Leave"}};
    }

private:
    /// Counts the levels that are done, and chooses the first that isn't.
    void review_levels() {
        const std::vector<Record> records =
            map_to_vector(visit_->levels, [&](const Listing& level) {
                return player_.progress().record(level.content_id);
            });
        const auto is_done = [](const Record& record) {
            return record.is_cleared() || record.best_score;
        };
        const auto next = std::ranges::find_if_not(records, is_done);
        is_midway_ = next != records.end();
        level_ = is_midway_ ? static_cast<int>(next - records.begin()) : 0;
        if (records.size() > 1) {
            standing_ = fmt::format("{} of {} levels done.",
                                    std::ranges::count_if(records, is_done), records.size());
        } else if (const auto& time = records.front().best_time) {
            standing_ = fmt::format("Your best time is {}.", format_time(*time));
        }
    }

    Transition fill_play(Form& form, Emphasis emphasis) {
        const int levels = count_of(visit_->levels);
        const char* again = visit_->replay ? "Play against it" : "Play again";
        const bool plays =
            form.button(levels > 1 ? phrase("Play level {}", level_ + 1) : again, emphasis);
        if (levels > 1) {
            form.cycle("Level", visit_->levels[level_].title, level_, levels);
        }
        if (visit_->replay && form.button("Watch the replay")) {
            return push(go::Watch{visit_->replay});
        }
        return plays ? push(visit_->start(level_)) : Transition{};
    }

    Transition fill_keep(Form& form, Emphasis emphasis) {
        const char* keep_levels = visit_->levels.size() > 1 ? "Keep the levels" : "Keep the level";
        if (visitor_ == nullptr) {
            if (has_new_levels_ && form.button(keep_levels)) {
                const auto pack = visit_->keep_levels(drafts_);
                news_ = as_sentence(pack ? "kept in the pack " + quote(*pack) : pack.error());
                has_new_levels_ = !pack;
                catalog_.refresh();
            }
            if (!news_.empty()) {
                form.note(news_, has_new_levels_ ? Tone::bad : Tone::good);
            }
        } else if (has_results_ || has_new_levels_) {
            if (form.button(has_results_ ? "Keep my results" : keep_levels, emphasis)) {
                visitor_->keep(visit_);
                return start_over(go::Login{});
            }
            form.note(has_results_ && has_new_levels_
                          ? "Sign in or take a free ticket. The levels are kept too."
                          : "Sign in or take a free ticket.");
        }
        return {};
    }

    std::shared_ptr<LinkVisit> visit_;
    PlayerData player_;
    Visitor* visitor_;
    const Drafts& drafts_;
    Catalog& catalog_;
    std::string title_;

    bool has_started_ = false;
    bool has_results_ = false; ///< That are yet to be kept.
    bool has_new_levels_ = true;
    bool is_midway_ = false;
    bool is_warned_ = false;
    int level_ = 0;
    std::string standing_;
    std::string news_;
};

} // namespace

ScenePtr visit_scene(std::shared_ptr<LinkVisit> visit, PlayerData player, Visitor* visitor,
                     const Drafts& drafts, Catalog& catalog) {
    return std::make_unique<VisitScene>(std::move(visit), std::move(player), visitor, drafts,
                                        catalog);
}

} // namespace wonderland
