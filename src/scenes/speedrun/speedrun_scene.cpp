#include "engine/base/text.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/speedrun/category_picker.hpp"
#include "scenes/speedrun/record_board.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "scenes/speedrun/timed_daily.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float panel_width = 470;
constexpr float summary_height = 92;
constexpr float streak_width = 190;

class SpeedrunScene final : public Scene {
public:
    SpeedrunScene(PlayerData player, std::vector<Category> installed, const std::string& latest,
                  Jobs& jobs)
        : player_(std::move(player)), latest_(latest), jobs_(jobs),
          picker_(std::move(installed), today_), category_(picker_.chosen()) {
        follow_latest();
        open_category();
    }

    [[nodiscard]] std::string_view name() const override { return "Speedrun"; }
    [[nodiscard]] bool takes_paste() const override { return true; }

    void arrange(const Viewport& viewport) override {
        // The list of runs shows this through it, and may just have deleted one.
        if (is_under_run_list_) {
            read_records();
        }
        Rect stage = viewport.stage();
        stage.cut_bottom(space::xs);
        is_upright_ = viewport.is_upright();
        if (!is_upright_) {
            panel_ = stage.cut_left(std::min(viewport.roomy(panel_width), stage.w / 2), space::l);
        }
        title_ = is_upright_ ? stage.cut_top(viewport.control() + extent::control, space::xs)
                             : cut_heading(viewport, stage);
        subtitle_box_ =
            title_.cut_bottom(is_upright_ ? extent::control - space::xs : title_.h / 3, space::xs);
        streak_box_ =
            title_.cut_right(std::min(viewport.roomy(streak_width), title_.w / 2), space::s);
        news_box_ = stage.cut_bottom(2 * viewport.line(type::caption), space::s);
        records_ = stage;
        panel_ = is_upright_ ? stage : panel_;
        subtitle_ = fmt::format("{}  ·  {}  ·  #{}", shown_name(category_),
                                plural(count_of(category_.levels()), "level"), category_.tag());
    }

    Transition handle(const Input& input) override {
        if (const auto* pasted = input.as<Pasted>()) {
            if (Transition onward = follow_links(pasted->text); !onward.stays()) {
                return onward;
            }
            code_ = line_of(*pasted);
            return run_code();
        }
        if (input.is(Action::daily) || (input.press() && streak_box_.contains(*input.press()))) {
            picker_.turn_to(picker_.daily().id());
            open_category();
        }
        if (is_upright_ && input.is(is_on_records_ ? Action::back : Action::statistics)) {
            is_on_records_ = !is_on_records_;
            return {};
        }
        return input.is(Action::back) ? pop() : Transition{};
    }

    Transition update(Instant /*now*/) override {
        if (const auto today = timed_daily_date(); std::exchange(today_, today) != today) {
            picker_.set_today(today);
            open_category();
            rearrange();
        }
        take_rivals();
        return {};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (is_upright_ && is_on_records_) {
            return {};
        }
        form.begin(name(), panel_, Form::Fit::area);
        form.row({3, 2});
        if (form.button(start_ == 0 ? "Start the run" : "Practice", Emphasis::primary)) {
            return start();
        }
        if (form.button("Watch the ghost")) {
            return watch();
        }
        if (picker_.fill(form)) {
            open_category();
        }
        fill_options(form);
        return fill_sharing(form);
    }

    void reveal() override {
        is_under_run_list_ = false;
        follow_latest() ? open_category() : read_records();
    }

