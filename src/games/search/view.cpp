#include "engine/games/search/sums/sheet.hpp"
#include "games/has_cursor.hpp"
#include "games/search/board_picture.hpp"
#include "games/search/shown_board.hpp"
#include "games/search/start_lights.hpp"
#include "games/search/views.hpp"
#include "games/state_view.hpp"
#include "ui/board/upright.hpp"
#include "ui/board/zoomable_board.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr float tag_gap = 30;

/// Where to turn the camera if the frame shows nothing but holes.
std::optional<Cell> first_symbol_if_none_in_sight(const Board& board, const BoardFrame& frame) {
    std::optional<Cell> first;
    for (const Cell cell : board.cells()) {
        if (board[cell] && frame.cell_at(frame.center_of(cell))) {
            return std::nullopt;
        }
        first = !first && board[cell] ? cell : first;
    }
    return first;
}

/// The cells along a line as a player would read them, with a dot for a hole.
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

/// Where a tag about a line goes: clear of its end, on the side away from it unless that is
/// outside the window.
Point tag_place(const Viewport& viewport, const BoardFrame& frame, Span line) {
    const float side = line.to.row > line.from.row ? 1 : -1;
    const Point end = frame.within_window(frame.center_of(line.to));
    const Point away{0, side * (frame.capsule_radius() + viewport.roomy(tag_gap))};
    return frame.within_window(end + away) == end + away ? end + away : end - away;
}

/// What the list can't show of a sheet of sums.
std::string_view how_to_answer(const SearchPuzzle& puzzle) {
    const auto hiding = hiding_of(puzzle);
    if (hiding == Hiding::facts) {
        return "Find each whole fact in a line: for 1 + 4, find 1 4 5.";
    }
    return hiding == Hiding::numbers ? "Work out each sum, then pick its answer." : "";
}

class SearchView final : public StateView<SearchState>, public HasCursor {
public:
    SearchView(const SearchState& state, Audience audience) : StateView(state, audience) {
        put_cursor_near({});
        if (is_learner() && !puzzle_.targets.empty()) {
            const auto places =
                find_all(puzzle_.board, std::span(&puzzle_.targets.front().series, 1)).front();
            demo_ = places.empty() ? std::nullopt : std::optional(places.front());
        }
        if (demo_) {
            board_.look_at(demo_->start, demo_->last(), {});
        }
        look_at_hint({});
    }

    [[nodiscard]] Cell cursor() const override { return board_.selection.cursor().cell(); }
    void put_cursor_near(Cell cell) override {
        board_.selection.move_cursor(nearest_symbol(shown_.board(), cell));
    }

