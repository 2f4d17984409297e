#include "engine/base/text.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/speedrun/analysis_panel.hpp"
#include "scenes/speedrun/record_board.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {
namespace {

constexpr float records_share = 0.42F;
constexpr int confetti = 70;

class RaceResultsScene final : public MenuScene {
public:
    RaceResultsScene(go::RaceResults results, PlayerData player, Instant now)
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
            margin_ = attempt.is_complete()
                          ? std::optional(attempt.total().game - other->total().game)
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

    [[nodiscard]] std::string_view name() const override { return headline_; }
    [[nodiscard]] const Game* game() const override { return results_.race.category.game(); }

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
        draw_analysis(canvas, analysis_, caption,
                      std::span(rows_).subspan(pager_.first(), pager_.shown()));
        board_.draw_history(canvas, records_);
        draw_news(canvas, news_box_, news_);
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
        time_ = heading_.cut_right(heading_.w * 0.34F, space::m);
        stage.cut_bottom(space::s);
        const Rect buttons = stage.cut_bottom(viewport.roomy(extent::control), space::s);
        news_box_ = stage.cut_bottom(viewport.line(type::label), space::s);
        records_ = stage.cut_right(stage.w * records_share, space::m);
        analysis_ = stage;
        pager_.count = count_of(rows_);
        pager_.per_page = analysis_rows_that_fit(viewport, analysis_);
        pager_.turn(0);

        const auto again = [this] { return replace(results_.race); };
        const auto watch = [this] {
            return results_.replay ? push(go::Watch{results_.replay})
                                   : tell(failure("Only a finished run has a replay."));
        };
        const auto copy = [this] { return tell(copy_code(results_.course)); };
        const auto save = [this] {
            return tell(export_lss(player_, results_.race.category, ranking_));
        };
        add_buttons(buttons, {{"Run again", again},
                              {"Watch it", watch},
                              {"Copy its code", copy},
                              {"Export splits", save},
                              {"Back", pop}});
        add_key(Action::page_down, pager_.pages() > 1 ? "More levels" : "");
        add_key(Action::confirm, "Choose");
        add_key(Action::restart, "Run again", again);
        add_key(Action::back, "Back", pop);
    }

    void turn_page(int by) override { pager_.turn(by); }

    Transition tell(Result<std::string> news) {
        news_ = std::move(news);
        return {};
    }

    [[nodiscard]] std::string remarks() const {
        std::vector<std::string> parts{results_.race.category.name()};
        if (is_first_ && results_.race.category.kind() == Category::Kind::daily) {
            parts.emplace_back("first attempt");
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
    Rect news_box_;
};

} // namespace

ScenePtr race_results_scene(go::RaceResults results, PlayerData player, Instant now) {
    return std::make_unique<RaceResultsScene>(std::move(results), std::move(player), now);
}

} // namespace wonderland
