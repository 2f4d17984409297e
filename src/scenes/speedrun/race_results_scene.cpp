#include "engine/base/text.hpp"
#include "platform/exchange.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/replay_export.hpp"
#include "scenes/shares.hpp"
#include "scenes/speedrun/analysis_panel.hpp"
#include "scenes/speedrun/next_step.hpp"
#include "scenes/speedrun/record_board.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "scenes/speedrun/timed_daily.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {
namespace {

constexpr float records_share = 0.42F;
constexpr int confetti = 70;

class RaceResultsScene final : public MenuScene {
public:
    RaceResultsScene(go::RaceResults results, PlayerData player, Jobs& jobs, Instant now)
        : results_(std::move(results)), player_(std::move(player)), shown_at_(now),
          ranking_(ranking_of(results_.attempt.marks)),
          board_(RecordBoard::of(player_, results_.race.category, ranking_)) {
        const Attempt& attempt = results_.attempt;
        const Category& category = results_.race.category;
        const auto saved_as = attempt.id != 0 ? std::optional(attempt.id) : std::nullopt;
        const Records before = player_.records(category, ranking_, saved_as);
        clean_ = player_.records(category, Ranking::clean, saved_as);
        is_first_ = player_.first_attempt(category) == saved_as;
        is_best_ = is_personal_best(attempt, before);

        const Rival& rival = results_.race.rival;
        const bool against_rival = rival.replay && !rival.attempt &&
                                   (results_.race.compare == Compare::rival || !clean_.best);
        std::optional<Attempt> other = clean_.best;
        if (against_rival) {
            other = rival.replay->attempt;
        }
        if (other) {
            measured_against_ =
                against_rival ? rival.replay->player : "your clean best before this";
            margin_ = attempt.is_complete()
                          ? std::optional(attempt.total().game - other->total().game)
                          : std::nullopt;
        }
        for (const LevelAnalysis& level : analyze(attempt, other)) {
            const auto& gold = clean_.golds[level.level];
            const bool is_gold =
                !attempt.segment(level.level)->marked && gold && level.whole.time < *gold;
            rows_.push_back({results_.course.legs[level.level].level.title, level, is_gold});
        }

        remarks_ = remarks();
        headline_ = attempt.finished ? "Run finished" : "Run over";
        if (is_best_) {
            headline_ = ranking_ == Ranking::clean ? "Personal best!" : "Best marked run";
        }
        if (!results_.replay_file) {
            news_ = failure("The replay has no file of its own: {}", results_.replay_file.error());
        }
        making_rivals_ = Task<RivalRuns>::of(jobs, std::bind_front(make_rivals, category));
        take_rivals();
    }

    [[nodiscard]] std::string_view name() const override { return headline_; }
    [[nodiscard]] const Game* game() const override { return results_.race.category.game(); }

    Transition update(Instant /*now*/) override {
        take_rivals();
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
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
        const bool is_shared = analysis_ == records_;
        if (!is_shared || !is_on_records_) {
            draw_analysis(canvas, analysis_, caption,
                          std::span(rows_).subspan(pager_.first(), pager_.shown()));
        }
        if (!is_shared || is_on_records_) {
            board_.draw_history(canvas, records_);
        }
        if (has_news()) {
            draw_news(canvas, news_box_, news_);
        }
        draw_menu(canvas, now);
        if (is_best_) {
            draw_burst(canvas, heading_.center(), heading_.w / 2,
                       progress(now - shown_at_, duration::remark), confetti);
        }
    }

private:
    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        heading_ = cut_heading(viewport, stage);
        const bool is_upright = viewport.is_upright();
        time_ = is_upright ? stage.cut_top(results_.attempt.finished ? type::logo + space::xs : 0,
                                           space::xs)
                           : heading_.cut_right(heading_.w * 0.34F, space::m);
        stage.cut_bottom(space::s);

        const auto again = [this] { return replace(results_.race); };
        const auto watch = [this] {
            return results_.replay ? push(go::Watch{results_.replay})
                                   : tell(failure("Only a finished run has a replay."));
        };
        const auto copy = [this] { return tell(copy_code(results_.course)); };
        const auto save = [this] {
            return tell(export_lss(player_, results_.race.category, ranking_));
        };
        cut_buttons(viewport, stage,
                    {{"Run again", again},
                     {"Watch it", watch},
                     {"Copy its code", copy},
                     {"Export splits", save},
                     {"Back", pop}});
        stage.cut_bottom(is_upright ? space::s : space::m);
        add_steps(viewport, stage);