    void arrange(const Viewport& viewport, Rect area) override {
        const bool singles_out = puzzle_.twists.one_at_a_time() || state_.shown_hint();
        list_.arrange(
            viewport, area, shown_.board().size(),
            {map_to_vector(state_.finds(), [](const auto& each) { return each.has_value(); }),
             singles_out ? std::optional(state_.current_target()) : std::nullopt,
             has_one_cell_answers() ? std::vector<Direction>{} : shown_.directions()});
        lights_.follow(state_, shown_.board(), list_);
        sync_with_state();
        board_.camera.arrange(viewport, shown_.board().size(), area, readable_cell_);
        if (!std::exchange(is_arranged_, true)) {
            if (const auto cell =
                    first_symbol_if_none_in_sight(shown_.board(), board_.camera.destination())) {
                board_.look_at(*cell, *cell, {});
            }
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (board_.handle_camera(input)) {
            return std::nullopt;
        }
        list_.handle(input);
        if (!is_playing()) {
            return std::nullopt;
        }
        if (is_casual()) {
            lights_.handle(input, list_);
        }
        if (input.is(Action::peek) && puzzle_.twists.flash) {
            return peek_move();
        }
        const auto span = board_.select(input);
        if (takes_one_click()) {
            // The first cell of a selection is the whole move.
            const auto begun = board_.selection.span();
            cancel();
            if (!begun) {
                return std::nullopt;
            }
            return puzzle_.twists.spot ? spot_move(begun->from) : drag_move(Line{begun->from});
        }
        return span && (span->from != span->to || has_one_cell_target())
                   ? std::optional(drag_move(*span->line()))
                   : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        const Instant now = act.at;
        board_.camera.stop_drifting(now);
        lights_.react(act);
        sync_with_state();
        if (act.kind == Act::Kind::hint) {
            look_at_hint(now);
        }
        if (act.kind != Act::Kind::move || !outcome || outcome->events.empty()) {
            return;
        }
        const Line tried = line_of(act.move).value_or(Line{});
        feedback_ = MoveFeedback::of(act, outcome, {tried.start, tried.last()});
        if (feedback_.is(Event::Kind::found)) {
            last_find_ = feedback_;
            demo_.reset();
        } else if (feedback_.is(Event::Kind::repeated)) {
            feedback_.remark = "Already found";
        } else if (feedback_.is(Event::Kind::missed)) {
            feedback_.remark =
                outcome->penalty > Millis{0}
                    ? fmt::format("Miss: +{} s", format_seconds(outcome->penalty))
                    : fmt::format("{} is a miss", std::string_view(spelled(state_, tried)));
        }
        if (std::exchange(was_swapped_, shown_.is_swapped()) != shown_.is_swapped()) {
            swapped_at_ = now;
        }
        look_at_move(tried, now);
    }

    bool cancel() override { return board_.selection.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        list_.draw(canvas, last_find_, moment, lights_.target());
        const BoardPicture picture = picture_at(canvas, moment.now);
        if (!BoardFrame::can_show(picture.frame.size())) {
            draw_tag(canvas, picture.frame.sheet().center(),
                     phrase("The screen shows boards up to {0}×{0}", BoardFrame::largest_side));
            return;
        }
        const DragSelection selection = board_.selection_at(moment.now);
        const auto window = picture.window();
        if (window) {
            canvas.clip(window);
        }
        picture.draw_paper(canvas);
        draw_under_symbols(canvas, picture, selection, moment);
        picture.draw_symbols(canvas);
        if (const auto& hint = state_.shown_hint()) {
            picture.draw_way_out(canvas, hint->line);
        }
        if (takes_moves() && selection.cursor().is_shown()) {
            draw_cursor(canvas, picture.frame.box_of(selection.cursor().cell()));
        }
        if (window) {
            canvas.clip(std::nullopt);
        }
        board_.camera.draw_bars(canvas, moment.now);
        draw_remarks(canvas, picture, selection, moment);
    }

    void describe(Description& words, Moment moment) const override {
        list_.describe(words, moment.play_time);
        lights_.describe(words, list_);
        if (!BoardFrame::can_show(shown_.board().size())) {
            return;
        }
        const bool is_found = std::ranges::any_of(
            state_.finds(), [&](const auto& line) { return line && line->covers(cursor()); });
        describe_search_board(words, shown_.board(), puzzle_.alphabet,
                              takes_moves() ? std::optional(cursor()) : std::nullopt, is_found,
                              cells_along(board_.selection.line()));
        if (const auto& hint = state_.shown_hint()) {
            words.remarks.push_back({"The ringed cell is " + cell_in_words(hint->line.start)});
        } else if (demo_) {
            words.remarks.push_back(
                {fmt::format("It runs from {} to {}. Select each end", cell_in_words(demo_->start),
                             cell_in_words(demo_->last()))});
        }
    }

    [[nodiscard]] std::string describe_move(std::string_view move,
                                            const Outcome& outcome) const override {
        if (outcome.events.empty()) {
            return {};
        }
        // After a find, the board may have turned under the line.
        const auto tried = feedback_.is(Event::Kind::missed) ? line_of(move) : std::nullopt;
        const bool has_turned =
            puzzle_.twists.swap_around && feedback_.is(Event::Kind::found) && is_playing();
        return spoken_try(outcome,
                          spoken_symbols(state_.board(), puzzle_.alphabet, cells_along(tried)),
                          puzzle_.targets, puzzle_.alphabet,
                          count_of(puzzle_.targets) - state_.found_count()) +
               (has_turned ? ". Rows and columns have swapped" : "");
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return box_in_sight(board_.camera.destination(), cell);
    }
    /// They may lie far and wide, so it turns to those in the area in which the target starts.
    void bring_into_sight(std::span<const Cell> cells) override {
        const auto area = state_.advice().value_or(Advice{}).area;
        auto near = filter_to_vector(
            cells, [&](Cell cell) { return std::ranges::binary_search(area, cell); });
        near = near.empty() ? area : near;
        if (!near.empty()) {
            board_.look_at(near.front(), near.back(), {});
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (!secret_cells_.empty()) {
            return fmt::format("Look! The leftover cells now spell {}.", puzzle_.secret->text);
        }
        if (const auto& hint = state_.shown_hint()) {
            return hint->line.length == 1 ? "It is the ringed cell."
                                          : fmt::format("From the ringed cell, it runs {}.",
                                                        name_of(hint->line.direction));
        }
        if (!demo_) {
            // The attraction's own words are about dragging, which these boards have none of.
            const bool is_needed = state_.progress() == 0 || has_one_cell_answers();
            return is_needed ? std::string(how_to_answer(puzzle_)) : "";
        }
        const std::string& first = puzzle_.targets.front().text;
        if (const Target& target = puzzle_.targets.front(); target.riddle && !puzzle_.twists.spot) {
            return fmt::format("Only one line fits “{}”: {}. Drag across it.", target.clue, first);
        }
        if (has_one_cell_answers()) {
            return fmt::format("{} is {}. Pick that cell.", puzzle_.targets.front().clue, first);
        }
        return puzzle_.twists.spot
                   ? fmt::format("Pick any cell of {}.", first)
                   : fmt::format("Press on the start of {}, drag to its end, and let go.", first);
    }

    [[nodiscard]] bool is_showing_the_move() const override { return demo_.has_value(); }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{{Action::select, takes_one_click() ? "Pick" : "Start or end"}};
        if (puzzle_.twists.flash) {
            hints.push_back({Action::peek, fmt::format("Look again (+{} s)",
                                                       format_seconds(puzzle_.twists.penalty))});
        }
        list_.add_key_hints(hints, is_casual());
        board_.camera.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] int held_cells() const override {
        const auto line = board_.selection.line();
        return line ? line->length : 0;
    }
    [[nodiscard]] bool lingers() const override { return puzzle_.secret.has_value(); }

private:
    [[nodiscard]] bool has_one_cell_answers() const {
        return hiding_of(puzzle_) == Hiding::numbers;
    }
    [[nodiscard]] bool takes_one_click() const {
        return puzzle_.twists.spot || has_one_cell_answers();
    }
    [[nodiscard]] bool has_one_cell_target() const {
        return std::ranges::any_of(puzzle_.targets,
                                   [](const Target& target) { return target.series.size() == 1; });
    }

    [[nodiscard]] std::optional<Line> line_just_found() const {
        return feedback_.is(Event::Kind::found) ? shown_.find_of(feedback_.event->subject)
                                                : std::nullopt;
    }

    /// Brings what is kept here in line with the state, which a replay changes without `react`.
    void sync_with_state() {
        if (std::exchange(is_camera_swapped_, shown_.is_swapped()) != shown_.is_swapped()) {
            board_.transpose();
        }
        if (shown_.tells_secret() && secret_cells_.empty()) {
            secret_cells_ = puzzle_.secret_cells();
        }
    }

    void look_at_hint(Instant now) {
        if (const auto& hint = state_.shown_hint()) {
            board_.look_at(hint->line.start, hint->line.start, now);
        }
    }

    void look_at_move(Line tried, Instant now) {
        if (!secret_cells_.empty()) {
            board_.camera.follow(secret_cells_.front(), now);
        } else if (is_spectator()) {
            const Line line = line_just_found().value_or(tried);
            board_.look_at(line.start, line.last(), now);
        } else if (swapped_at_ == now) {
            board_.camera.follow(cursor(), now);
        }
    }

    [[nodiscard]] BoardPicture picture_at(const Canvas& canvas, Instant now) const {
        BoardCamera earlier = board_.camera;
        earlier.transpose();
        return {shown_.board(), puzzle_.alphabet, board_.camera.frame(now), earlier.frame(now),
                swapped_at_ ? ease_in_out(canvas.motion(now - *swapped_at_, duration::easy)) : 1};
    }

    void draw_under_symbols(Canvas& canvas, const BoardPicture& picture,
                            const DragSelection& selection, Moment moment) const {
        const BoardFrame& frame = picture.frame;
        const Theme& theme = canvas.theme();
        lights_.draw(canvas, picture);
        if (const auto& hint = state_.shown_hint()) {
            picture.draw_capsule(canvas, hint->line, BoardPicture::hint_color(theme));
        }
        if (const auto cell = selection.cursor().hovered();
            cell && shown_.board().contains(*cell) && shown_.board()[*cell]) {
            picture.draw_hover(canvas, *cell);
        }
        for (int target = 0; target < count_of(state_.finds()); ++target) {
            if (const auto line = shown_.find_of(target)) {
                const bool is_latest = feedback_.event && feedback_.event->subject == target &&
                                       !feedback_.is(Event::Kind::missed);
                picture.draw_capsule(
                    canvas, *line, theme.accent_at(target),
                    is_latest ? feedback_.motion(canvas, moment.now, duration::quick) : 1);
            }
        }
        for (const Cell cell : secret_cells_) {
            canvas.ring(picture.center_of(cell), frame.capsule_radius(), stroke::thin, theme.ink);
        }
        if (const float t = progress(feedback_.age(moment.now), duration::easy);
            t < 1 && feedback_.is(Event::Kind::missed)) {
            const Point wobble = feedback_.wobble(canvas, moment.now);
            canvas.capsule(frame.center_of(feedback_.cells.from) + wobble,
                           frame.center_of(feedback_.cells.to) + wobble, frame.capsule_radius(),
                           theme.paints.front().faded(1 - t * t));
        }
        if (demo_ && !selection.span()) {
            const float opacity = 0.55F * demo_opacity(canvas, moment.play_time);
            canvas.capsule(picture.center_of(demo_->start), demo_tip(canvas, picture, moment),
                           frame.capsule_radius(), theme.accent(Accent::violet).faded(opacity));
        }
        selection.draw_capsule(canvas, frame, moment.now);
    }

    /// What may spill over the board's edge.
    void draw_remarks(Canvas& canvas, const BoardPicture& picture, const DragSelection& selection,
                      Moment moment) const {
        const BoardFrame& frame = picture.frame;
        if (const auto& span = selection.span()) {
            draw_tag(canvas,
                     selection.cursor().is_finger() ? above_board(canvas.viewport(), frame)
                                                    : tag_place(canvas.viewport(), frame, *span),
                     spelled(state_, *span->line()));
        } else if (feedback_.has_remark(moment.now)) {
            draw_tag(canvas, tag_place(canvas.viewport(), frame, feedback_.cells), feedback_.remark,
                     feedback_.remark_opacity(moment.now));
        } else if (demo_) {
            draw_pointer(canvas, demo_tip(canvas, picture, moment), picture.cell_size());
        }
    }

    [[nodiscard]] Point demo_tip(const Canvas& canvas, const BoardPicture& picture,
                                 Moment moment) const {
        return demo_place(canvas, picture.center_of(demo_->start), picture.center_of(demo_->last()),
                          moment.play_time);
    }

    const SearchPuzzle& puzzle_ = state_.puzzle();
    ShownBoard shown_{state_};
    TargetList list_{puzzle_.targets,
                     puzzle_.alphabet,
                     {.verb = puzzle_.twists.spot ? "Spot" : "Find", .keeper = &state_}};
    StartLights lights_;
    float readable_cell_ = readable_cell_size(puzzle_.board, puzzle_.alphabet);
    ZoomableBoard board_{.selection = DragSelection(snap_to_line)};
    bool is_arranged_ = false;
    bool is_camera_swapped_ = shown_.is_swapped();

    MoveFeedback feedback_;
    MoveFeedback last_find_;
    bool was_swapped_ = shown_.is_swapped(); ///< As of the last move that came through `react`.
    std::optional<Instant> swapped_at_;
    std::optional<Line> demo_;
    std::vector<Cell> secret_cells_;
};

} // namespace

std::unique_ptr<GameView> make_straight_view(const SearchState& state, Audience audience) {
    return std::make_unique<SearchView>(state, audience);
}

} // namespace wonderland