    void draw(Canvas& canvas, Instant /*now*/) const override {
        const Theme& theme = canvas.theme();
        draw_text(canvas, name(), title_, {type::title, theme.brand, Align::left});
        draw_paragraph(canvas, subtitle_, subtitle_box_, {type::body, theme.muted, Align::left});
        streak_.draw(canvas, streak_box_);
        if (Rect rest = records_; !is_upright_ || is_on_records_) {
            board_.draw_summary(canvas,
                                rest.cut_top(canvas.viewport().roomy(summary_height), space::m));
            board_.draw_history(canvas, rest);
        }
        draw_news(canvas, news_box_, news_);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (is_upright_ && is_on_records_) {
            return {{Action::back, "Back"}};
        }
        std::vector<KeyHint> hints{{Action::confirm, "Choose"},
                                   {Action::next, "Next"},
                                   {Action::daily, "Timed Daily"},
                                   {Action::back, "Back"}};
        if (is_upright_) {
            hints.insert(hints.begin(), {Action::statistics, "Best times"});
        }
        return hints;
    }

private:
    /// Turns the picker to a category that has been run since it last looked, if one has.
    bool follow_latest() {
        const bool is_new =
            std::exchange(followed_, latest_) != latest_ && latest_ != category_.id();
        if (is_new) {
            picker_.turn_to(latest_);
        }
        return is_new;
    }

    void open_category() {
        category_ = picker_.chosen();
        ghost_ = start_ = 0;
        rivals_.reset();
        making_rivals_ = Task<RivalRuns>::of(jobs_, std::bind_front(make_rivals, category_));
        read_records();
        take_rivals();
    }

    void take_rivals() {
        if (auto made = making_rivals_.take()) {
            rivals_ = std::move(made);
            read_records();
        }
    }

    void read_records() {
        const auto chosen = chosen_ghost() != nullptr ? *chosen_ghost() : BoardEntry{};
        board_ = RecordBoard::of(player_, category_, static_cast<Ranking>(ranking_));
        streak_ = TimedStreak::of(player_);
        best_ = sum_of(player_.records(category_).personal_best);
        next_rival_ = rivals_ ? next_rival(*rivals_, best_) : nullptr;
        if (rivals_) {
            board_.add_rivals(*rivals_);
        }
        if (ghost_ > 0) {
            // The ghost stays the same runner wherever they now stand, or else is none.
            const auto same = std::ranges::find_if(board_.entries, [&](const BoardEntry& entry) {
                return entry.computer == chosen.computer &&
                       entry.standing.account == chosen.standing.account;
            });
            ghost_ = static_cast<int>(same - board_.entries.begin()) + 1;
        }
        news_ = "";
        if (next_rival_) {
            news_ = fmt::format(fmt::runtime(best_ ? "Next to beat is {}. Choose it as the ghost."
                                                   : "Your first run races {}."),
                                next_rival_->player);
        }
    }

    /// Null unless the ghost is one of the leaderboard's.
    [[nodiscard]] const BoardEntry* chosen_ghost() const {
        return ghost_ > 0 && ghost_ <= count_of(board_.entries) ? &board_.entries[ghost_ - 1]
                                                                : nullptr;
    }

    [[nodiscard]] Phrase ghost_name() const {
        if (const BoardEntry* entry = chosen_ghost()) {
            return phrase("{}. {}", ghost_, entry->standing.player);
        }
        if (ghost_ > 0) {
            return "None";
        }
        return !best_ && next_rival_ ? Phrase(next_rival_->player) : "Your best";
    }

    [[nodiscard]] Result<std::shared_ptr<const Replay>> replay_of(AttemptId attempt) const {
        return player_.runs().replay(attempt).map(
            [](Replay replay) { return std::make_shared<const Replay>(std::move(replay)); });
    }

    [[nodiscard]] Result<std::shared_ptr<const Replay>> replay_of(const BoardEntry& entry) const {
        return entry.computer ? entry.computer : replay_of(entry.standing.attempt.id);
    }

    void fill_options(Form& form) {
        constexpr std::array comparisons{"Personal best", "Best segments", "Average",
                                         "The ghost's run"};
        constexpr std::array rankings{"Clean runs", "Marked runs", "First attempts"};
        form.cycle("Compare", comparisons[compare_], compare_, count_of(comparisons));

        form.cycle("Ghost", ghost_name(), ghost_, count_of(board_.entries) + 2);

        if (const auto& levels = category_.levels(); levels.size() > 1) {
            form.cycle("Practice",
                       start_ == 0 ? "No, a full run" : phrase("From {}", levels[start_ - 1].title),
                       start_, count_of(levels) + 1);
        }
        if (form.cycle("Records", rankings[ranking_], ranking_, count_of(rankings))) {
            read_records();
        }
    }

