#include "engine/games/zero_hunt/advice.hpp"
#include "engine/games/zero_hunt/sums.hpp"
#include "games/pointer_clicks.hpp"
#include "games/state_view.hpp"
#include "games/zero_hunt/editor.hpp"
#include "games/zero_hunt/find_list.hpp"
#include "games/zero_hunt/picture.hpp"
#include "ui/board/upright.hpp"
#include "ui/board/zoomable_board.hpp"
#include "ui/text/description.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

constexpr float found_tint = 0.16F;
constexpr float selection_tint = 0.6F;
constexpr float hover_shade = 0.06F;
/// In cells.
constexpr float blank_above_number = 0.25F;
constexpr float swept_share = 0.7F;

Cell snap_to_cell(Size board, Cell /*from*/, GridPoint toward) {
    return nearest_cell(board, toward);
}

class ZeroView final : public StateView<ZeroState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override {
        list_.arrange(viewport, area);
        // A spectator can't move the camera, and so sees the whole board.
        zoom_.camera.arrange(viewport, board_.size(), area, is_spectator() ? 0 : readable_cell_);
        has_large_text_ = viewport.has_large_text();
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        list_.handle(input);
        if (zoom_.handle_camera(input) || !is_playing()) {
            return std::nullopt;
        }
        if (input.is(Action::pencil) || list_.switches_striking(input)) {
            zoom_.selection.cancel();
            is_striking_ = !is_striking_;
            return std::nullopt;
        }
        if (input.is(Action::erase_back) && state_.has_marks()) {
            return Move(zero_wipe_move);
        }
        if (is_striking_) {
            return strike(input);
        }
        const auto span = zoom_.select(input);
        // Picking one cell twice is how a selection is cancelled, and must not cost a penalty.
        if (!span || (span->from == span->to && board_[span->from] != total_)) {
            return std::nullopt;
        }
        return zero_drag_move(SubRect::between(span->from, span->to));
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        const auto rect = zero_rect_of(act.move, board_.size());
        if (act.kind == Act::Kind::move && outcome && rect) {
            feedback_ = MoveFeedback::of(act, outcome, {rect->first, rect->last});
            feedback_.remark = remark_on(feedback_.event->kind, *rect, outcome->penalty);
        } else if (const auto& hint = state_.shown_hint(); hint && act.kind == Act::Kind::hint) {
            is_striking_ = false;
            zoom_.bring_into_sight(std::array{hint->first, hint->last});
        }
    }

    bool cancel() override {
        return zoom_.selection.cancel() || std::exchange(is_striking_, false);
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const float landed = feedback_.is(Event::Kind::found)
                                 ? feedback_.motion(canvas, moment.now, duration::quick)
                                 : 1;
        list_.draw(canvas, rise_and_fall(landed), is_striking_);
        const ZeroPicture picture(state_, zoom_.camera.frame(moment.now));
        const DragSelection drag = zoom_.selection_at(moment.now);
        zoom_.draw(canvas, moment.now, [&](const BoardFrame& /*frame*/) {
            picture.draw_paper(canvas);
            if (const auto& hint = state_.shown_hint()) {
                picture.draw_hint(canvas, *hint);
            }
            draw_finds(canvas, picture, landed);
            draw_under_numbers(canvas, picture, drag, moment);
            picture.draw_numbers(canvas);
            draw_over_numbers(canvas, picture, landed);
        });
        draw_remarks(canvas, picture, drag, moment);
    }

    void describe(Description& words, Moment /*moment*/) const override {
        const auto words_at = [this](Cell cell) {
            return zero_number_text(board_[cell]) + (state_.is_struck(cell) ? " (struck)" : "");
        };
        words.show_board({board_.size(), zoom_.selection.cursor().cell(), words_at},
                         held() ? ", selecting" : "");
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return zoom_.place_of(cell);
    }
    /// A lone zero is picked twice, as both of its corners.
    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        const std::vector<Point> path = StateView::pointer_path(move);
        return is_drag(path) ? path : clicks_on(path);
    }
    void bring_into_sight(std::span<const Cell> cells) override { zoom_.bring_into_sight(cells); }

    [[nodiscard]] std::string coaching() const override {
        if (is_striking_) {
            return "Pick or drag over numbers that cancel, to strike them out. Marks are only "
                   "notes: they "
                   "change no sum.";
        }
        if (const auto& hint = state_.shown_hint()) {
            return zero_hint_words(board_, *hint);
        }
        return is_learner() && is_playing() ? lesson() : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        const char* pick = has_large_text_ ? "Corner" : "Pick a corner";
        std::vector<KeyHint> hints{{Action::select, is_striking_ ? "Strike" : pick},
                                   {Action::pencil, is_striking_ ? "Stop striking" : "Strike out"},
                                   {Action::next, has_large_text_ ? "Finds" : "Show finds"}};
        if (state_.has_marks()) {
            hints.push_back({Action::erase_back, "Wipe"});
        }
        zoom_.camera.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] int held_cells() const override { return held() ? held()->size().area() : 0; }

    [[nodiscard]] bool is_showing_the_move() const override { return demo().has_value(); }

