#include "engine/base/text.hpp"
#include "games/search/path_selection.hpp"
#include "games/search/start_lights.hpp"
#include "games/search/views.hpp"
#include "games/state_view.hpp"
#include "ui/board/board_camera.hpp"
#include "ui/board/upright.hpp"

#include <algorithm>

namespace wonderland {
namespace {

class WindingView final : public StateView<WindingState> {
public:
    WindingView(const WindingState& state, Audience audience) : StateView(state, audience) {
        selection_.move_cursor(nearest_symbol(puzzle_.board, {}));
    }

    void arrange(const Viewport& viewport, Rect area) override {
        list_.arrange(viewport, area, puzzle_.board.size(),
                      {.found = map_to_vector(state_.finds(), std::not_fn(&WindingPath::empty)),
                       .current = state_.hinted_target(),
                       .directions = {side_directions.begin(), side_directions.end()}});
        camera_.arrange(viewport, puzzle_.board.size(), area, readable_cell_);
        lights_.follow(state_, puzzle_.board, list_);
        if (!std::exchange(is_arranged_, true)) {
            const Cell first = shows_demo() ? state_.place_of(0).front() : cursor();
            camera_.center_on(first, first, {});
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        const bool by_keys = selection_.cursor().is_shown();
        if (camera_.handle(input, by_keys ? std::optional(cursor()) : std::nullopt)) {
            return std::nullopt;
        }
        list_.handle(input);
        if (!is_playing()) {
            return std::nullopt;
        }
        if (is_casual()) {
            lights_.handle(input, list_);
        }
        const Cell before = cursor();
        const auto path = selection_.handle(input, camera_.frame(input.at));
        if (input.direction() || input.picks() || (cursor() != before && !input.press())) {
            camera_.follow(cursor(), input.at);
        }
        const auto is_one_cell = [](const Target& target) { return target.series.size() == 1; };
        return path && (path->size() > 1 || std::ranges::any_of(puzzle_.targets, is_one_cell))
                   ? std::optional(trace_move(*path))
                   : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        lights_.react(act);
        if (const auto target = state_.hinted_target(); target && act.kind == Act::Kind::hint) {
            camera_.center_on(state_.place_of(*target).front(), state_.place_of(*target).back(),
                              act.at);
        }
        if (act.kind != Act::Kind::move || !outcome) {
            return;
        }
        tried_ = BoardMove::parse(act.move, puzzle_.board.size())->cells;
        feedback_ = MoveFeedback::of(act, outcome, {tried_.front(), tried_.back()});
        if (feedback_.is(Event::Kind::found)) {
            last_find_ = feedback_;
        } else {
            feedback_.remark = feedback_.is(Event::Kind::repeated)
                                   ? "Already found"
                                   : fmt::format("{} is a miss", std::string_view(spelled(tried_)));
        }
        if (is_spectator()) {
            camera_.center_on(tried_.front(), tried_.back(), act.at);
        }
    }

    bool cancel() override { return selection_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        list_.draw(canvas, last_find_, moment, lights_.target());
        const BoardPicture picture{puzzle_.board, puzzle_.alphabet, camera_.frame(moment.now)};
        if (picture.window()) {
            canvas.clip(picture.window());
        }
        picture.draw_paper(canvas);
        lights_.draw(canvas, picture);
        draw_paths(canvas, picture, moment.now);
        picture.draw_symbols(canvas);
        if (const WindingPath& shown = given_away(); shown.size() > 1) {
            picture.draw_way_out(canvas, *line_between(shown[0], shown[1]));
        }
        if (takes_moves() && selection_.cursor().is_shown()) {
            draw_cursor(canvas, picture.frame.box_of(cursor()));
        }
        if (picture.window()) {
            canvas.clip(std::nullopt);
        }
        camera_.draw_bars(canvas, moment.now);
        draw_remarks(canvas, picture.frame, moment);
    }

    void describe(Description& words, Moment moment) const override {
        list_.describe(words, moment.play_time);
        lights_.describe(words, list_);
        const bool is_found = std::ranges::any_of(state_.finds(), [&](const WindingPath& path) {
            return std::ranges::count(path, cursor()) > 0;
        });
        describe_search_board(words, puzzle_.board, puzzle_.alphabet,
                              takes_moves() ? std::optional(cursor()) : std::nullopt, is_found,
                              selection_.path());
        if (const WindingPath& shown = given_away(); !shown.empty()) {
            words.remarks.push_back(
                {"It goes through " + join(map_to_vector(shown, cell_in_words), "; ")});
        }
    }

    [[nodiscard]] std::string describe_move(std::string_view /*move*/,
                                            const Outcome& outcome) const override {
        const auto left = std::ranges::count_if(state_.finds(), std::ranges::empty);
        return spoken_try(outcome, spoken_symbols(puzzle_.board, puzzle_.alphabet, tried_),
                          puzzle_.targets, puzzle_.alphabet, static_cast<int>(left));
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return box_in_sight(camera_.destination(), cell);
    }
    void bring_into_sight(std::span<const Cell> cells) override {
        if (!cells.empty()) {
            camera_.center_on(cells.front(), cells.back(), {});
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (const auto target = state_.hinted_target()) {
            return fmt::format("There is {}. Trace it from the arrow on.",
                               puzzle_.targets[*target].text);
        }
        if (!selection_.path().empty() && !selection_.is_held()) {
            return selection_.cursor().is_shown()
                       ? "Steer from cell to cell, and end it on the last one."
                       : "Pick cell after cell, and pick the last one again to end.";
        }
        return shows_demo() ? fmt::format("{} bends! Press on its start, drag through each of its "
                                          "cells, and let go.",
                                          puzzle_.targets.front().text)
                            : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{{Action::select, "Start or end"}};
        list_.add_key_hints(hints, is_casual());
        camera_.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] int held_cells() const override { return count_of(selection_.path()); }

    [[nodiscard]] bool is_showing_the_move() const override { return shows_demo(); }

private:
    [[nodiscard]] Cell cursor() const { return selection_.cursor().cell(); }
    [[nodiscard]] bool shows_demo() const {
        return is_learner() && state_.progress() == 0 && !state_.place_of(0).empty();
    }
    /// The path that a hint or the tutorial shows, or an empty one.
    [[nodiscard]] const WindingPath& given_away() const {
        const auto target = state_.hinted_target();
        return target || shows_demo() ? state_.place_of(target.value_or(0)) : no_path_;
    }

    [[nodiscard]] Phrase spelled(const WindingPath& path) const {
        Phrase cells;
        for (const Cell cell : path) {
            cells += !cells.empty() && puzzle_.alphabet == Alphabet::numbers ? " " : "";
            cells += spell(*puzzle_.board[cell], puzzle_.alphabet);
        }
        return cells;
    }

    void draw_paths(Canvas& canvas, const BoardPicture& picture, Instant now) const {
        const Theme& theme = canvas.theme();
        if (const auto cell = selection_.cursor().hovered(); cell && state_.is_open(*cell)) {
            picture.draw_hover(canvas, *cell);
        }
        for (int target = 0; target < count_of(state_.finds()); ++target) {
            const bool is_latest = last_find_.event && last_find_.event->subject == target;
            picture.draw_ribbon(canvas, state_.finds()[target], theme.accent_at(target),
                                is_latest ? last_find_.motion(canvas, now, duration::quick) : 1);
        }
        picture.draw_ribbon(canvas, given_away(), BoardPicture::hint_color(theme));
        if (feedback_.is(Event::Kind::missed) && feedback_.age(now) < duration::easy) {
            picture.draw_ribbon(canvas, tried_, theme.paints.front());
        }
        picture.draw_ribbon(canvas, selection_.path(), theme.accent(Accent::violet));
    }

    /// What may spill over the board's edge.
    void draw_remarks(Canvas& canvas, const BoardFrame& frame, Moment moment) const {
        // On the board's top edge, clear of the title, since any cell may be the path's next.
        const Rect sheet = frame.window().value_or(frame.sheet());
        const Point top = selection_.cursor().is_finger() ? above_board(canvas.viewport(), frame)
                                                          : Point{sheet.x + sheet.w / 6, sheet.y};
        if (!selection_.path().empty()) {
            draw_tag(canvas, top, spelled(selection_.path()));
        } else if (feedback_.has_remark(moment.now)) {
            draw_tag(canvas, top, feedback_.remark, feedback_.remark_opacity(moment.now));
        } else if (shows_demo()) {
            const WindingPath& path = state_.place_of(0);
            const int last = count_of(path) - 1;
            const float along = demo_reach(canvas, moment.play_time) * to_float(last);
            const int index = std::clamp(static_cast<int>(along), 0, last);
            draw_pointer(canvas,
                         mix(frame.center_of(path[index]),
                             frame.center_of(path[std::min(index + 1, last)]),
                             along - to_float(index)),
                         frame.cell_size());
        }
    }

    const WindingPuzzle& puzzle_ = state_.puzzle();
    TargetList list_{puzzle_.targets,
                     puzzle_.alphabet,
                     {.verb = puzzle_.is_tiled ? "Fill the grid" : "Trace", .ways = "Bends"}};
    float readable_cell_ = readable_cell_size(puzzle_.board, puzzle_.alphabet);
    BoardCamera camera_;
    PathSelection selection_{state_};
    StartLights lights_;
    bool is_arranged_ = false;

    WindingPath no_path_;
    WindingPath tried_;
    MoveFeedback feedback_;
    MoveFeedback last_find_;
};

} // namespace

std::unique_ptr<GameView> make_winding_view(const WindingState& state, Audience audience) {
    return std::make_unique<WindingView>(state, audience);
}

} // namespace wonderland
