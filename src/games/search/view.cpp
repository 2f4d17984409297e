#include "games/registry.hpp"
#include "games/search/guides.hpp"
#include "games/search/reply.hpp"
#include "games/search/search_editor.hpp"
#include "games/search/shown_board.hpp"
#include "games/search/target_list.hpp"
#include "ui/board/roaming_selection.hpp"
#include "ui/render/motion.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

/// The board's first symbol, if the frame shows nothing but holes.
std::optional<Cell> symbol_to_seek(const Board& board, const BoardFrame& frame) {
    std::optional<Cell> first;
    for (const Cell cell : board.cells()) {
        if (board[cell] && frame.cell_at(frame.center_of(cell))) {
            return std::nullopt;
        }
        first = !first && board[cell] ? cell : first;
    }
    return first;
}

class SearchView final : public GameView {
public:
    SearchView(const SearchState& state, Audience role)
        : state_(state), puzzle_(state.puzzle()), shown_(state), list_(state), role_(role),
          readable_cell_(readable_cell_size(puzzle_.board, puzzle_.alphabet)),
          laid_swapped_(shown_.is_swapped()), swapped_(laid_swapped_) {
        if (role == Audience::learner && !puzzle_.targets.empty()) {
            const auto places =
                find_all(puzzle_.board, std::span(&puzzle_.targets.front().series, 1)).front();
            demo_ = places.empty() ? std::nullopt : std::optional(places.front());
        }
        if (demo_) {
            hand_.look_at(demo_->start, demo_->last(), {});
        }
        look_at_hint({});
    }

