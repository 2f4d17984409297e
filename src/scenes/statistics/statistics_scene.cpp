#include "scenes/statistics/statistics_scene.hpp"

#include "engine/base/range.hpp"
#include "platform/entropy.hpp"
#include "scenes/saved_file.hpp"
#include "scenes/statistics/charts.hpp"
#include "scenes/statistics/export.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace wonderland {
namespace {

/// What the three charts need side by side, at the usual size of text.
constexpr float width_for_all = 820;
constexpr float rose_share = 0.47F;
constexpr float button_width = 190;
constexpr float dialog_width = 560;

struct Chart {
    std::string_view tab;
    std::string_view title;
    Finding Findings::* finding;
    void (*draw)(Canvas& canvas, Rect box, const Findings& findings, float grown);
    std::string_view (*topic_to_drill)(const Findings& findings);
};

constexpr std::array<Chart, 3> charts{{
    {"Directions", "Seconds per find, by direction", &Findings::on_directions, draw_direction_chart,
     [](const Findings& all) { return name_of(all.next_direction); }},
    {"Questions", "Right answers, by question", &Findings::on_questions, draw_question_chart,
     [](const Findings& all) { return all.next_question; }},
    {"Span", "Memory span over time", &Findings::on_span, draw_span_chart,
     [](const Findings& /*all*/) { return std::string_view(); }},
}};

} // namespace

StatisticsScene::StatisticsScene(PlayerData player) : player_(std::move(player)) {
    reveal();
}

void StatisticsScene::reveal() {
    findings_ = Findings::of(player_.progress().statistics());
    shown_at_.reset();
}

void StatisticsScene::arrange(const Viewport& viewport) {

    Rect stage = viewport.stage();
    is_paged_ = viewport.has_large_text() || stage.w < width_for_all * viewport.text_scale;
    stage.cut_bottom(space::xs);
    const Point button{viewport.roomy(button_width), viewport.roomy(extent::control)};
    heading_ = is_paged_ ? stage.cut_top(button.y + space::s, space::m).cut_bottom(button.y)
                         : cut_heading(viewport, stage);

    std::vector<Rect> boxes;
    buttons_.clear();
    const auto add = [&](Button which, Rect box) {
        buttons_.push_back(which);
        boxes.push_back(box);
    };
    const auto add_panel = [&](int chart, Rect box, bool has_button_below) {
        Rect inside = box.inset(space::m + space::xs, space::m - space::xs);
        Rect words =
            inside.cut_top(viewport.line(type::caption) + viewport.line(type::label), space::xs);
        const Rect room = has_button_below ? inside.cut_bottom(button.y + space::s, space::s)
                                           : words.cut_right(button.x, space::s);
        add({Button::Kind::practice, chart},
            room.at_most(has_button_below ? room.w : button.x, button.y));
        panels_[chart] = {box, words, inside};
    };
    panels_ = {};
    if (is_paged_) {
        add_panel(page_, stage, false);
        for (int chart = 0; chart < chart_count; ++chart) {
            add({Button::Kind::tab, chart}, heading_.column(chart, chart_count + 1, space::m));
        }
        add({Button::Kind::save}, heading_.column(chart_count, chart_count + 1, space::m));
    } else {
        add_panel(0, stage.cut_left(stage.w * rose_share, space::m), true);
        add_panel(1, stage.row(0, 2, space::m), false);
        add_panel(2, stage.row(1, 2, space::m), false);
        add({Button::Kind::save},
            heading_.cut_right(button.x, space::m).at_most(button.x, button.y));
    }
    menu_.arrange(std::move(boxes));
}

Transition StatisticsScene::handle(const Input& input) {
    if (saved_) {
        if (input.is(Action::back)) {
            saved_.reset();
        }
        return {};
    }
    if (input.is(Action::back)) {
        return pop();
    }
    if (input.is(Action::save)) {
        return press({Button::Kind::save});
    }
    if (is_paged_ && (input.is(Action::page_down) || input.is(Action::page_up))) {
        turn_to((page_ + (input.is(Action::page_down) ? 1 : chart_count - 1)) % chart_count);
    }
    const auto chosen = menu_.handle(input);
    return chosen ? press(buttons_[*chosen]) : Transition{};
}

