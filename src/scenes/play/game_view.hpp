#pragma once

#include "engine/games/game.hpp"
#include "platform/input.hpp"
#include "ui/canvas.hpp"
#include "ui/key_bar.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// The two clocks that a view draws by.
struct Moment {
    Instant now;        ///< For animation.
    Millis play_time{}; ///< For asking the game's state what shows.
};

/// A game's face: it turns input into moves and draws the state. It decides no rule, and knows
/// nothing of the timer, pausing or saving.
class GameView {
public:
    virtual ~GameView() = default;

    virtual void arrange(const Viewport& viewport, Rect area) = 0;

    /// The move that this input makes, if any. Once the game is over, any move leaves it.
    virtual std::optional<Move> handle(const Input& input, Millis play_time) = 0;
    /// What came of a move, whether this view made it or a replay did.
    virtual void react(const Move& move, const Result<Outcome>& outcome, Instant now) = 0;
    /// Drops whatever is half done, and says whether anything was.
    virtual bool cancel() { return false; }

    virtual void draw(Canvas& canvas, Moment moment) const = 0;

    /// What the host should say instead of the level's tip, or nothing.
    [[nodiscard]] virtual std::string coaching(Millis /*play_time*/) const { return {}; }
    [[nodiscard]] virtual std::vector<KeyHint> key_hints() const { return {}; }
    [[nodiscard]] virtual Typing typing() const { return Typing::nothing; }
    /// Whether there is something to read at the end, so that the results must wait to be asked
    /// for.
    [[nodiscard]] virtual bool lingers() const { return false; }
};

} // namespace wonderland
