#pragma once

#include "engine/base/result.hpp"
#include "platform/action.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// Which keys mean which actions, for one player.
///
/// The arrows, Enter, Esc, Tab, the editing keys, the numpad and the Ctrl shortcuts are fixed, so
/// that no choice can lock anyone out. Beside those, each of the `choices` has one key of its own.
class Bindings {
public:
    struct Choice {
        Action action;
        std::string_view name; ///< As it is stored.
        std::string_view label;
        int usual_scancode; ///< 0 for none.
    };
    static constexpr int choice_count = 25;
    [[nodiscard]] static std::span<const Choice, choice_count> choices();

    Bindings();

    [[nodiscard]] std::optional<Action> action_of(const Key& key, Typing typing) const;

    /// The key to show for the action, as printed on this keyboard: "Esc", "H", "Ctrl+S".
    [[nodiscard]] std::string key_name(Action action, Typing typing = Typing::nothing) const;
    /// The name of the key that can be changed, which is empty if it has none.
    [[nodiscard]] std::string own_key_name(Action action) const;

    /// Gives one of the `choices` this key. If another has it, they trade. Fails for a fixed key,
    /// and when the trade would leave the other with none.
    Result<void> bind(Action action, int scancode);

    /// The keys that differ from the usual: `hint=13 undo=29`.
    [[nodiscard]] std::string text() const;
    /// Passes over whatever it doesn't understand.
    [[nodiscard]] static Bindings parse(std::string_view text);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<int, choice_count> scancodes_{};
};

} // namespace wonderland
