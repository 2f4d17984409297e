#include "engine/base/text.hpp"
#include "files/bookmark.hpp"
#include "platform/clipboard.hpp"
#include "platform/local_time.hpp"
#include "scenes/daily/calendar.hpp"
#include "scenes/daily/panels.hpp"
#include "scenes/daily/puzzle_card.hpp"
#include "scenes/daily/scenes.hpp"
#include "scenes/layout.hpp"
#include "scenes/menu_scene.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

using Date = std::chrono::sys_days;

constexpr std::chrono::days one_day{1};
constexpr std::chrono::year_month earliest_month = std::chrono::year{2000} / 1;
constexpr float cards_share = 0.43F;
constexpr float calendar_share = 0.4F;
constexpr float streak_width = 250;
constexpr float upright_heading = 96;
constexpr float tallest_part = 600;
constexpr float widest_button = 300;
constexpr int page_confetti = 120;

std::chrono::year_month month_of(Date day) {
    const std::chrono::year_month_day date{day};
    return date.year() / date.month();
}

class DailyScene final : public MenuScene {
public:
    DailyScene(go::Daily which, const Progress& progress, std::filesystem::path bookmarks,
               Jobs& jobs)
        : progress_(progress), bookmarks_(std::move(bookmarks)), jobs_(jobs) {
        read_history();
        show(std::min(which.day.value_or(now_.day), now_.day));
    }

    [[nodiscard]] std::string_view name() const override { return "The Daily"; }

    void reveal() override {
        const bool was_done = result_.is_done();
        read_history();
        read_page();
        if (!was_done && result_.is_done()) {
            cue({Sound::finale});
            is_newly_done_ = true;
        }
    }

    Transition update(Instant now) override {
        if (std::exchange(is_newly_done_, false)) {
            finished_at_ = now;
        }
        if (auto dealt = dealing_.take()) {
            levels_ = std::move(*dealt).value_or(std::vector<Level>{});
            read_cards();
            rearrange();
        }
        if (const LocalTime time = local_time();
            time.day != now_.day ||
            (time.since_midnight < daily_grace) != (now_.since_midnight < daily_grace)) {
            // The page turns with the day, unless it is an old one, or can still be finished.
            const bool was_current = day_ == now_.day || can_count(day_);
            read_history();
            show(was_current && !can_count(day_) ? now_.day : std::min(day_, now_.day));
            rearrange();
        }
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        draw_heading(canvas, heading_, "The Daily", subtitle_, canvas.theme().brand);
        draw_streak(canvas, streak_box_, streak_);
        if (shows(Part::calendar)) {
            calendar_.draw(canvas);
        }
        if (shows(Part::result) && !lines_.empty()) {
            draw_shared_lines(canvas, result_box_, lines_);
        } else if (guide_box_.h > 0) {
            draw_host(canvas, guide_box_, Mood::smile, guide_);
        } else if (shows(Part::result)) {
            draw_guide(canvas, result_box_, result_.solved() > 0 ? Mood::cheer : Mood::smile,
                       guide_);
        }
        draw_menu(canvas, now);
        if (finished_at_) {
            const Rect stage = canvas.viewport().stage();
            draw_burst(canvas, stage.center(), stage.w * 0.6F,
                       progress(now - *finished_at_, duration::remark), page_confetti);
        }
    }

private:
    /// Upright or with large text, the screen has one of these at a time.
    enum class Part { puzzles, result, calendar };

    [[nodiscard]] bool shows(Part part) const { return !is_one_part_ || part_ == part; }

    /// Whether a puzzle was opened on the day itself. A mark among the bookmarks remembers that.
    [[nodiscard]] bool was_begun(Date day) const {
        return history_.result(day).solved_on_time() > 0 ||
               (!bookmarks_.empty() && Bookmark(bookmarks_, format_day(day)).was_seen());
    }
    /// Whether finishing its page now would add to the streak.
    [[nodiscard]] bool can_count(Date day) const {
        return !history_.result(day).is_done() && is_on_time(day, now_, was_begun(day));
    }

    void read_history() {
        now_ = local_time();
        history_ = daily_history(progress_);
        streak_ = history_.streak(now_.day);
        can_finish_yesterday_ = can_count(now_.day - one_day);
    }

    void show(Date day) {
        day_ = day;
        month_ = month_of(day);
        puzzles_ = daily_page(day);
        levels_.clear();
        dealing_ = decltype(dealing_)::of(jobs_, [day] { return deal_daily_page(day); });
        read_page();
    }

    void read_page() {
        result_ = history_.result(day_);
        const auto is_unsolved = [](const auto& clear) { return !clear; };
        next_ = static_cast<int>(std::ranges::find_if(result_.clears, is_unsolved) -
                                 result_.clears.begin());
        subtitle_ = fmt::format("{}  ·  {} of {} solved", name_of_day(day_), result_.solved(),
                                daily_puzzles);
        guide_ = guide_words();
        turn_to(result_.is_done() ? Part::result : Part::puzzles);
        is_copied_ = false;
        read_cards();
    }