    void arrange(const Viewport& viewport, Rect area) override {
        list_.arrange(viewport, area);
        catch_up();
        hand_.camera().arrange(viewport, shown_.board().size(), area, readable_cell_);
        if (!std::exchange(is_arranged_, true)) {
            if (const auto cell = symbol_to_seek(shown_.board(), hand_.camera().destination())) {
                hand_.look_at(*cell, *cell, {});
            }
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (hand_.steer(input)) {
            return std::nullopt;
        }
        list_.handle(input);
        if (state_.status() != Status::playing) {
            return std::nullopt;
        }
        if (input.is(Action::peek) && puzzle_.twists.flash) {
            return peek_move();
        }
        auto line = hand_.select(input);
        if (puzzle_.twists.spot) {
            // The first cell of a selection is the whole move.
            line = hand_.selection().line();
            hand_.cancel();
        }
        if (!line || (line->length == 1 && !puzzle_.twists.spot && !has_one_cell_target())) {
            return std::nullopt;
        }

        return puzzle_.twists.spot ? spot_move(line->start) : drag_move(*line);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        const Instant now = act.at;
        hand_.camera().stop_drifting(now);
        catch_up();
        if (act.kind == Act::Kind::hint) {
            look_at_hint(now);
        }
        if (act.kind != Act::Kind::move || !outcome || outcome->events.empty()) {
            return;
        }
        const Event event = outcome->events.front();
        const Line tried = line_of(act.move).value_or(Line{});
        reply_.emplace(state_, tried, *outcome, now);
        if (event.kind == Event::Kind::found) {
            list_.mark_found(event.subject, now);
            demo_.reset();
        }
        if (std::exchange(swapped_, shown_.is_swapped()) != shown_.is_swapped()) {
            swapped_at_ = now;
        }
        look_at_move(event, tried, now);
    }

    bool cancel() override { return hand_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        list_.draw(canvas, moment);
        const BoardPicture picture = picture_at(canvas, moment.now);
        if (!BoardFrame::can_show(picture.frame.size())) {
            draw_tag(canvas, picture.frame.sheet().center(),
                     phrase("The screen shows boards up to {0}×{0}", BoardFrame::largest_side));
            return;
        }
        const LineSelection selection = hand_.selection_at(moment.now);
        const auto window = picture.window();
        if (window) {
            canvas.clip(window);
        }
        picture.draw_paper(canvas);
        draw_under_symbols(canvas, picture, selection, moment);
        picture.draw_symbols(canvas);
        draw_over_symbols(canvas, picture, selection.cursor());
        if (window) {
            canvas.clip(std::nullopt);
        }
        hand_.camera().draw_bars(canvas, moment.now);
        draw_remarks(canvas, picture, selection, moment);
    }

    [[nodiscard]] std::string coaching() const override {
        if (!secret_cells_.empty()) {
            return fmt::format("Look! The leftover cells spell {}.", puzzle_.secret->text);
        }
        if (const auto& hint = state_.shown_hint()) {
            return hint_in_words(*hint);
        }
        if (!demo_) {
            return {};
        }
        const std::string& first = puzzle_.targets.front().text;
        return puzzle_.twists.spot
                   ? fmt::format("Click any cell of {}.", first)
                   : fmt::format("Press on the start of {}, drag to its end, and let go.", first);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{{Action::select, puzzle_.twists.spot ? "Pick" : "Start or end"}};
        if (puzzle_.twists.flash) {
            hints.push_back({Action::peek, fmt::format("Look again (+{} s)",
                                                       format_seconds(puzzle_.twists.penalty))});
        }
        if (list_.scrolls()) {
            hints.push_back({Action::page_down, "More targets"});
        }
        hand_.camera().add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] int held_cells() const override {
        const auto line = hand_.selection().line();
        return line ? line->length : 0;
    }
    [[nodiscard]] bool lingers() const override { return puzzle_.secret.has_value(); }

private:
    [[nodiscard]] bool has_one_cell_target() const {
        return std::ranges::any_of(puzzle_.targets,
                                   [](const Target& target) { return target.series.size() == 1; });
    }

    /// Brings what is kept here in line with the state, which a replay changes untold.
    void catch_up() {
        if (std::exchange(laid_swapped_, shown_.is_swapped()) != shown_.is_swapped()) {
            hand_.transpose();
        }
        if (shown_.tells_secret() && secret_cells_.empty()) {
            secret_cells_ = puzzle_.leftover_cells();
            secret_cells_.resize(std::min(secret_cells_.size(), puzzle_.secret->series.size()));
        }
    }

    void look_at_hint(Instant now) {
        if (const auto& hint = state_.shown_hint()) {
            // Until the cell is told, the camera must not give it away.
            const auto [first, last] = hint->step == Hint::Step::area
                                           ? hint->area(shown_.board().size())
                                           : std::pair(hint->line.start, hint->line.start);
            hand_.look_at(first, last, now);
        }
    }

    void look_at_move(Event event, Line tried, Instant now) {
        if (!secret_cells_.empty()) {
            hand_.camera().follow(secret_cells_.front(), now);
        } else if (role_ == Audience::spectator) {
            const Line line =
                event.kind == Event::Kind::found ? *shown_.find_of(event.subject) : tried;
            hand_.look_at(line.start, line.last(), now);
        } else if (swapped_at_ == now) {
            hand_.camera().follow(hand_.selection().cursor().cell(), now);
        }
    }

    [[nodiscard]] BoardPicture picture_at(const Canvas& canvas, Instant now) const {
        BoardCamera earlier = hand_.camera();
        earlier.transpose();
        return {shown_.board(), puzzle_.alphabet, hand_.camera().frame(now), earlier.frame(now),
                swapped_at_ ? ease_in_out(canvas.motion(now - *swapped_at_, duration::easy)) : 1};
    }

    void draw_under_symbols(Canvas& canvas, const BoardPicture& picture,
                            const LineSelection& selection, Moment moment) const {
        const BoardFrame& frame = picture.frame;
        const Theme& theme = canvas.theme();
        if (const auto& hint = state_.shown_hint()) {
            draw_hint_area(canvas, picture, *hint, moment.now);
        }
        if (const auto cell = selection.cursor().hovered();
            cell && shown_.board().contains(*cell) && shown_.board()[*cell]) {
            canvas.disc(frame.center_of(*cell), frame.capsule_radius(), theme.ink.faded(0.08F));
        }
        for (int target = 0; target < count_of(state_.finds()); ++target) {
            if (const auto line = shown_.find_of(target)) {
                picture.draw_capsule(canvas, *line, theme.accent_at(target),
                                     reply_ ? reply_->growth_of(canvas, target, moment.now) : 1);
            }
        }
        for (const Cell cell : secret_cells_) {
            canvas.ring(picture.center_of(cell), frame.capsule_radius(), stroke::thin, theme.ink);
        }
        if (reply_) {
            reply_->draw_miss(canvas, frame, moment.now);
        }
        if (demo_ && !selection.line()) {
            draw_demo_capsule(canvas, picture, *demo_, moment.play_time);
        }
        selection.draw(canvas, frame, theme.accent(Accent::violet), moment.now);
    }

    void draw_over_symbols(Canvas& canvas, const BoardPicture& picture,
                           const BoardCursor& cursor) const {
        if (const auto& hint = state_.shown_hint()) {
            draw_hint_marks(canvas, picture, *hint);
        }
        if (role_ != Audience::spectator && cursor.is_shown() &&
            state_.status() == Status::playing) {
            draw_cursor(canvas, picture.frame.box_of(cursor.cell()));
        }
    }

    /// What may spill over the board's edge.
    void draw_remarks(Canvas& canvas, const BoardPicture& picture, const LineSelection& selection,
                      Moment moment) const {
        const BoardFrame& frame = picture.frame;
        if (reply_) {
            reply_->draw_confetti(canvas, picture, moment.now);
        }
        if (const auto line = selection.line()) {
            draw_tag(canvas, tag_place(canvas.viewport(), frame, *line), spelled(state_, *line));
        } else if (reply_ && reply_->has_remark(moment.now)) {
            reply_->draw_remark(canvas, frame, moment.now);
        } else if (demo_) {
            draw_demo_pointer(canvas, picture, *demo_, moment.play_time);
        }
    }

    const SearchState& state_;
    const SearchPuzzle& puzzle_;
    ShownBoard shown_;
    TargetList list_;
    Audience role_;
    float readable_cell_;
    RoamingSelection hand_;
    bool is_arranged_ = false;
    bool laid_swapped_; ///< As `hand_` has the board.

    std::optional<SearchReply> reply_;
    bool swapped_; ///< As of the last move that was told.
    std::optional<Instant> swapped_at_;
    std::optional<Line> demo_;
    std::vector<Cell> secret_cells_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Audience role) {
    return std::make_unique<SearchView>(dynamic_cast<const SearchState&>(state), role);
}

} // namespace

const Attraction numbers_search_attraction{
    .game = &numbers_search,
    .accent = Accent::pink,
    .sign = "8 7 3 3 5",
    .blurb = "Drag across the hidden numbers",
    .how_to_play =
        "Each listed number hides in a straight line. Drag from one end of it to the other.",
    .make_view = make_view,
    .make_editor = make_search_editor,
};
const Attraction word_search_game_attraction{
    .game = &word_search_game,
    .accent = Accent::violet,
    .sign = "W O R D",
    .blurb = "The same hunt, with letters",
    .how_to_play =
        "Each listed word hides in a straight line. Drag from one end of it to the other.",
    .make_view = make_view,
    .make_editor = make_search_editor,
};

} // namespace wonderland
