#include "games/color_drop/words.hpp"

#include "engine/base/text.hpp"

namespace wonderland {
namespace {

std::string words_for(const DropHint& hint, const DropBoard& board) {
    if (hint.verdict == DropVerdict::Kind::winnable) {
        return fmt::format(
            "Move the marked {} tile {}. {}", drop_color_name(board[hint.swap.from]),
            name_of(*hint.swap.direction()),
            hint.chain > 1
                ? fmt::format("It sets off a chain of {}, and leaves a way to win.", hint.chain)
                : "It makes a run, and leaves a way to win.");
    }
    const std::string_view finding =
        hint.verdict == DropVerdict::Kind::lost
            ? "It can't be won from here."
            : "My search reached its bound: I can't tell if this can still be won.";
    return hint.undo == 0
               ? std::string(finding)
               : fmt::format("{} Undo {}, and there is a way.", finding, plural(hint.undo, "move"));
}

} // namespace

std::string_view drop_sign_of(const DropState& state) {
    if (state.status() == Status::failed) {
        return "Time's up";
    }
    switch (state.snag()) {
    case DropState::Snag::out_of_moves:
        return "Out of moves";
    case DropState::Snag::no_swaps:
        return "No swap makes a run";
    case DropState::Snag::stranded_color:
        return "Too few left for a run";
    case DropState::Snag::none:
        break;
    }
    return {};
}

std::string drop_advice(const DropState& state) {
    if (const auto& hint = state.shown_hint()) {
        return words_for(*hint, state.board());
    }
    return state.snag() == DropState::Snag::none
               ? ""
               : "A dead end! Undo and try another way. A hint tells you how far to go back.";
}

std::string drop_lesson(const DropState& state, bool is_holding) {
    if (is_holding) {
        return "Now pick the neighbor to swap it with, or press the arrow that points there.";
    }
    if (!state.last_turn()) {
        return "Drag the marked tile along the arrow, to stack three alike in a column. By keys: "
               "pick the tile, then press an arrow.";
    }
    if (state.status() != Status::playing) {
        return {};
    }
    return state.puzzle().is_endless()
               ? "Runs vanish and buy you time. Keep them coming!"
               : fmt::format("The run vanished! Only columns count, never rows. You have {} left "
                             "to finish the job.",
                             plural(state.moves_left(), "move"));
}

} // namespace wonderland
