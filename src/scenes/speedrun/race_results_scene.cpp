#include "scenes/speedrun/race_results_scene.hpp"

#include "engine/base/text.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr std::array button_labels{"Run again", "Watch it", "Copy its code", "Export splits",
                                   "Back"};
constexpr float records_share = 0.42F;
constexpr int confetti = 70;

} // namespace

RaceResultsScene::RaceResultsScene(go::RaceResults results, PlayerData player, Instant now)
    : results_(std::move(results)), player_(std::move(player)), shown_at_(now),
      ranking_(ranking_of(results_.attempt.marks)),
      board_(RecordBoard::of(player_, results_.race.category, ranking_)) {
    const Attempt& attempt = results_.attempt;
    const Category& category = results_.race.category;
    const auto saved_as = attempt.id != 0 ? std::optional(attempt.id) : std::nullopt;
    const Records before = player_.records(category, ranking_, saved_as);
    const Records clean = player_.records(category, Ranking::clean, saved_as);
    is_first_ = player_.first_attempt(category) == saved_as;
    is_best_ = is_personal_best(attempt, before);

    const Rival& rival = results_.race.rival;
    const bool against_rival =
        results_.race.compare == Compare::rival && rival.replay && !rival.is_own_best;
    std::optional<Attempt> other = clean.best;
    if (against_rival) {
        other = rival.replay->attempt;
    }
    if (other) {
        measured_against_ = against_rival ? fmt::format("{}'s run", rival.replay->player)
                                          : "your clean best before this";
        margin_ = attempt.is_complete() ? std::optional(attempt.total().game - other->total().game)
                                        : std::nullopt;
    }
    for (const LevelAnalysis& level : analyze(attempt, other)) {
        const auto& gold = clean.golds[level.level];
        const bool is_gold =
            !attempt.segment(level.level)->marked && (!gold || level.whole.time < *gold);
        rows_.push_back({results_.course.legs[level.level].level.title, level, is_gold});
    }

    remarks_ = remarks();
    headline_ = attempt.finished ? "Run finished" : "Run over";
    if (is_best_) {
        headline_ = ranking_ == Ranking::clean ? "Personal best!" : "Best marked run";
    }
    if (!results_.replay_file) {
        news_ = failure("The replay has no file of its own: {}", results_.replay_file.error());
    } else if (!results_.replay_file->empty()) {
        news_ = fmt::format("The replay is {}", results_.replay_file->string());
    }
}

void RaceResultsScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage();
    heading_ = cut_heading(viewport, stage);
    time_ = heading_.cut_right(heading_.w * 0.34F, space::m);
    stage.cut_bottom(space::s);
    const Rect buttons = stage.cut_bottom(viewport.roomy(extent::control), space::s);
    news_box_ = stage.cut_bottom(viewport.line(type::label), space::s);
    records_ = stage.cut_right(stage.w * records_share, space::m);
    analysis_ = stage;
    pager_.count = count_of(rows_);
    pager_.per_page = analysis_rows_that_fit(viewport, analysis_);
    pager_.turn(0);

    menu_.arrange_in_row(buttons, count_of(button_labels), space::m);
}

Transition RaceResultsScene::handle(const Input& input) {
    if (input.is(Action::back) || input.is(Action::restart)) {
        return press(input.is(Action::back) ? Button::back : Button::again);
    }
    if (const auto* scroll = input.as<ScrollInput>()) {
        pager_.turn(scroll->notches);
    } else if (input.repeats(Action::page_down) || input.repeats(Action::page_up)) {
        pager_.turn(input.repeats(Action::page_down) ? 1 : -1);
    }
    const auto chosen = menu_.handle(input);
    return chosen ? press(static_cast<Button>(*chosen)) : Transition{};
}

Transition RaceResultsScene::press(Button button) {
    switch (button) {
    case Button::again:
        return replace(results_.race);
    case Button::watch:
        if (results_.replay) {
            return push(go::Watch{results_.replay});
        }
        news_ = failure("Only a finished run has a replay.");
        break;
    case Button::copy_code:
        news_ = copy_code(results_.course);
        break;
    case Button::export_splits:
        news_ = export_lss(player_, results_.race.category, ranking_);
        break;
    case Button::back:
        return pop();
    }
    return {};
}

std::string RaceResultsScene::remarks() const {
    std::vector<std::string> parts{results_.race.category.name()};
    if (is_first_ && results_.race.category.kind() == Category::Kind::daily) {
        parts.emplace_back("first attempt");
    }
    if (results_.attempt.marks.any()) {
        parts.push_back("marked: " + results_.attempt.marks.text());
    }
    return join(parts, "  ·  ");
}

void RaceResultsScene::draw(Canvas& canvas, Instant now) const {
    const Theme& theme = canvas.theme();
    draw_heading(canvas, heading_, headline_, remarks_, theme.brand);
    if (const Times total = results_.attempt.total(); results_.attempt.finished) {
        Rect time = time_;
        draw_text(canvas,
                  phrase("{}{}Real time {}", margin_ ? format_delta(*margin_) : "",
                         margin_ ? "  ·  " : "", format_time(total.real)),
                  time.cut_bottom(time.h * 0.3F), {type::body, theme.muted, Align::right});
        draw_text(canvas, format_time(total.game), time,
                  {type::title, is_best_ ? theme.good : theme.text, Align::right, Face::timer});
    }

    Phrase caption = measured_against_.empty()
                         ? "Seconds for each find"
                         : phrase("Each level and each find, against {}", measured_against_);
    if (pager_.pages() > 1) {
        caption.add(" ({} of {})", pager_.page + 1, pager_.pages());
    }
    draw_analysis(canvas, analysis_, caption,
                  std::span(rows_).subspan(pager_.first(), pager_.shown()));
    board_.draw_history(canvas, records_);
    draw_news(canvas, news_box_, news_);
    for (int index = 0; index < count_of(button_labels); ++index) {
        draw_button(canvas, menu_.box(index), button_labels[index],
                    index == 0 ? Emphasis::primary : Emphasis::plain, index == menu_.focus());
    }
    if (is_best_) {
        draw_burst(canvas, heading_.center(), heading_.w / 2,
                   progress(now - shown_at_, duration::remark), confetti);
    }
}

std::vector<KeyHint> RaceResultsScene::key_hints() const {
    std::vector<KeyHint> hints{
        {Action::confirm, "Choose"}, {Action::restart, "Run again"}, {Action::back, "Back"}};
    if (pager_.pages() > 1) {
        hints.insert(hints.begin(), {Action::page_down, "More levels"});
    }
    return hints;
}

} // namespace wonderland
