#pragma once

#include "app/pad_layout.hpp"
#include "platform/bindings.hpp"
#include "ui/widgets/screen_keyboard.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// The one place where devices become actions: keys by the player's bindings, a controller's
/// buttons by their layout, and the pointer on the key bar or the screen keyboard.
class InputMapper {
public:
    /// The bindings must outlive it.
    explicit InputMapper(const Bindings& bindings) : bindings_(bindings) {}

    /// Tells it what the scene offers, and what is being typed there.
    void arrange(const Viewport& viewport, std::vector<KeyHint> hints, Typing typing);
    void put_keyboard_away() { keyboard_.reset(); }

    struct Meaning {
        std::optional<Input> input; ///< For the scene, unless it was used up here.
        std::optional<Key> key;     ///< For a form's field, which edits by real keys.
    };
    [[nodiscard]] Meaning interpret(Input input);

    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] std::optional<ActionInput> action_of(const Input& input);
    [[nodiscard]] Meaning type_on_screen(const Input& input);
    [[nodiscard]] bool can_type() const {
        return typing_ == Typing::digits || typing_ == Typing::text;
    }

    const Bindings& bindings_;
    Viewport viewport_;
    Typing typing_ = Typing::nothing;
    bool uses_pad_ = false;
    PadLayout pad_;
    KeyBar key_bar_;
    std::optional<ScreenKeyboard> keyboard_;
};

} // namespace wonderland