void StatisticsScene::turn_to(int page) {
    page_ = page;

    shown_at_.reset();
}

Transition StatisticsScene::press(Button button) {
    switch (button.kind) {
    case Button::Kind::practice:
        return push(go::Play{
            list_level(drill_on(charts[button.chart].topic_to_drill(findings_), fresh_seed())),
            PlayMode::drill});
    case Button::Kind::save:
        saved_ = export_statistics(player_.home(), player_.account.name, findings_.statistics);
        break;
    case Button::Kind::tab:
        turn_to(button.chart);
        break;
    }
    cue({Sound::choose});
    return {};
}

Transition StatisticsScene::update(Instant now) {
    shown_at_ = shown_at_.value_or(now);
    return {};
}

Transition StatisticsScene::fill(Form& form, Instant /*now*/) {
    if (!saved_) {
        return {};
    }
    form.begin_dialog("Export", dialog_width);
    if (const auto& path = *saved_) {
        form.text("Your statistics are saved as CSV, for any spreadsheet.");
        show_saved_file(form, *path);
    } else {
        form.note(printable_phrase(path.error()), Tone::bad);
    }
    if (form.button("Done", Emphasis::primary)) {
        saved_.reset();
    }
    return {};
}

void StatisticsScene::draw(Canvas& canvas, Instant now) const {
    if (!is_paged_) {
        draw_heading(canvas, heading_, name(),
                     phrase("How {} has been playing lately", player_.account.name),
                     canvas.theme().brand);
    }
    for (int chart = 0; chart < chart_count; ++chart) {
        draw_chart(canvas, chart, now);
    }
    for (int index = 0; index < menu_.count(); ++index) {
        draw_button_at(canvas, index);
    }
    if (saved_) {
        draw_veil(canvas);
    }
}

void StatisticsScene::draw_chart(Canvas& canvas, int chart, Instant now) const {
    if (!panels_[chart]) {
        return;
    }
    const Theme& theme = canvas.theme();
    const Finding& finding = findings_.*charts[chart].finding;
    auto [box, words, plot] = *panels_[chart];
    draw_panel(canvas, box);
    draw_text(canvas, charts[chart].title, words.cut_top(canvas.viewport().line(type::caption)),
              {type::caption, theme.muted, Align::left});
    draw_text(canvas, finding.verdict, words,
              {type::label, finding.is_weakness ? theme.brand : theme.text, Align::left});
    charts[chart].draw(canvas, plot, findings_,
                       ease_out(canvas.motion(now - shown_at_.value_or(now), duration::easy)));
}

void StatisticsScene::draw_button_at(Canvas& canvas, int index) const {
    const auto [kind, chart] = buttons_[index];
    const Rect box = menu_.box(index);
    const bool focused = index == menu_.focus() && !saved_;
    if (kind == Button::Kind::practice) {
        const Finding& finding = findings_.*charts[chart].finding;
        draw_button(canvas, box, finding.button,
                    finding.is_weakness || index == 0 ? Emphasis::primary : Emphasis::plain,
                    focused);
        return;
    }
    draw_button(canvas, box, kind == Button::Kind::tab ? charts[chart].tab : "Export CSV",
                Emphasis::plain, focused);
    if (kind == Button::Kind::tab && chart == page_) {
        canvas.box(box.inset(space::l, space::xs).cut_bottom(space::xs), space::xs,
                   canvas.theme().brand);
    }
}

std::vector<KeyHint> StatisticsScene::key_hints() const {
    if (saved_) {
        return {{Action::confirm, "Choose"}, {Action::back, "Done"}};
    }
    std::vector<KeyHint> hints{{Action::confirm, "Choose"}};
    if (is_paged_) {
        hints.push_back({Action::page_down, "Next chart"});
    }
    hints.push_back({Action::save, "Export"});
    hints.push_back({Action::back, "Back"});
    return hints;
}

} // namespace wonderland