        news_box_ = has_news()
                        ? stage.cut_bottom(viewport.line(type::label) + (is_upright ? space::m : 0),
                                           space::s)
                        : Rect{};
        records_ = is_upright ? stage : stage.cut_right(stage.w * records_share, space::m);
        analysis_ = stage;
        pager_.count = count_of(rows_);
        pager_.per_page = analysis_rows_that_fit(viewport, analysis_);
        pager_.turn(0);
        if (is_upright) {
            add_key(Action::statistics, is_on_records_ ? "This run" : "Best times", [this] {
                is_on_records_ = !is_on_records_;
                return Transition{};
            });
        }
        add_key(Action::page_down, pager_.pages() > 1 ? "More levels" : "");
        add_key(Action::confirm, "Choose");
        if (results_.replay && !can_reach_files()) { // Elsewhere it has its file already.
            add_key(Action::save, "Download replay",
                    [this] { return tell(export_replay(player_, *results_.replay)); });
        }
        add_key(Action::restart, "Run again", again);
        if (results_.replay) {
            add_key(Action::share, "Share", [this] { return push(share_of(*results_.replay)); });
        }
        add_key(Action::back, "Back", pop);
    }

    /// Upright there is room for the last one's card at most, and the rest have only their keys.
    void add_steps(const Viewport& viewport, Rect& stage) {
        const bool is_upright = viewport.is_upright();
        const bool has_cards = (making_rivals_.is_pending() || !steps_.empty()) &&
                               !(is_upright && viewport.has_large_text());
        Rect cards = has_cards ? stage.cut_bottom(NextStep::height(viewport), space::s) : Rect{};
        for (const NextStep& step : steps_) {
            const auto take = [&step] { return replace(step.race); };
            if (const bool is_last = &step == &steps_.back();
                has_cards && (is_last || !is_upright)) {
                add(
                    is_last ? cards
                            : cards.cut_left(stage.w * (1 - records_share) - space::m, space::m),
                    [&step](Canvas& canvas, Rect box, bool focused, Instant /*now*/) {
                        step.draw(canvas, box, focused);
                    },
                    take);
            }
            add_key(step.key, std::string(step.key_label), take);
        }
    }

    void take_rivals() {
        const auto rivals = making_rivals_.take();
        if (!rivals) {
            return;
        }
        board_.add_rivals(*rivals);
        for (const auto suggest : {level_to_practice, rival_to_race}) {
            if (auto step = suggest(results_, clean_, *rivals)) {
                steps_.push_back(std::move(*step));
            }
        }
        rearrange();
    }

    [[nodiscard]] bool has_news() const { return !news_ || !news_->empty(); }

    void turn_page(int by) override { pager_.turn(by); }

    Transition tell(Result<std::string> news) {
        news_ = std::move(news);
        return {};
    }

    [[nodiscard]] std::string remarks() const {
        const bool is_daily = results_.race.category.kind() == Category::Kind::daily;
        std::vector<std::string> parts{shown_name(results_.race.category)};
        if (is_daily && is_first_) {
            parts.emplace_back("first attempt");
        }
        if (const int days = is_daily ? TimedStreak::of(player_).days : 0; days > 1) {
            parts.push_back(fmt::format("{} days in a row", days));
        }
        if (results_.attempt.marks.any()) {
            parts.push_back("marked: " + results_.attempt.marks.text());
        }
        return join(parts, "  ·  ");
    }

    go::RaceResults results_;
    PlayerData player_;
    Instant shown_at_;
    Ranking ranking_;
    RecordBoard board_;
    Records clean_; ///< As they stood before this run.
    Task<RivalRuns> making_rivals_;
    std::vector<NextStep> steps_;
    bool is_best_ = false;
    bool is_first_ = false;
    std::string headline_;
    std::string remarks_;
    std::string measured_against_;
    std::optional<Millis> margin_;
    std::vector<AnalysisRow> rows_;
    Pager pager_;
    Result<std::string> news_;

    Rect heading_;
    Rect time_;
    Rect analysis_;
    Rect records_;
    bool is_on_records_ = false; ///< Upright, those two share a place.
    Rect news_box_;
};

} // namespace

ScenePtr race_results_scene(go::RaceResults results, PlayerData player, Jobs& jobs, Instant now) {
    return std::make_unique<RaceResultsScene>(std::move(results), std::move(player), jobs, now);
}

} // namespace wonderland
