#include "scenes/play/controls.hpp"

namespace wonderland {

std::optional<Act> act_of(const Input& input, const Playthrough& play, GameView& view) {
    if (play.is_paused()) {
        return input.is(Action::back) ? std::optional(Act{Act::Kind::resume, input.at})
                                      : std::nullopt;
    }
    if (input.is(Action::back)) {
        return view.cancel() ? std::nullopt : std::optional(Act{Act::Kind::pause, input.at});
    }
    if (input.is(Action::hint) && play.state().offers_hints()) {
        return Act{Act::Kind::hint, input.at};
    }
    if ((input.repeats(Action::undo) || input.repeats(Action::redo)) &&
        play.state().offers_undo()) {
        view.cancel();
        return Act{input.repeats(Action::undo) ? Act::Kind::undo : Act::Kind::redo, input.at};
    }
    auto move = view.handle(input, play.play_time(input.earliest()));
    return move ? std::optional(Act{Act::Kind::move, input.at, std::move(*move)}) : std::nullopt;
}

std::vector<KeyHint> controls_of(const Playthrough& play, const GameView& view) {
    if (play.is_paused()) {
        return {{Action::confirm, "Choose"}, {Action::back, "Resume"}};
    }
    std::vector<KeyHint> hints = view.key_hints();
    if (play.state().offers_hints()) {
        hints.push_back({Action::hint, "Hint"});
    }
    if (play.state().offers_undo()) {
        hints.push_back({Action::undo, "Undo"});
        hints.push_back({Action::redo, "Redo"});
    }
    hints.push_back({Action::restart, "Restart (hold)"});
    hints.push_back({Action::back, "Pause"});
    return hints;
}

} // namespace wonderland
