#include "engine/base/range.hpp"
#include "files/run_files.hpp"
#include "platform/exchange.hpp"
#include "scenes/not_saving.hpp"
#include "scenes/overlay.hpp"
#include "scenes/player_data.hpp"
#include "scenes/replay_export.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/pager.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace wonderland {
namespace {

constexpr float dialog_width = 820;
constexpr int rows_per_page = 5;
constexpr std::array orders{"Latest first", "Fastest first"};

std::string label_of(const Attempt& attempt) {
    std::string label = fmt::format(
        "{}  ·  {:%Y-%m-%d %H:%M}",
        attempt.finished
            ? format_time(attempt.total().game)
            : fmt::format("Ended in level {}", attempt.first_level + attempt.segments.size() + 1),
        fmt::localtime(std::chrono::system_clock::to_time_t(attempt.started)));
    label += attempt.marks.any() ? "  ·  " + attempt.marks.text() : "";
    return label + (attempt.unverified ? "  ·  unverified" : "");
}

class RunList final : public Overlay {
public:
    RunList(PlayerData player, Category category)
        : player_(std::move(player)), category_(std::move(category)),
          pager_{.per_page = rows_per_page} {
        read();
    }

    [[nodiscard]] std::string_view name() const override {
        return deleting_ ? "Delete this run?" : "Your runs";
    }

    Transition fill(Form& form, Instant now) override {
        form.begin_dialog(name(), dialog_width);
        if (deleting_) {
            fill_question(form, now);
            return {};
        }
        if (form.button("Back", Emphasis::primary)) {
            return pop();
        }
        if (attempts_.empty()) {
            form.text("You have no runs of this category.", Tone::muted);
            return {};
        }
        if (form.cycle("Order", orders[order_], order_, count_of(orders))) {
            pager_.page = 0;
            read();
        }
        if (pager_.pages() > 1) {
            if (const int step =
                    form.stepper("Page", phrase("{} of {}", pager_.page + 1, pager_.pages()))) {
                turn(step);
            }
        }
        for (int row = 0; row < count_of(labels_); ++row) {
            if (Transition chosen = fill_row(form, row, now); !chosen.stays()) {
                return chosen;
            }
        }
        form.note(complaint_.empty() ? "Choose a finished run to watch it."
                                     : std::string_view(complaint_),
                  complaint_.empty() ? Tone::muted : Tone::bad);
        return {};
    }

private:
    void read() {
        attempts_ = player_.history(category_).attempts;
        std::ranges::reverse(attempts_);
        if (order_ == 1) {
            std::ranges::stable_sort(attempts_, {}, [](const Attempt& attempt) {
                return attempt.is_complete() ? attempt.total().game : Millis::max();
            });
        }
        pager_.count = count_of(attempts_);
        pager_.page = std::min(pager_.page, pager_.pages() - 1);
        turn(0);
    }

    void remove(AttemptId attempt) {
        const std::string replay = player_.runs().replay(attempt).map(write_replay).value_or("");
        player_.delete_attempt(category_, attempt);
        remove_saved_replays(player_.home(), {.categories = {{.runs = {{.replay = replay}}}}});
    }

    void turn(int pages) {
        pager_.turn(pages);
        complaint_.clear();
        labels_.clear();
        for (const Attempt& attempt :
             std::span(attempts_).subspan(pager_.first(), pager_.shown())) {
            labels_.push_back(label_of(attempt));
        }
    }

    Transition fill_row(Form& form, int row, Instant now) {
        can_reach_files() ? form.row({5, 1}) : form.row({4, 1.5F, 1});
        const bool watches = form.button(labels_[row]);
        if (!can_reach_files() && form.button("Download")) {
            const auto sent = player_.runs()
                                  .replay(attempts_[pager_.first() + row].id)
                                  .and_then(std::bind_front(export_replay, player_));
            complaint_ = sent ? "" : fmt::format("There is nothing to download: {}.", sent.error());
        }
        if (form.button("Delete")) {
            deleting_ = row;
            asked_at_ = now;
            complaint_.clear();
        }
        if (watches) {
            auto replay = player_.runs().replay(attempts_[pager_.first() + row].id);
            if (replay) {
                return push(go::Watch{std::make_shared<const Replay>(std::move(*replay))});
            }
            complaint_ = fmt::format("There is nothing to watch: {}.", replay.error());
        }
        return {};
    }

    void fill_question(Form& form, Instant now) {
        const Attempt& attempt = attempts_[pager_.first() + *deleting_];
        form.text(labels_[*deleting_]);
        form.note("Its time, its golds and its replay go with it, for good.");
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
        const bool keeps = form.button("Keep it", Emphasis::primary);
        const bool deletes = form.button("Delete it") && now - asked_at_ > duration::double_click;
        if (const auto& trouble = player_.trouble(); deletes && trouble) {
            complaint_ = fmt::format("It can't be deleted while {}.", reason_of(*trouble));
        } else if (deletes || keeps) {
            if (deletes) {
                remove(attempt.id);
            }
            deleting_.reset();
            read();
        }
    }

    PlayerData player_;
    Category category_;
    std::vector<Attempt> attempts_;
    int order_ = 0;
    Pager pager_;
    std::vector<std::string> labels_; ///< Of the page on show.
    std::optional<int> deleting_;     ///< The row that is being asked about.
    Instant asked_at_;
    std::string complaint_;
};

} // namespace

ScenePtr run_list(PlayerData player, Category category) {
    return std::make_unique<RunList>(std::move(player), std::move(category));
}

} // namespace wonderland
