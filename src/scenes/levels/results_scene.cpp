#include "scenes/levels/results_scene.hpp"

#include "scenes/levels/medal_times.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Point panel_size{580, 560};
constexpr Point host_size{280, 380};
constexpr float awning_height = 36;
constexpr float prize_size = 140;
constexpr float medal_times_width = 360;
constexpr int confetti = 70;
constexpr const char* next_label = "Next level";

} // namespace

ResultsScene::ResultsScene(go::Results results, std::optional<Listing> next, Instant now,
                           std::optional<int> place)
    : results_(std::move(results)),
      verdict_(verdict_on(level(), results_.result, results_.play.mode)), medals_(level().medals()),
      watch_(results_.play), next_(results_.result.finish.cleared ? std::move(next) : std::nullopt),
      shown_at_(now) {
    if (next_) {
        choices_.push_back({next_label, replace(go::Play{*next_})});
    }
    choices_.push_back({level().puzzle->is_timed() ? "Retry" : "Play again", retry()});
    if (next_ && level().puzzle->goal() == Goal::match) {
        std::swap(choices_[0], choices_[1]); // After a match, most want another of the same.
    }
    if (has_high_scores()) {
        choices_.push_back({"High scores", high_scores()});
    }
    if (const PlayResult& result = results_.result; place && has_high_scores() &&
                                                    result.is_ranked() && !result.finish.assisted &&
                                                    result.finish.score > 0) {
        verdict_.standing += fmt::format(" Place {} on this machine.", *place);
    }
    constexpr std::array ways_out{"Levels", "Statistics", "Close", "Workshop"};
    choices_.push_back({ways_out[static_cast<std::size_t>(results_.play.mode)], pop()});
    if (verdict_.medal != Medal::none || verdict_.is_record) {
        cue({Sound::medal});
    }
}

void ResultsScene::arrange(const Viewport& viewport) {
    Rect area = viewport.stage().at_most(viewport.roomy(panel_size.x + host_size.x + space::xl),
                                         viewport.roomy(panel_size.y));
    host_ = area.cut_right(host_size.x, space::xl).cut_bottom(viewport.roomy(host_size.y));
    panel_ = area;
    const Rect buttons = panel_.inset(space::l).cut_bottom(viewport.roomy(extent::control));
    menu_.arrange_in_row(buttons, count_of(choices_), space::m);
}

Transition ResultsScene::handle(const Input& input) {
    if (input.is(Action::back) ||
        (input.is(Action::test_play) && results_.play.mode == PlayMode::workshop)) {
        return pop();
    }
    if (input.is(Action::restart)) {
        return retry();
    }
    if (input.is(Action::statistics) && has_high_scores()) {
        return high_scores();
    }
    const auto chosen = menu_.handle(input);
    return chosen ? choices_[*chosen].transition : Transition{};
}

void ResultsScene::draw(Canvas& canvas, Instant now) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const bool happy = results_.result.finish.cleared || verdict_.is_record;

    Rect rest = panel_;
    draw_panel(canvas, rest);
    draw_awning(canvas, rest.cut_top(awning_height), theme.highlight());
    rest = rest.inset(space::l, space::m);
    rest.cut_bottom(menu_.box(0).h + space::l);
    draw_text(canvas, level().title, rest.cut_top(viewport.line(type::body)),
              {type::body, theme.muted});
    // With no figure to show, the headline may be a long one, such as a match's winners.
    draw_paragraph(canvas, verdict_.headline,
                   rest.cut_top((verdict_.figure.empty() ? 2.2F : 1) * (type::title + space::m)),
                   {type::title, happy ? theme.brand : theme.text});
    if (level().puzzle->is_timed() && !results_.result.relaxed) {
        draw_medal_times(canvas,
                         rest.cut_bottom(extent::control)
                             .at_most(viewport.roomy(medal_times_width), extent::control),
                         medals_);
    }
    draw_paragraph(canvas, verdict_.standing, rest.cut_bottom(viewport.line(type::label)),
                   {type::body, verdict_.is_record ? theme.good : theme.muted});
    draw_text(canvas, verdict_.figure,
              rest.cut_bottom(verdict_.figure.empty() ? 0 : type::logo + space::s),
              {type::logo, theme.text, Align::center, Face::timer});
    draw_prize(canvas, rest, now);

    for (int index = 0; index < count_of(choices_); ++index) {
        draw_button(canvas, menu_.box(index), choices_[index].label,
                    index == 0 ? Emphasis::primary : Emphasis::plain, index == menu_.focus());
    }
    Phrase words = verdict_.goal.empty() ? "Nobody does it better!" : Phrase(verdict_.goal);
    if (next_ && choices_[menu_.focus()].label == next_label) {
        words.add(" Next up: {}.", next_->title);
    }
    draw_host(canvas, host_, happy ? Mood::cheer : Mood::think, words,
              progress(now - shown_at_, duration::easy));
    if (happy) {
        draw_burst(canvas, rest.center(), panel_.w * 0.7F,
                   progress(now - shown_at_, duration::remark), confetti);
    }
}

void ResultsScene::draw_prize(Canvas& canvas, Rect box, Instant now) const {
    const Theme& theme = canvas.theme();
    const float size = std::clamp(box.h - space::s, 0.0F, prize_size);
    const float zoom = overshoot(canvas.motion(now - shown_at_, duration::easy));
    if (verdict_.medal != Medal::none) {
        draw_medal(canvas, box.center(), size, verdict_.medal, zoom);
    } else if (level().puzzle->is_endless() ||
               (!level().puzzle->is_timed() && results_.result.finish.cleared)) {
        draw_star(canvas, box.center(), size * zoom, theme.highlight());
    } else if (results_.result.finish.cleared) {
        canvas.disc(box.center(), size * 0.42F * zoom, theme.good);
        draw_tick(canvas, box.center(), size * 0.45F * zoom, theme.on(theme.good));
    } else {
        draw_heart(canvas, box.center(), size * 0.8F * zoom, theme.raised);
    }
}

std::vector<KeyHint> ResultsScene::key_hints() const {
    std::vector<KeyHint> hints{{Action::confirm, "Choose"}, {Action::restart, "Retry"}};
    if (has_high_scores()) {
        hints.push_back({Action::statistics, "High scores"});
    }
    hints.push_back({Action::back, choices_.back().label});
    return hints;
}

} // namespace wonderland
