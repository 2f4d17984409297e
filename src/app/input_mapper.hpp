#pragma once

#include "app/pad_layout.hpp"
#include "platform/bindings.hpp"
#include "ui/widgets/button_bar.hpp"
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

    /// Tells it what the scene offers, and what is being typed there. If it `has_controls` to
    /// press, a finger has no use for the keys that move among them and choose.
    void arrange(const Viewport& viewport, std::vector<KeyHint> hints, Typing typing,
                 bool has_controls);
    /// And the list behind More.
    void put_keyboard_away() {
        keyboard_.reset();
        button_bar_.show_list(false);
    }

    [[nodiscard]] bool uses_finger() const { return uses_finger_; }
    /// Whether its keyboard or its list is over the scene.
    [[nodiscard]] bool covers_scene() const { return keyboard_ || button_bar_.is_list_open(); }
    [[nodiscard]] std::vector<Rect> touch_targets() const;

    struct Meaning {
        std::optional<Input> input; ///< For the scene, unless it was used up here.
        std::optional<Key> key;     ///< For a form's field, which edits by real keys.
    };
    [[nodiscard]] Meaning interpret(Input input);

    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] std::optional<ActionInput> action_of(const Input& input);
    void note_device(const Input& input);
    [[nodiscard]] Meaning type_on_screen(const Input& input);
    [[nodiscard]] bool can_type() const {
        return typing_ == Typing::digits || typing_ == Typing::text;
    }

    const Bindings& bindings_;
    Viewport viewport_;
    Typing typing_ = Typing::nothing;
    bool uses_pad_ = false;
    bool uses_finger_ = false;
    PadLayout pad_;
    /// One or the other has the hints.
    KeyBar key_bar_;
    ButtonBar button_bar_;
    std::optional<ScreenKeyboard> keyboard_;
};

} // namespace wonderland
