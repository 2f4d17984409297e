#pragma once

#include "engine/run/playthrough.hpp"
#include "platform/input.hpp"
#include "ui/render/canvas.hpp"
#include "ui/widgets/key_bar.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

class Description;

/// The two clocks that a view draws by.
struct Moment {
    Instant now;        ///< For animation.
    Millis play_time{}; ///< For asking the game's state what shows.
};

/// A game on the screen: it turns input into moves and draws the state. It decides no rule, and
/// knows nothing of the timer, pausing, undo or saving.
class GameView {
public:
    virtual ~GameView() = default;

    /// Also the place to work out whatever is the same in every frame. Called after every input,
    /// act and change of viewport.
    virtual void arrange(const Viewport& viewport, Rect area) = 0;

    /// The move that this input makes, if any. Once the game is over, any move leaves it.
    virtual std::optional<Move> handle(const Input& input, Millis play_time) = 0;
    /// What came of any act, whether this view made it or not. In a replay that is being skipped
    /// through, some aren't reported, so this is for animation: what is drawn comes from the state.
    virtual void react(const Act& act, const Result<Outcome>& outcome) = 0;
    /// Told the play time before every frame. Says whether that alone has changed its `coaching`.
    virtual bool follow_clock(Millis /*play_time*/) { return false; }
    /// Drops whatever is half done, and says whether anything was.
    virtual bool cancel() { return false; }

    virtual void draw(Canvas& canvas, Moment moment) const = 0;
    /// Adds, for a screen reader, what the text that it draws can't tell.
    virtual void describe(Description& /*words*/, Moment /*moment*/) const {}
    /// What came of the move that was made last, for the same.
    [[nodiscard]] virtual std::string describe_move(std::string_view move,
                                                    const Outcome& outcome) const;

    /// Where a cell of the game's `Advice` is, for the driver to mark. Nothing if it is out of
    /// sight.
    [[nodiscard]] virtual std::optional<Rect> place_of(Cell /*cell*/) const { return std::nullopt; }
    /// Advice is about to mark these, so a board that is zoomed in should show them.
    virtual void bring_into_sight(std::span<const Cell> /*cells*/) {}

    /// Where a pointer would go to make this move, in order, for a replay to show. Empty if it is
    /// made with no pointer. Unless a view knows better, these are the places of its cells.
    [[nodiscard]] virtual std::vector<Point> pointer_path(std::string_view move) const;
    /// The game whose board is on show, if that is another's.
    [[nodiscard]] virtual const Game* inner_game() const { return nullptr; }

    /// One line that is kept for this player and game from play to play: names, a pace, a tally.
    /// `recall` is given the last one, which may be empty or anything at all, before the first
    /// `arrange`, and gives any move that it calls for. A run, a replay and a test play neither
    /// recall nor keep it.
    virtual std::optional<Move> recall(std::string_view /*notes*/) { return std::nullopt; }
    [[nodiscard]] virtual std::optional<std::string> notes() const { return std::nullopt; }

    /// The name of whoever is signed in, before `recall`.
    virtual void meet(std::string_view /*player*/) {}

    /// The rules of this board that the attraction's `how_to_play` leaves out.
    [[nodiscard]] virtual std::string board_rules() const { return {}; }
    /// Whether a tutorial is showing the next move, so that a hint has nothing to add.
    [[nodiscard]] virtual bool is_showing_the_move() const { return false; }
    /// The move that keeps a game's own countdown from running out while a hint is read.
    [[nodiscard]] virtual std::optional<Move> time_to_read() const { return std::nullopt; }

    /// What the host should say instead of the level's tip, or nothing. This and the key hints are
    /// asked for after each `arrange`.
    [[nodiscard]] virtual std::string coaching() const { return {}; }
    [[nodiscard]] virtual std::vector<KeyHint> key_hints() const { return {}; }
    [[nodiscard]] virtual Typing typing() const { return Typing::nothing; }
    /// How many cells the selection in progress covers, for the tick that rises with each.
    [[nodiscard]] virtual int held_cells() const { return 0; }
    /// How long the last move takes to play out, before the results come.
    [[nodiscard]] virtual Millis finale() const { return duration::burst; }
    /// Whether there is something to read at the end, so that the results must wait to be asked
    /// for.
    [[nodiscard]] virtual bool lingers() const { return false; }
};

} // namespace wonderland
