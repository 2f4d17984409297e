#pragma once

#include "engine/games/category_clash/state.hpp"
#include "games/game_view.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The face of one step of a match. The view makes a new one for each step, so that no focus and
/// no half-typed text passes from one player to the next.
class ClashScreen {
public:
    struct Frame {
        Moment moment;
        Millis age{0};          ///< Since this step began.
        bool has_cursor = true; ///< A spectator has none.
    };
    /// The way of the pointer that shows a learner what can be clicked.
    struct Demo {
        Point from;
        Point to;
    };

    virtual ~ClashScreen() = default;

    /// Lays out what the state now holds, on a panel.
    virtual void arrange(const Viewport& viewport, Rect inside) = 0;
    virtual std::optional<ClashMove> handle(const Input& input) = 0;
    /// Why the last move was refused, or nothing if it was made.
    virtual void hear(std::string_view /*refusal*/) {}
    virtual void draw(Canvas& canvas, const Frame& frame) const = 0;

    /// What the host tells a learner.
    [[nodiscard]] virtual std::string lesson() const = 0;
    [[nodiscard]] virtual std::optional<Demo> demo() const { return std::nullopt; }
    [[nodiscard]] virtual std::vector<KeyHint> key_hints() const = 0;
    [[nodiscard]] virtual bool is_typing() const { return false; }
};

[[nodiscard]] std::unique_ptr<ClashScreen> make_clash_lobby(const ClashState& state);
/// Whatever comes between turns. It shows nothing of the letter, the categories or the answers.
[[nodiscard]] std::unique_ptr<ClashScreen> make_clash_curtain(const ClashState& state);
[[nodiscard]] std::unique_ptr<ClashScreen> make_clash_answer_sheet(const ClashState& state);
[[nodiscard]] std::unique_ptr<ClashScreen> make_clash_reveal(const ClashState& state);
/// After a round, and at the end.
[[nodiscard]] std::unique_ptr<ClashScreen> make_clash_standings(const ClashState& state);

} // namespace wonderland
