#include "engine/player/facts.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/statistics/charts.hpp"
#include "scenes/statistics/scenes.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {
namespace {

/// What the three charts need side by side, at the usual size of text.
constexpr float width_for_all = 820;
constexpr float rose_share = 0.47F;
constexpr float button_width = 190;
constexpr float heading_button_width = 150;

struct Chart {
    std::string_view tab;
    std::string_view title;
    Finding Findings::* finding;
    void (*draw)(Canvas& canvas, Rect box, const Findings& findings, float grown);
    go::Play (*practice)(const Findings& findings);
};

go::Play topic_drill(std::string_view topic) {
    return {.mode = PlayMode::drill,
            .make_level = [topic](std::string_view seed) { return drill_on(topic, seed); }};
}

go::Play fact_drill(const Findings& all) {
    if (all.next_facts.empty()) {
        return go::free_play(first_sums());
    }
    return {.mode = PlayMode::drill, .make_level = [facts = all.next_facts](std::string_view seed) {
                return drill_on_facts(facts, seed);
            }};
}

constexpr std::array<Chart, 4> charts{{
    {"Directions", "Seconds per find, by direction", &Findings::on_directions, draw_direction_chart,
     [](const Findings& all) { return topic_drill(name_of(all.next_direction)); }},
    {"Questions", "Right answers, by question", &Findings::on_questions, draw_question_chart,
     [](const Findings& all) { return topic_drill(all.next_question); }},
    {"Span", "Memory span over time", &Findings::on_span, draw_span_chart,
     [](const Findings& /*all*/) { return topic_drill(""); }},
    {"Sums", "Seconds per sum. A ! marks a miss", &Findings::on_facts, draw_fact_chart, fact_drill},
}};
constexpr int sums_page = 3;

class StatisticsScene final : public MenuScene {
public:
    explicit StatisticsScene(PlayerData player) : player_(std::move(player)) { reveal(); }

    [[nodiscard]] std::string_view name() const override { return "Statistics"; }

    void reveal() override {
        findings_ = Findings::of(player_.progress().statistics());
        shown_at_.reset();
    }

    Transition update(Instant now) override {
        shown_at_ = shown_at_.value_or(now);
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        if (!is_paged_) {
            draw_heading(canvas, heading_, name(),
                         phrase("How {} has been playing lately", player_.name()), theme.brand);
        }
        const float grown = ease_out(canvas.motion(now - shown_at_.value_or(now), duration::easy));
        for (auto [chart, box, words, plot] : panels_) {
            const Finding& finding = findings_.*chart->finding;
            draw_panel(canvas, box);
            draw_text(canvas, chart->title, words.cut_top(canvas.viewport().line(type::caption)),
                      {type::caption, theme.muted, Align::left});
            draw_text(canvas, finding.verdict, words,
                      {type::label, finding.is_weakness ? theme.brand : theme.text, Align::left});
            chart->draw(canvas, plot, findings_, grown);
        }
        draw_menu(canvas, now);
        if (is_paged_) {
            canvas.box(menu().box(1 + pager_.page).inset(space::l, space::xs).cut_bottom(space::xs),
                       space::xs, theme.brand);
        }
    }

private:
    struct Panel {
        const Chart* chart = nullptr;
        Rect box;
        Rect words;
        Rect plot;
    };

    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        is_paged_ = viewport.has_large_text() || stage.w < width_for_all * viewport.text_scale;
        stage.cut_bottom(space::xs);
        button_ = {viewport.roomy(button_width), viewport.control()};
        panels_.clear();
        if (const int count = pager_.count; is_paged_) {
            heading_ = stage.cut_top(button_.y + space::s, space::m).cut_bottom(button_.y);
            add_panel(viewport, charts[pager_.page], stage, viewport.is_upright());
            for (int page = 0; page < count; ++page) {
                add_button(
                    heading_.column(page, count, viewport.is_upright() ? space::xs : space::m),
                    std::string(charts[page].tab), [this, page] {
                        turn_page(page - pager_.page);
                        cue({Sound::choose});
                        return Transition{};
                    });
            }
        } else {
            lay_out_wide(viewport, stage);
        }
        add_key(Action::confirm, "Choose");
        add_key(Action::hint, "Techniques", opens<go::HintList>);
        add_key(Action::page_down, is_paged_ ? "Next chart" : other_page());
        add_key(Action::save, "Export", opens<go::ExportStatistics>);
        add_key(Action::back, "Back", pop);
    }

    void lay_out_wide(const Viewport& viewport, Rect stage) {
        heading_ = cut_heading(viewport, stage);
        if (pager_.page == sums_page) {
            add_panel(viewport, charts[sums_page], stage, false);
        } else {
            add_panel(viewport, charts[0], stage.cut_left(stage.w * rose_share, space::m), true);
            add_panel(viewport, charts[1], stage.row(0, 2, space::m), false);
            add_panel(viewport, charts[2], stage.row(1, 2, space::m), false);
        }
        const auto next_box = [&, width = viewport.roomy(heading_button_width)] {
            return heading_.cut_right(width, space::m).at_most(width, button_.y);
        };
        add_button(next_box(), "Export CSV", opens<go::ExportStatistics>);
        add_button(next_box(), "Techniques", opens<go::HintList>);
        add_button(next_box(), other_page(), [this] {
            turn_page(1);
            cue({Sound::choose});
            return Transition{};
        });
    }

    /// The name of the one that a wide window isn't showing.
    [[nodiscard]] std::string other_page() const {
        return pager_.page == sums_page ? "Charts" : "Sums";
    }

    void add_panel(const Viewport& viewport, const Chart& chart, Rect box, bool has_button_below) {
        Rect inside = box.inset(space::m + space::xs, space::m - space::xs);
        Rect words =
            inside.cut_top(viewport.line(type::caption) + viewport.line(type::label), space::xs);
        const Rect room = has_button_below ? inside.cut_bottom(button_.y + space::s, space::s)
                                           : words.cut_right(button_.x, space::s);
        const Finding& finding = findings_.*chart.finding;
        const auto practice = [this, &chart] { return push(chart.practice(findings_)); };
        add_button(room.at_most(has_button_below ? room.w : button_.x, button_.y), finding.button,
                   practice,
                   finding.is_weakness || panels_.empty() ? Emphasis::primary : Emphasis::plain);
        panels_.push_back({&chart, box, words, inside});
    }

    void turn_page(int by) override {
        if (is_paged_) {
            pager_.turn(by);
        } else {
            pager_.page = pager_.page == sums_page ? 0 : sums_page;
        }
        shown_at_.reset();
    }

    PlayerData player_;
    Findings findings_;
    std::optional<Instant> shown_at_;
    bool is_paged_ = false;
    Pager pager_{.count = count_of(charts)};

    Rect heading_;
    Point button_;
    std::vector<Panel> panels_;
};

} // namespace

ScenePtr statistics_scene(PlayerData player) {
    return std::make_unique<StatisticsScene>(std::move(player));
}

} // namespace wonderland
