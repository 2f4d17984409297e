#pragma once

#include "games/guidance.hpp"
#include "games/registry.hpp"
#include "ui/board/move_feedback.hpp"

namespace wonderland {

/// The base of every game's view: the state that it shows, and whom it shows that to.
template <class ShownState>
class StateView : public GameView, public Guidance {
public:
    using State = ShownState;

    StateView(const State& state, Audience audience) : state_(state), audience_(audience) {}

protected:
    [[nodiscard]] bool is_playing() const { return state_.status() == Status::playing; }
    [[nodiscard]] bool is_learner() const { return audience_ == Audience::learner; }
    [[nodiscard]] bool is_spectator() const { return audience_ == Audience::spectator; }
    [[nodiscard]] bool is_casual() const { return is_learner() || audience_ == Audience::player; }
    /// Whether somebody at this screen can move, and so needs a cursor.
    [[nodiscard]] bool takes_moves() const { return !is_spectator() && is_playing(); }

    const State& state_;
    Audience audience_;
};

/// For `Attraction::make_view`.
template <class View>
std::unique_ptr<GameView> make_view(const GameState& state, Audience audience) {
    return std::make_unique<View>(dynamic_cast<const View::State&>(state), audience);
}

} // namespace wonderland
