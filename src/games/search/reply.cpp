#include "games/search/reply.hpp"

#include "games/search/shown_board.hpp"
#include "ui/render/motion.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr int confetti = 22;
constexpr float tag_gap = 30;

} // namespace

SearchReply::SearchReply(const SearchState& state, Line tried, const Outcome& outcome, Instant at)
    : state_(state), tried_(tried), event_(outcome.events.front()), at_(at) {
    if (event_.kind == Event::Kind::repeated) {
        remark_ = "Already found";
    } else if (event_.kind == Event::Kind::missed) {
        remark_ = outcome.penalty > Millis{0}
                      ? fmt::format("Miss: +{} s", format_seconds(outcome.penalty))
                      : fmt::format("{} is a miss", std::string_view(spelled(state, tried)));
    }
}

float SearchReply::growth_of(const Canvas& canvas, int target, Instant now) const {
    const bool is_latest = event_.subject == target && event_.kind != Event::Kind::missed;
    return is_latest ? canvas.motion(now - at_, duration::quick) : 1;
}

bool SearchReply::has_remark(Instant now) const {
    return !remark_.empty() && now - at_ < duration::remark;
}

void SearchReply::draw_miss(Canvas& canvas, const BoardFrame& frame, Instant now) const {
    const float t = progress(now - at_, duration::easy);
    if (t < 1 && event_.kind == Event::Kind::missed) {
        const Point wobble{shake(canvas.motion(now - at_, duration::easy)) * space::s, 0};
        const Color red = canvas.theme().paints.front();
        canvas.capsule(frame.center_of(tried_.start) + wobble,
                       frame.center_of(tried_.last()) + wobble, frame.capsule_radius(),
                       red.faded(1 - t * t));
    }
}

void SearchReply::draw_confetti(Canvas& canvas, const BoardPicture& picture, Instant now) const {
    if (event_.kind != Event::Kind::found) {
        return;
    }
    if (const auto line = ShownBoard(state_).find_of(event_.subject)) {
        const Point middle =
            mix(picture.center_of(line->start), picture.center_of(line->last()), 0.5F);
        draw_burst(canvas, picture.frame.within_window(middle),
                   picture.frame.cell_size() * to_float(line->length + 1) / 2 + space::xl,
                   canvas.motion(now - at_, duration::burst), confetti);
    }
}

void SearchReply::draw_remark(Canvas& canvas, const BoardFrame& frame, Instant now) const {
    draw_tag(canvas, tag_place(canvas.viewport(), frame, tried_), remark_,
             4 * (1 - progress(now - at_, duration::remark)));
}

Phrase spelled(const SearchState& state, Line line) {
    const Alphabet alphabet = state.puzzle().alphabet;
    Phrase cells;
    for (int index = 0; index < line.length; ++index) {
        const auto& symbol = state.board()[line.at(index)];
        cells += index > 0 && alphabet == Alphabet::numbers ? " " : "";
        cells += symbol ? spell(*symbol, alphabet) : "·";
    }
    return cells;
}

Point tag_place(const Viewport& viewport, const BoardFrame& frame, Line line) {
    const float side = offset_of(line.direction).row > 0 ? 1 : -1;
    const Point end = frame.within_window(frame.center_of(line.last()));
    const Point away{0, side * (frame.capsule_radius() + viewport.roomy(tag_gap))};
    return frame.within_window(end + away) == end + away ? end + away : end - away;
}

} // namespace wonderland