    void read_cards() {
        for (int index = 0; index < daily_puzzles; ++index) {
            const Level* level = levels_.empty() ? nullptr : &levels_[index];
            cards_[index] = PuzzleCard::of(puzzles_[index],
                                           level != nullptr ? std::optional(level->medals().gold)
                                                            : std::nullopt,
                                           result_.clears[index],
                                           level != nullptr && !bookmarks_.empty() &&
                                               Bookmark(bookmarks_, content_id(*level)).place());
            cards_[index].is_next = index == next_;
        }
        lines_ = result_.is_done() && !levels_.empty() ? history_.share(day_, levels_)
                                                       : std::vector<std::string>{};
    }

    [[nodiscard]] std::string guide_words() const {
        if (result_.is_done()) {
            return "All done!";
        }
        const std::string_view next = puzzles_[next_].game->name;
        if (day_ != now_.day) {
            return can_count(day_)
                       ? fmt::format("You began this page before midnight, so it counts for your "
                                     "streak until {}:00. Next up: {}.",
                                     daily_grace.count(), next)
                       : fmt::format("A past day goes on your calendar, though not on your streak. "
                                     "Next up: {}.",
                                     next);
        }
        if (can_finish_yesterday_) {
            return fmt::format("It's a new day! Yesterday's page still counts until {}:00.",
                               daily_grace.count());
        }
        return result_.solved() > 0
                   ? fmt::format("Well done! Next up: {}. Stop whenever you like: I'll keep your "
                                 "place.",
                                 next)
                   : fmt::format("Everyone has these four today. Solve them all {}. One missed day "
                                 "in seven is forgiven.",
                                 streak_.length > 0 ? "to add to your streak"
                                                    : "to start a streak");
    }

    Transition play(int index) {
        const DailyPuzzle& puzzle = puzzles_[index];
        const LocalTime time = local_time();
        if (time.day == day_ && !bookmarks_.empty()) {
            Bookmark(bookmarks_, format_day(day_)).note_seen();
        }
        go::Play request{.mode = PlayMode::daily,
                         .make_level = [puzzle](std::string_view) { return puzzle.deal(); }};
        if (result_.clears[index]) {
            request.board = go::Play::Board::repeated;
        } else {
            request.tags = daily_tags(puzzle, is_on_time(day_, time, was_begun(day_)));
        }
        return push(std::move(request));
    }

    Transition copy() {
        is_copied_ = !lines_.empty() && copy_to_clipboard(join(lines_, "\n"));
        return {};
    }

    [[nodiscard]] Choose opening(Date day) {
        return [this, day] {
            show(day);
            cue({Sound::choose});
            return Transition{};
        };
    }

    Transition turn_to(Part part) {
        part_ = part;
        wants_focus_ = true;
        return {};
    }

    void turn_page(int by) override {
        if (shows(Part::calendar)) {
            month_ =
                std::clamp(month_ + std::chrono::months{by}, earliest_month, month_of(now_.day));
        }
    }

    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        is_upright_ = viewport.is_upright();
        is_one_part_ = viewport.has_large_text() || is_upright_;
        cut_top(viewport, stage);
        stage.cut_bottom(space::xs);
        const Rect cards = is_one_part_ ? Rect{} : stage.cut_top(stage.h * cards_share, space::m);
        const Rect month =
            is_one_part_ ? Rect{} : stage.cut_right(stage.w * calendar_share, space::m);
        const Rect buttons =
            stage.cut_bottom(viewport.control(), is_upright_ ? space::s : space::m);
        guide_box_ = {};
        if (is_upright_) {
            guide_box_ = shows(Part::puzzles) && !viewport.has_large_text()
                             ? cut_host(viewport, stage, {}, 0)
                             : Rect{};
            stage = stage.at_most(stage.w, shows(Part::result) ? tallest_part / 2 : tallest_part);
        }
        result_box_ = stage;