private:
    /// A drag in striking: it does to each cell that it passes what it did to the first.
    struct Sweep {
        Point reached;
        bool strikes = true;
    };

    std::optional<Move> strike(const Input& input) {
        const auto* pointer = input.as<PointerInput>();
        std::vector<Cell> cells;
        if (const auto cell = zoom_.pick(input)) {
            cells = {*cell};
            sweep_ = input.press() ? std::optional(Sweep{*input.press(), !state_.is_struck(*cell)})
                                   : std::nullopt;
        } else if (pointer != nullptr && pointer->held && !input.press() && sweep_) {
            cells = sweep_to(pointer->at, zoom_.camera.frame(input.at));
        } else if (pointer != nullptr) {
            sweep_.reset();
        }
        return cells.empty() ? std::nullopt : std::optional(zero_mark_move(std::move(cells)));
    }

    /// The cells that change. One whose corner is only clipped doesn't.
    std::vector<Cell> sweep_to(Point point, const BoardFrame& frame) {
        constexpr int samples = 64;
        const Point from = std::exchange(sweep_->reached, point);
        std::vector<Cell> cells;
        for (int sample = 1; sample <= samples; ++sample) {
            const Point at = mix(from, point, to_float(sample) / samples);
            const auto cell = frame.cell_at(at);
            if (cell && frame.box_of(*cell).scaled(swept_share).contains(at) &&
                state_.is_struck(*cell) != sweep_->strikes &&
                std::ranges::count(cells, *cell) == 0) {
                cells.push_back(*cell);
            }
        }
        return cells;
    }

    [[nodiscard]] SubRect tried() const { return {feedback_.cells.from, feedback_.cells.to}; }

    [[nodiscard]] std::optional<SubRect> held() const {
        const auto& span = zoom_.selection.span();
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
            const std::string total = state_.puzzle().total_text();
            if (held()) {
                return held() == shown
                           ? fmt::format("That makes {}! Let go, or pick this corner too.", total)
                           : fmt::format("Stretch to the opposite corner, until the sum is {}.",
                                         total);
            }
            const std::string working = zero_working(board_, *shown, total_);
            return fmt::format("{}. Drag from corner to corner, or pick each in turn.",
                               working.empty() ? "These add up to " + total : working);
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
        if (rect.size().area() == 1 && board_[rect.first] == total_) {
            return phrase("Pick again to take the {}", zero_number_text(total_));
        }
        return state_.puzzle().aids().running_sum
                   ? phrase("Sum {}", zero_number_text(zero_sum_of(board_, rect)))
                   : zero_size_text(rect.size());
    }

    /// On the rectangle's top edge: between two rows of numbers if there is room, and never over
    /// those that it speaks of.
    static void draw_tag_on(Canvas& canvas, const ZeroPicture& picture, SubRect rect,
                            std::string_view text) {
        const float half_height = (canvas.viewport().line(type::label) + space::s) / 2;
        const float rise =
            std::max(half_height - picture.frame().cell_size() * blank_above_number, 0.0F);
        draw_tag(canvas,
                 picture.frame().within_window(picture.box_of(rect).at(0.5F, 0)) - Point{0, rise},
                 text);
    }

    void draw_finds(Canvas& canvas, const ZeroPicture& picture, float landed) const {
        const auto& rings = state_.found();
        // Tints add up where rings overlap, so among many each is fainter.
        const float tint = std::min(found_tint, 1 / to_float(state_.puzzle().rects().size() + 1));
        for (int index = 0; index < count_of(rings); ++index) {
            picture.fill(canvas, picture.box_of(rings[index]),
                         canvas.theme().accent_at(index).faded(tint));
        }
        for (int index = 0; index < count_of(rings); ++index) {
            const float settled = index + 1 == count_of(rings) ? overshoot(landed) : 1;
            picture.draw_ring(canvas, picture.box_of(rings[index]).inset(space::s * (settled - 1)),
                              index);
        }
    }

    void draw_under_numbers(Canvas& canvas, const ZeroPicture& picture, const DragSelection& drag,
                            Moment moment) const {
        const Theme& theme = canvas.theme();
        const BoardFrame& frame = picture.frame();
        if (const auto index = list_.highlighted()) {
            picture.draw_selection(canvas, picture.box_of(state_.found()[*index]),
                                   theme.accent_at(*index));
        }
        if (feedback_.is(Event::Kind::missed) && feedback_.has_remark(moment.now)) {
            const float left = 1 - progress(feedback_.age(moment.now), duration::remark);
            picture.fill(canvas,
                         picture.box_of(tried()).moved(feedback_.wobble(canvas, moment.now)),
                         theme.paints[0].faded(selection_tint * left));
        }
        const Color selected = theme.accent(Accent::violet).faded(selection_tint);
        if (const auto& span = drag.span()) {
            const Point end = drag.free_end(canvas, frame, moment.now);
            picture.draw_selection(canvas, frame.box_between(frame.center_of(span->from), end),
                                   selected);
        } else if (const auto shown = demo()) {
            picture.fill(canvas,
                         frame.box_between(frame.center_of(shown->first),
                                           demo_tip(canvas, frame, *shown, moment.play_time)),
                         selected.faded(demo_opacity(canvas, moment.play_time)));
        } else if (const auto cell = drag.cursor().hovered()) {
            picture.fill(canvas, frame.box_of(*cell), theme.ink.faded(hover_shade));
        }
    }

    void draw_over_numbers(Canvas& canvas, const ZeroPicture& picture, float landed) const {
        if (const BoardCursor& cursor = zoom_.selection.cursor();
            takes_moves() && cursor.is_shown()) {
            draw_cursor(canvas, picture.frame().box_of(cursor.cell()));
        }
        const auto& rings = state_.found();
        for (int index = 0; index < count_of(rings); ++index) {
            picture.draw_badge(canvas, rings[index], index,
                               index + 1 == count_of(rings) ? overshoot(landed) : 1);
        }
    }

    /// What may reach beyond the board's window.
    void draw_remarks(Canvas& canvas, const ZeroPicture& picture, const DragSelection& drag,
                      Moment moment) const {
        const BoardFrame& frame = picture.frame();
        if (is_striking_) {
            const Rect edge = frame.window().value_or(frame.sheet());
            canvas.outline(edge, radius::panel, stroke::bold, canvas.theme().paints[0]);
            if (!has_large_text_ && !canvas.viewport().is_upright()) { // It would cover numbers.
                draw_tag(canvas, edge.at(0.5F, 0), "Striking out");
            }
        } else if (const auto& span = drag.span()) {
            const SubRect rect = SubRect::between(span->from, span->to);
            drag.cursor().is_finger()
                ? draw_tag(canvas, above_board(canvas.viewport(), frame), label_of(rect))
                : draw_tag_on(canvas, picture, rect, label_of(rect));
        } else if (feedback_.has_remark(moment.now)) {
            draw_tag_on(canvas, picture, tried(), feedback_.remark);
        } else if (const auto shown = demo()) {
            const Point place = demo_tip(canvas, frame, *shown, moment.play_time);
            const Cell reached = nearest_cell(board_.size(), frame.locate(place));
            draw_tag_on(canvas, picture, *shown, label_of(SubRect::between(shown->first, reached)));
            draw_pointer(canvas, place, frame.cell_size());
        }
    }

    [[nodiscard]] static Point demo_tip(const Canvas& canvas, const BoardFrame& frame, SubRect rect,
                                        Millis elapsed) {
        return demo_place(canvas, frame.center_of(rect.first), frame.center_of(rect.last), elapsed);
    }

    const ZeroBoard& board_ = state_.puzzle().board();
    int total_ = state_.puzzle().total();
    float readable_cell_ = ZeroPicture::readable_cell(board_);
    ZeroFindList list_{state_};
    ZoomableBoard zoom_{.selection = DragSelection(snap_to_cell)};
    /// Whether a pick strikes a cell out, instead of taking a corner.
    bool is_striking_ = false;
    std::optional<Sweep> sweep_;
    bool has_large_text_ = false;
    MoveFeedback feedback_;
};

} // namespace

const Attraction zero_hunt_attraction{
    .game = &zero_hunt,
    .accent = Accent::orange,
    .ride = Ride::balloon,
    .sign = "4 -7 3",
    .blurb = "Drag rectangles that sum to zero",
    .how_to_play =
        "Find every rectangle whose numbers add up to 0, or to the level's total, and drag "
        "from corner to corner. They may overlap, and one cell counts.",
    .make_view = make_view<ZeroView>,
    .make_editor = grid_editor<describe_zero_hunt>,
};

} // namespace wonderland
