#pragma once

namespace wonderland {

enum class Sound {
    focus,  ///< The focus moves in a menu.
    choose, ///< A scene opens or closes.
    tick,   ///< A drag covers one more cell, or one less. It rises with the step.
    move,   ///< A step that is neither right nor wrong.
    find,   ///< It grows with the step, which is how much the find amounts to.
    miss,
    combo, ///< It rises with the step, which is the length of the chain.
    hint,
    undo,
    countdown, ///< One of the last seconds goes by.
    start,     ///< A run's countdown ends.
    split,
    gold_split,
    cleared,
    failed,
    medal,
    bonus,  ///< A reward on top of a move's own.
    star,   ///< Stars have been won.
    prize,  ///< A prize or an achievement has.
    finale, ///< A pack, a Daily or a Night is finished. It grows with the step.
};

/// A sound that a scene asks for. It repeats what the screen shows, and never tells more.
struct Cue {
    Sound sound = Sound::focus;
    int step = 0;

    friend bool operator==(Cue, Cue) = default;
};

} // namespace wonderland
