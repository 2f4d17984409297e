#include "scenes/speedrun/speedrun_scene.hpp"

#include "engine/base/text.hpp"
#include "engine/speedrun/share_code.hpp"
#include "platform/clipboard.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float panel_width = 470;
constexpr float summary_height = 92;

} // namespace

SpeedrunScene::SpeedrunScene(PlayerData player, std::vector<Category> installed,
                             const std::string& latest)
    : player_(std::move(player)), latest_(latest),
      picker_(std::move(installed), std::chrono::floor<std::chrono::days>(wall_time_now())),
      category_(picker_.chosen()) {
    reveal();
}

void SpeedrunScene::reveal() {
    if (std::exchange(followed_, latest_) != latest_ && latest_ != category_.id()) {
        picker_.turn_to(latest_);
        category_ = picker_.chosen();
        ghost_ = start_ = 0;
    }
    read_records();
}

void SpeedrunScene::read_records() {
    const auto earlier =
        std::exchange(board_, RecordBoard::of(player_, category_, static_cast<Ranking>(ranking_)))
            .standings;
    if (ghost_ > 0) {
        // The ghost stays the same player wherever they now stand, or else is none.
        const AccountId chosen = ghost_ <= count_of(earlier) ? earlier[ghost_ - 1].account : 0;
        ghost_ = static_cast<int>(std::ranges::find(board_.standings, chosen, &Standing::account) -
                                  board_.standings.begin()) +
                 1;
    }
    news_ = "";
}

void SpeedrunScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage();
    stage.cut_bottom(space::xs);
    panel_ = stage.cut_left(std::min(viewport.roomy(panel_width), stage.w / 2), space::l);
    heading_ = cut_heading(viewport, stage);
    news_box_ = stage.cut_bottom(2 * viewport.line(type::caption), space::s);
    records_ = stage;
    subtitle_ = fmt::format("{}  ·  {}  ·  #{}", category_.name(),
                            plural(count_of(category_.levels()), "level"), category_.tag());
}

Transition SpeedrunScene::fill(Form& form, Instant /*now*/) {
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

void SpeedrunScene::fill_options(Form& form) {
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

Transition SpeedrunScene::fill_sharing(Form& form) {
    form.row({1, 1, 1});
    if (form.button("Copy a code")) {
        tell(category_.boards() == Boards::random
                 ? failure("A random run gets its code when it is over.")
                 : copy_code(deal(category_)));
    }
    if (form.button("Export splits")) {
        tell(export_lss(player_, category_, static_cast<Ranking>(ranking_)));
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

Result<Rival> SpeedrunScene::rival() const {
    if (ghost_ == 0 || ghost_ > count_of(board_.standings)) {
        return Rival{.is_own_best = ghost_ == 0};
    }
    return player_.runs().replay(board_.standings[ghost_ - 1].attempt.id).map([](Replay replay) {
        return Rival{std::make_shared<const Replay>(std::move(replay))};
    });
}

Transition SpeedrunScene::start() {
    const auto chosen = rival();
    if (!chosen) {
        tell(tl::unexpected(chosen.error()));
        return {};
    }
    return push(go::Race{.category = category_,
                         .practice_from = start_ > 0 ? std::optional(start_ - 1) : std::nullopt,
                         .compare = static_cast<Compare>(compare_),
                         .rival = *chosen});
}

Transition SpeedrunScene::watch() {
    if (category_.kind() == Category::Kind::daily && !player_.first_attempt(category_)) {
        tell(failure("Make your own first attempt at the Daily before you watch one."));
        return {};
    }
    const bool is_standing = ghost_ > 0 && ghost_ <= count_of(board_.standings);
    const auto attempt = is_standing ? board_.standings[ghost_ - 1].attempt : board_.records.best;
    auto replay = attempt ? player_.runs().replay(attempt->id)
                          : failure("There is no finished run to watch yet. A friend's replay file "
                                    "can be dropped on the window.");
    if (!replay) {
        tell(tl::unexpected(replay.error()));
        return {};
    }
    return push(go::Watch{std::make_shared<const Replay>(std::move(*replay))});
}

Transition SpeedrunScene::run_code() {
    const auto course = read_share_code(code_, picker_.installed());
    if (!course) {
        tell(tl::unexpected(course.error()));
        return {};
    }
    // A Daily's title is its date, in an order that sorts.
    if (course->category.kind() == Category::Kind::daily &&
        course->category.title() > picker_.daily().title()) {
        tell(failure("That Daily opens on {}, UTC.", course->category.title()));
        return {};
    }
    return push(go::Race{
        .category = course->category, .seed = course->seed, .rival = {.is_own_best = true}});
}

void SpeedrunScene::draw(Canvas& canvas, Instant /*now*/) const {
    const Theme& theme = canvas.theme();
    draw_heading(canvas, heading_, name(), subtitle_, theme.brand);
    Rect rest = records_;
    board_.draw_summary(canvas, rest.cut_top(canvas.viewport().roomy(summary_height), space::m));
    board_.draw_history(canvas, rest);
    draw_news(canvas, news_box_, news_);
}

std::vector<KeyHint> SpeedrunScene::key_hints() const {
    return {{Action::confirm, "Choose"}, {Action::next, "Next"}, {Action::back, "Back"}};
}

} // namespace wonderland
