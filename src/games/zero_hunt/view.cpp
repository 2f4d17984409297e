#include "engine/games/zero_hunt/sums.hpp"
#include "games/state_view.hpp"
#include "games/zero_hunt/find_list.hpp"
#include "games/zero_hunt/picture.hpp"
#include "ui/board/drag_selection.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int confetti = 22;
constexpr float found_tint = 0.16F;
constexpr float selection_tint = 0.6F;
constexpr float hover_shade = 0.06F;
/// In cells.
constexpr float blank_above_number = 0.25F;

Cell snap_to_cell(Size board, Cell /*from*/, GridPoint toward) {
    return nearest_cell(board, toward);
}

class ZeroView final : public StateView<ZeroState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override {
        list_.arrange(viewport, area);
        picture_.arrange(area);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        list_.handle(input);
        if (!is_playing()) {
            return std::nullopt;
        }
        const auto span = drag_.handle(input, picture_.frame());
        // Picking one cell twice is how a selection is cancelled, and must not cost a penalty.
        if (!span || (span->from == span->to && board_[span->from] != 0)) {
            return std::nullopt;
        }
        return zero_drag_move(SubRect::between(span->from, span->to));
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        const auto rect = zero_rect_of(act.move, board_.size());
        if (act.kind == Act::Kind::move && outcome && rect) {
            feedback_ = MoveFeedback::of(act, outcome, {rect->first, rect->last});
            feedback_.remark = remark_on(feedback_.event->kind, *rect, outcome->penalty);
        }
    }

    bool cancel() override { return drag_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        const float landed = feedback_.is(Event::Kind::found)
                                 ? feedback_.motion(canvas, moment.now, duration::quick)
                                 : 1;
        list_.draw(canvas, rise_and_fall(landed));
        picture_.draw_paper(canvas);
        if (const auto& hint = state_.shown_hint()) {
            picture_.draw_hint(canvas, *hint);
        }
        draw_finds(canvas, landed);
        draw_under_numbers(canvas, moment);
        picture_.draw_numbers(canvas);
        draw_over_numbers(canvas, moment, landed);
    }

    [[nodiscard]] std::string coaching() const override {
        if (const auto& hint = state_.shown_hint()) {
            return hint->words;
        }
        return is_learner() && is_playing() ? lesson() : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, "Pick a corner"}, {Action::next, "Show finds"}};
    }

    [[nodiscard]] int held_cells() const override { return held() ? held()->size().area() : 0; }