    Transition fill_sharing(Form& form) {
        form.row({1, 1, 1});
        if (form.button("Copy a code")) {
            news_ = category_.boards() == Boards::random
                        ? failure("A random run gets its code when it is over.")
                        : copy_code(deal(category_));
        }
        if (form.button("Export splits")) {
            news_ = export_lss(player_, category_, static_cast<Ranking>(ranking_));
        }
        if (form.button("Your runs")) {
            is_under_run_list_ = true;
            return push(go::RunList{category_});
        }
        form.row({3, 1});
        const bool entered = form.field("A friend's code", code_).entered;
        if (form.button("Paste")) {
            request_paste();
        }
        return entered ? run_code() : Transition{};
    }

    Transition start() {
        const auto chosen = rival();
        if (!chosen) {
            news_ = tl::unexpected(chosen.error());
            return {};
        }
        return push(go::Race{.category = category_,
                             .practice_from = start_ > 0 ? std::optional(start_ - 1) : std::nullopt,
                             .compare = static_cast<Compare>(compare_),
                             .rival = *chosen});
    }

    Transition watch() {
        const auto replay = replay_to_watch();
        if (!replay) {
            news_ = tl::unexpected(replay.error());
            return {};
        }
        return push(go::Watch{*replay});
    }

    [[nodiscard]] Result<std::shared_ptr<const Replay>> replay_to_watch() const {
        // A mere attempt isn't enough, or starting and leaving would be a way to the answers.
        if (category_.kind() == Category::Kind::daily && !streak_.is_done_today) {
            return failure("Watching gives the answers away, so finish the Timed Daily first.");
        }
        if (const BoardEntry* entry = chosen_ghost()) {
            return replay_of(*entry);
        }
        if (const auto& own = board_.records.best; own && (best_ || !next_rival_)) {
            return replay_of(own->id);
        }
        if (next_rival_) {
            return next_rival_;
        }
        return failure("There is no finished run to watch yet. A friend's replay file can be {}.",
                       can_reach_files() ? "dropped on the window" : "opened from the park's menu");
    }

    Transition run_code() {
        auto race = race_of_code(code_, picker_.installed());
        if (!race) {
            news_ = tl::unexpected(race.error());
            return {};
        }
        return push(std::move(*race));
    }

    [[nodiscard]] Result<Rival> rival() const {
        const BoardEntry* entry = chosen_ghost();
        if (entry == nullptr) {
            return Rival{.is_own_best = ghost_ == 0};
        }
        return replay_of(*entry).map([](const auto& replay) { return Rival{replay}; });
    }

    PlayerData player_;
    const std::string& latest_;
    std::string followed_;
    Jobs& jobs_;
    std::chrono::sys_days today_ = timed_daily_date();
    CategoryPicker picker_;
    Category category_;
    RecordBoard board_;
    TimedStreak streak_;
    std::optional<Millis> best_; ///< The runner's clean one.
    Task<RivalRuns> making_rivals_;
    std::optional<RivalRuns> rivals_;
    std::shared_ptr<const Replay> next_rival_;
    bool is_under_run_list_ = false;

    int compare_ = 0;
    /// The runner's best, then each of the standings, then none.
    int ghost_ = 0;
    /// A whole run, then practice from each level.
    int start_ = 0;
    int ranking_ = 0;
    std::string code_;
    Result<std::string> news_;

    std::string subtitle_;
    bool is_upright_ = false;
    bool is_on_records_ = false; ///< Upright, they take the place of the form.
    Rect panel_;
    Rect title_;
    Rect subtitle_box_;
    Rect streak_box_;
    Rect records_;
    Rect news_box_;
};

} // namespace

ScenePtr speedrun_scene(PlayerData player, std::vector<Category> installed,
                        const std::string& latest, Jobs& jobs) {
    return std::make_unique<SpeedrunScene>(std::move(player), std::move(installed), latest, jobs);
}

} // namespace wonderland