        add_key(Action::confirm, "Choose");
        const int first_button = add_cards(viewport, is_one_part_ ? stage : cards);
        add_page_buttons(buttons);
        int focus = shows(Part::puzzles) && !result_.is_done() ? next_ : first_button;
        if (shows(Part::calendar)) {
            const int open_day = add_calendar(is_one_part_ ? stage : month);
            focus = is_one_part_ ? open_day : focus;
        }
        add_key(Action::back, "Park", pop);
        if (std::exchange(wants_focus_, false)) {
            menu().set_focus(focus);
        }
    }

    void cut_top(const Viewport& viewport, Rect& stage) {
        if (is_upright_) {
            heading_ = stage.cut_top(upright_heading, space::xs);
            streak_box_ = heading_.column(1, 2, space::m).cut_top(extent::fingertip - space::xs);
            return;
        }
        heading_ = stage.cut_top(viewport.roomy(type::title + type::body + space::s), space::m);
        streak_box_ =
            heading_.cut_right(viewport.roomy(streak_width), space::m).inset(0, space::xs);
    }

    /// Gives how many it added.
    int add_cards(const Viewport& viewport, Rect area) {
        const int part_columns = is_upright_ && viewport.has_large_text() ? 1 : 2;
        const int columns = is_one_part_ ? part_columns : daily_puzzles;
        const float gap = is_one_part_ && !is_upright_ ? space::l : space::m;
        const int count = shows(Part::puzzles) ? daily_puzzles : 0;
        for (int index = 0; index < count; ++index) {
            add(
                area.row(index / columns, daily_puzzles / columns, gap)
                    .column(index % columns, columns, gap),
                [this, index](Canvas& canvas, Rect box, bool focused, Instant) {
                    cards_[index].draw(canvas, box, focused);
                },
                std::bind_front(&DailyScene::play, this, index));
        }
        return count;
    }

    void add_page_buttons(Rect row) {
        std::vector<std::pair<std::string, Choose>> buttons;
        const bool can_copy = result_.is_done() && shows(Part::result);
        if (can_copy) {
            buttons.emplace_back(is_copied_ ? "Copied" : "Copy", [this] { return copy(); });
            add_key(Action::save, "Copy", buttons.back().second);
        }
        for (const auto& [part, label] : {std::pair{Part::puzzles, "Puzzles"},
                                          {Part::result, "Result"},
                                          {Part::calendar, "Calendar"}}) {
            if (!shows(part) && (part != Part::result || result_.is_done())) {
                buttons.emplace_back(label, std::bind_front(&DailyScene::turn_to, this, part));
            }
        }
        if (day_ != now_.day) {
            buttons.emplace_back("Today", opening(now_.day));
            add_key(Action::daily, "Today", opening(now_.day));
        } else if (can_finish_yesterday_) {
            buttons.emplace_back("Finish yesterday's", opening(now_.day - one_day));
        }
        if (!is_upright_) {
            buttons.emplace_back("Park", pop);
        }
        row = row.at_most(to_float(count_of(buttons)) * widest_button, row.h);
        for (int index = 0; auto& [label, choose] : buttons) {
            add_button(row.column(index, count_of(buttons), space::m), label, choose,
                       index == 0 && can_copy ? Emphasis::primary : Emphasis::plain);
            ++index;
        }
    }

    /// Gives the place in the menu of the day that is open, or else of an arrow.
    int add_calendar(Rect panel) {
        calendar_.arrange(panel, is_upright_, {month_, now_.day, day_}, history_, streak_);
        int place = 0;
        for (const int by : {-1, 1}) {
            const bool can_turn = month_ != (by < 0 ? earliest_month : month_of(now_.day));
            place = add(
                calendar_.arrow(by),
                [by, can_turn](Canvas& canvas, Rect box, bool focused, Instant) {
                    Calendar::draw_turn(canvas, box, by, can_turn, focused);
                },
                [this, by] {
                    turn_page(by);
                    return Transition{};
                });
            add_key(by < 0 ? Action::page_up : Action::page_down,
                    by < 0 ? "Earlier month" : "Later month");
        }
        for (const Calendar::Day& day : calendar_.past()) {
            const auto draw_day = [&day](Canvas& canvas, Rect, bool focused, Instant) {
                day.draw(canvas, focused);
            };
            const int added = add(day.box, draw_day, opening(day.date));
            place = day.is_open ? added : place;
        }
        return place;
    }

    Progress progress_;
    std::filesystem::path bookmarks_;
    Jobs& jobs_;

    LocalTime now_; ///< When the history was read.
    DailyHistory history_;
    DailyStreak streak_;
    bool can_finish_yesterday_ = false;

    Date day_;
    std::array<DailyPuzzle, daily_puzzles> puzzles_;
    Task<Result<std::vector<Level>>> dealing_;
    std::vector<Level> levels_; ///< Empty until they are dealt.
    DailyResult result_;
    int next_ = 0;
    std::array<PuzzleCard, daily_puzzles> cards_;
    std::vector<std::string> lines_;
    std::string subtitle_;
    std::string guide_;
    bool is_copied_ = false;
    bool is_newly_done_ = false;
    std::optional<Instant> finished_at_;

    std::chrono::year_month month_{earliest_month};
    Part part_ = Part::puzzles;
    bool is_upright_ = false;
    bool is_one_part_ = false;
    bool wants_focus_ = false;
    Calendar calendar_;
    Rect heading_;
    Rect streak_box_;
    Rect result_box_;
    Rect guide_box_; ///< Below the puzzles of an upright window.
};

} // namespace

ScenePtr daily_scene(go::Daily which, const Progress& progress,
                     const std::filesystem::path& bookmarks, Jobs& jobs) {
    return std::make_unique<DailyScene>(which, progress, daily_bookmarks(bookmarks), jobs);
}

} // namespace wonderland