private:
    [[nodiscard]] SubRect tried() const { return {feedback_.cells.from, feedback_.cells.to}; }

    [[nodiscard]] std::optional<SubRect> held() const {
        const auto& span = drag_.span();
        return span ? std::optional(SubRect::between(span->from, span->to)) : std::nullopt;
    }

    /// The rectangle that a learner is being shown.
    [[nodiscard]] std::optional<SubRect> demo() const {
        if (!is_learner() || !state_.found().empty() || state_.hidden().empty()) {
            return std::nullopt;
        }
        // The middle one shows more than a pair does, and leaves the easiest to the learner.
        return state_.hidden()[state_.hidden().size() / 2];
    }

    [[nodiscard]] std::string lesson() const {
        if (const auto shown = demo()) {
            if (held()) {
                return held() == shown ? "That makes 0! Let go, or pick this corner too."
                                       : "Stretch to the opposite corner, until the sum is 0.";
            }
            const std::string working = zero_working(board_, *shown);
            return fmt::format("{}. Drag from corner to corner, or pick each in turn.",
                               working.empty() ? "These add up to 0" : working);
        }
        return count_of(state_.found()) == 1
                   ? fmt::format("Now find the other {}. The list counts them down.",
                                 count_of(state_.hidden()))
                   : "Rectangles can go across, go down or be blocks, and they may overlap.";
    }

    [[nodiscard]] std::string remark_on(Event::Kind kind, SubRect rect, Millis penalty) const {
        if (kind != Event::Kind::missed) {
            return kind == Event::Kind::repeated ? "Already found" : "";
        }
        const std::string sum =
            fmt::format("That makes {}", zero_number_text(zero_sum_of(board_, rect)));
        return penalty > Millis{0} ? fmt::format("{}: +{} s", sum, format_seconds(penalty)) : sum;
    }

    [[nodiscard]] Phrase label_of(SubRect rect) const {
        if (rect.size().area() == 1 && board_[rect.first] == 0) {
            return "Pick again to take the 0";
        }
        return state_.puzzle().aids().running_sum
                   ? phrase("Sum {}", zero_number_text(zero_sum_of(board_, rect)))
                   : zero_size_text(rect.size());
    }

    /// On the rectangle's top edge: between two rows of numbers if there is room, and never over
    /// those that it speaks of.
    void draw_tag_on(Canvas& canvas, SubRect rect, std::string_view text) const {
        const float half_height = (canvas.viewport().line(type::label) + space::s) / 2;
        const float rise =
            std::max(half_height - picture_.frame().cell_size() * blank_above_number, 0.0F);
        draw_tag(canvas, picture_.box_of(rect).at(0.5F, 0) - Point{0, rise}, text);
    }

    void draw_finds(Canvas& canvas, float landed) const {
        const auto& rings = state_.found();
        // Tints add up where rings overlap, so among many each is fainter.
        const float tint = std::min(found_tint, 1 / to_float(state_.puzzle().rects().size() + 1));
        for (int index = 0; index < count_of(rings); ++index) {
            picture_.fill(canvas, picture_.box_of(rings[index]),
                          canvas.theme().accent_at(index).faded(tint));
        }
        for (int index = 0; index < count_of(rings); ++index) {
            const float settled = index + 1 == count_of(rings) ? overshoot(landed) : 1;
            picture_.draw_ring(
                canvas, picture_.box_of(rings[index]).inset(space::s * (settled - 1)), index);
        }
    }

    void draw_under_numbers(Canvas& canvas, Moment moment) const {
        const Theme& theme = canvas.theme();
        const BoardFrame& frame = picture_.frame();
        if (const auto index = list_.highlighted()) {
            picture_.draw_selection(canvas, picture_.box_of(state_.found()[*index]),
                                    theme.accent_at(*index));
        }
        if (feedback_.is(Event::Kind::missed) && feedback_.has_remark(moment.now)) {
            const float left = 1 - progress(feedback_.age(moment.now), duration::remark);
            picture_.fill(canvas,
                          picture_.box_of(tried()).moved(feedback_.wobble(canvas, moment.now)),
                          theme.paints[0].faded(selection_tint * left));
        }
        const Color selected = theme.accent(Accent::violet).faded(selection_tint);
        if (const auto& span = drag_.span()) {
            const Point end = drag_.free_end(canvas, frame, moment.now);
            picture_.draw_selection(canvas, frame.box_between(frame.center_of(span->from), end),
                                    selected);
        } else if (const auto shown = demo()) {
            picture_.fill(canvas,
                          frame.box_between(frame.center_of(shown->first),
                                            demo_tip(canvas, *shown, moment.play_time)),
                          selected.faded(demo_opacity(canvas, moment.play_time)));
        } else if (const auto cell = drag_.cursor().hovered()) {
            picture_.fill(canvas, frame.box_of(*cell), theme.ink.faded(hover_shade));
        }
    }

    void draw_over_numbers(Canvas& canvas, Moment moment, float landed) const {
        const BoardFrame& frame = picture_.frame();
        if (takes_moves() && drag_.cursor().is_shown()) {
            draw_cursor(canvas, frame.box_of(drag_.cursor().cell()));
        }
        const auto& rings = state_.found();
        for (int index = 0; index < count_of(rings); ++index) {
            picture_.draw_badge(canvas, rings[index], index,
                                index + 1 == count_of(rings) ? overshoot(landed) : 1);
        }
        const Rect box = picture_.box_of(tried());
        feedback_.draw_confetti(canvas, box.center(), std::max(box.w, box.h) / 2 + space::xl,
                                confetti, moment.now);
        if (const auto rect = held()) {
            draw_tag_on(canvas, *rect, label_of(*rect));
        } else if (feedback_.has_remark(moment.now)) {
            draw_tag_on(canvas, tried(), feedback_.remark);
        } else if (const auto shown = demo()) {
            const Point place = demo_tip(canvas, *shown, moment.play_time);
            const Cell reached = nearest_cell(board_.size(), frame.locate(place));
            draw_tag_on(canvas, *shown, label_of(SubRect::between(shown->first, reached)));
            draw_pointer(canvas, place, frame.cell_size());
        }
    }

    [[nodiscard]] Point demo_tip(const Canvas& canvas, SubRect rect, Millis elapsed) const {
        const BoardFrame& frame = picture_.frame();
        return demo_place(canvas, frame.center_of(rect.first), frame.center_of(rect.last), elapsed);
    }

    const ZeroBoard& board_ = state_.puzzle().board();
    ZeroPicture picture_{board_};
    ZeroFindList list_{state_};
    DragSelection drag_{snap_to_cell};
    MoveFeedback feedback_;
};

} // namespace

const Attraction zero_hunt_attraction{
    .game = &zero_hunt,
    .accent = Accent::orange,
    .sign = "4 -7 3",
    .blurb = "Drag rectangles that sum to zero",
    .how_to_play = "Find every rectangle whose numbers add up to 0, and drag from corner to "
                   "corner. They may overlap, and a lone 0 counts.",
    .make_view = make_view<ZeroView>,
};

} // namespace wonderland
