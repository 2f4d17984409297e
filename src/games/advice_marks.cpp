#include "games/advice_marks.hpp"

#include "ui/text/description.hpp"

namespace wonderland {
namespace {

std::string words_for(const Advice& advice, int steps) {
    if (steps < 2) {
        return advice.where;
    }
    if (advice.technique.empty()) {
        return advice.how;
    }
    std::string words = fmt::format("{}: {}", advice.technique, advice.how);
    words.front() = static_cast<char>(SDL_toupper(words.front()));
    return words;
}

std::span<const Cell> marked_by(const Advice& advice, int steps) {
    return steps < 2 || advice.cells.empty() ? advice.area : advice.cells;
}

/// A wash over the cells, with a line wherever they end.
void draw_marks(Canvas& canvas, const GameView& view, std::span<const Cell> cells) {
    constexpr float wash = 0.22F;
    const Theme& theme = canvas.theme();
    const Color edge = mix(theme.accent(Accent::orange), theme.ink, 0.25F);
    for (const Cell cell : cells) {
        const auto box = view.place_of(cell);
        if (!box) {
            continue;
        }
        canvas.box(*box, 0, theme.highlight().faded(wash));
        const auto draw_side = [&](Cell beyond, Rect side) {
            const auto other =
                std::ranges::count(cells, beyond) > 0 ? view.place_of(beyond) : std::nullopt;
            if (!other || !other->inset(-stroke::bold).contains(side.center())) {
                canvas.box(side, 0, edge);
            }
        };
        draw_side({cell.row - 1, cell.col}, Rect(*box).cut_top(stroke::bold));
        draw_side({cell.row + 1, cell.col}, Rect(*box).cut_bottom(stroke::bold));
        draw_side({cell.row, cell.col - 1}, Rect(*box).cut_left(stroke::bold));
        draw_side({cell.row, cell.col + 1}, Rect(*box).cut_right(stroke::bold));
    }
}

} // namespace

std::optional<Act::Kind> act_asked_for(const Playthrough& play, const Input& input) {
    const GameState& state = play.state();
    if (input.is(Action::hint) && state.offers_hints()) {
        return play.next_help();
    }
    if (input.is(Action::check) && state.offers_checks()) {
        return Act::Kind::check;
    }
    if ((input.repeats(Action::undo) || input.repeats(Action::redo)) && state.offers_undo()) {
        return input.repeats(Action::undo) ? Act::Kind::undo : Act::Kind::redo;
    }
    return std::nullopt;
}

void AdviceMarks::follow(const Playthrough& play, GameView& view, const Act& act, bool succeeded) {
    const auto& advice = play.advice();
    is_move_shown_ = advice && (is_move_shown_ || (act.kind == Act::Kind::hint && succeeded));
    if (advice && act.kind == Act::Kind::nudge) {
        view.bring_into_sight(marked_by(*advice, play.advice_steps()));
    }
}

std::string AdviceMarks::coaching(const Playthrough& play, const GameView& view) const {
    if (const auto is_right = play.checked()) {
        return *is_right ? "Yes, all is right so far." : "No, something here is wrong.";
    }
    const auto& advice = play.advice();
    return advice && !is_move_shown_ ? words_for(*advice, play.advice_steps()) : view.coaching();
}

void AdviceMarks::draw(Canvas& canvas, const Playthrough& play, const GameView& view) const {
    if (const auto& advice = play.advice(); advice && !is_move_shown_ && !play.is_paused()) {
        draw_marks(canvas, view, marked_by(*advice, play.advice_steps()));
    }
}

void AdviceMarks::describe(Description& words, const Playthrough& play) const {
    if (const auto& advice = play.advice(); advice && !is_move_shown_) {
        if (const auto cells = marked_by(*advice, play.advice_steps()); !cells.empty()) {
            words.remarks.push_back({"Marked: " + cells_in_words(cells)});
        }
    }
}

} // namespace wonderland
