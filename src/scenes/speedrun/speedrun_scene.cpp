#include "engine/base/text.hpp"
#include "engine/speedrun/share_code.hpp"
#include "platform/clipboard.hpp"
#include "scenes/speedrun/category_picker.hpp"
#include "scenes/speedrun/record_board.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float panel_width = 470;
constexpr float summary_height = 92;

class SpeedrunScene final : public Scene {
public:
    SpeedrunScene(PlayerData player, std::vector<Category> installed, const std::string& latest)
        : player_(std::move(player)), latest_(latest),
          picker_(std::move(installed), std::chrono::floor<std::chrono::days>(wall_time_now())),
          category_(picker_.chosen()) {
        reveal();
    }

    [[nodiscard]] std::string_view name() const override { return "Speedrun"; }

    void arrange(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        stage.cut_bottom(space::xs);
        panel_ = stage.cut_left(std::min(viewport.roomy(panel_width), stage.w / 2), space::l);
        heading_ = cut_heading(viewport, stage);
        news_box_ = stage.cut_bottom(2 * viewport.line(type::caption), space::s);
        records_ = stage;
        subtitle_ = fmt::format("{}  ·  {}  ·  #{}", category_.name(),
                                plural(count_of(category_.levels()), "level"), category_.tag());
    }

    Transition handle(const Input& input) override {
        return input.is(Action::back) ? pop() : Transition{};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin(name(), panel_, Form::Fit::area);
        form.row({3, 2});
        if (form.button(start_ == 0 ? "Start the run" : "Practice", Emphasis::primary)) {
            return start();
        }
        if (form.button("Watch the ghost")) {
            return watch();
        }
        if (picker_.fill(form)) {
            category_ = picker_.chosen();
            ghost_ = start_ = 0;
            read_records();
        }
        fill_options(form);
        return fill_sharing(form);
    }

    void reveal() override {
        if (std::exchange(followed_, latest_) != latest_ && latest_ != category_.id()) {
            picker_.turn_to(latest_);
            category_ = picker_.chosen();
            ghost_ = start_ = 0;
        }
        read_records();
    }

    void draw(Canvas& canvas, Instant /*now*/) const override {
        const Theme& theme = canvas.theme();
        draw_heading(canvas, heading_, name(), subtitle_, theme.brand);
        Rect rest = records_;
        board_.draw_summary(canvas,
                            rest.cut_top(canvas.viewport().roomy(summary_height), space::m));
        board_.draw_history(canvas, rest);
        draw_news(canvas, news_box_, news_);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, "Choose"}, {Action::next, "Next"}, {Action::back, "Back"}};
    }

private:
    void read_records() {
        const auto earlier = std::exchange(board_, RecordBoard::of(player_, category_,
                                                                   static_cast<Ranking>(ranking_)))
                                 .standings;
        if (ghost_ > 0) {
            // The ghost stays the same player wherever they now stand, or else is none.
            const AccountId chosen = ghost_ <= count_of(earlier) ? earlier[ghost_ - 1].account : 0;
            ghost_ =
                static_cast<int>(std::ranges::find(board_.standings, chosen, &Standing::account) -
                                 board_.standings.begin()) +
                1;
        }
        news_ = "";
    }

    void fill_options(Form& form) {
        constexpr std::array comparisons{"Personal best", "Best segments", "Average",
                                         "The ghost's run"};
        constexpr std::array rankings{"Clean runs", "Marked runs", "First attempts"};
        form.cycle("Compare", comparisons[compare_], compare_, count_of(comparisons));

        const int standings = count_of(board_.standings);
        const char* own = ghost_ == 0 ? "Your best" : "None";
        form.cycle("Ghost",
                   ghost_ > 0 && ghost_ <= standings
                       ? phrase("{}. {}", ghost_, board_.standings[ghost_ - 1].player)
                       : own,
                   ghost_, standings + 2);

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
            return push(go::RunList{category_});
        }
        form.row({3, 1});
        const bool entered = form.field("A friend's code", code_).entered;
        const bool pasted = form.button("Paste");
        if (pasted) {
            code_ = clipboard_line();
        }
        return entered || pasted ? run_code() : Transition{};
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
        if (category_.kind() == Category::Kind::daily && !player_.first_attempt(category_)) {
            news_ = failure("Make your own first attempt at the Daily before you watch one.");
            return {};
        }
        const bool is_standing = ghost_ > 0 && ghost_ <= count_of(board_.standings);
        const auto attempt =
            is_standing ? board_.standings[ghost_ - 1].attempt : board_.records.best;
        auto replay = attempt
                          ? player_.runs().replay(attempt->id)
                          : failure("There is no finished run to watch yet. A friend's replay file "
                                    "can be dropped on the window.");
        if (!replay) {
            news_ = tl::unexpected(replay.error());
            return {};
        }
        return push(go::Watch{std::make_shared<const Replay>(std::move(*replay))});
    }

    Transition run_code() {
        const auto course = read_share_code(code_, picker_.installed());
        if (!course) {
            news_ = tl::unexpected(course.error());
            return {};
        }
        // A Daily's title is its date, in an order that sorts.
        if (course->category.kind() == Category::Kind::daily &&
            course->category.title() > picker_.daily().title()) {
            news_ = failure("That Daily opens on {}, UTC.", course->category.title());
            return {};
        }
        return push(go::Race{
            .category = course->category, .seed = course->seed, .rival = {.is_own_best = true}});
    }

    [[nodiscard]] Result<Rival> rival() const {
        if (ghost_ == 0 || ghost_ > count_of(board_.standings)) {
            return Rival{.is_own_best = ghost_ == 0};
        }
        return player_.runs()
            .replay(board_.standings[ghost_ - 1].attempt.id)
            .map([](Replay replay) {
                return Rival{std::make_shared<const Replay>(std::move(replay))};
            });
    }

    PlayerData player_;
    const std::string& latest_;
    std::string followed_;
    CategoryPicker picker_;
    Category category_;
    RecordBoard board_;

    int compare_ = 0;
    /// The runner's best, then each of the standings, then none.
    int ghost_ = 0;
    /// A whole run, then practice from each level.
    int start_ = 0;
    int ranking_ = 0;
    std::string code_;
    Result<std::string> news_;

    std::string subtitle_;
    Rect panel_;
    Rect heading_;
    Rect records_;
    Rect news_box_;
};

} // namespace

ScenePtr speedrun_scene(PlayerData player, std::vector<Category> installed,
                        const std::string& latest) {
    return std::make_unique<SpeedrunScene>(std::move(player), std::move(installed), latest);
}

} // namespace wonderland
