#include "app/input_mapper.hpp"

#include "platform/sdl.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wonderland {

void InputMapper::arrange(const Viewport& viewport, std::vector<KeyHint> hints, Typing typing,
                          bool has_controls) {
    viewport_ = viewport;
    typing_ = typing;
    if (!can_type()) {
        keyboard_.reset();
    } else if (keyboard_) {
        keyboard_->arrange(viewport);
        hints = {
            {Action::erase_back, "Erase"}, {Action::confirm, "Done"}, {Action::back, "Put away"}};
        if (uses_pad_) {
            hints.insert(hints.begin(), {Action::select, "Type"});
        }
    } else {
        hints.insert(hints.begin(), {Action::keyboard, "Keyboard"});
    }
    pad_ = PadLayout(hints);

    std::vector<KeyHint> buttons;
    if (uses_finger_ || (viewport.is_upright() && !uses_pad_)) {
        buttons = std::exchange(hints, {});
        std::erase_if(buttons, [&](const KeyHint& hint) {
            return has_controls && !keyboard_ &&
                   (hint.action == Action::confirm || hint.action == Action::next);
        });
        // A phone has a keyboard of its own.
        std::ranges::stable_partition(
            buttons, [](const KeyHint& hint) { return hint.action != Action::keyboard; });
    }
    button_bar_.arrange(viewport, std::move(buttons));
    std::vector<std::string> keys;
    keys.reserve(hints.size());
    for (const KeyHint& hint : hints) {
        const auto button = uses_pad_ ? pad_.button_name(hint.action) : std::nullopt;
        keys.push_back(button ? std::string(*button) : bindings_.key_name(hint.action, typing));
    }
    key_bar_.arrange(viewport, hints, keys);
}

InputMapper::Meaning InputMapper::interpret(Input input) {
    if (auto* pointer = std::get_if<PointerInput>(&input.what)) {
        pointer->at = pointer->at * (1 / viewport_.pixels_per_unit);
    }
    const auto key = input.as<Key>() != nullptr ? std::optional(*input.as<Key>()) : std::nullopt;
    note_device(input);
    if (const auto action = action_of(input)) {
        input.what = *action;
    }
    if (const bool was_open = button_bar_.is_list_open();
        input.is(Action::more) || (was_open && input.is(Action::back))) {
        button_bar_.show_list(!was_open);
        return {};
    }
    if (key && key->down) {
        button_bar_.show_list(false);
    }

    if (keyboard_ && key && key->down && !input.is(Action::back) && !input.is(Action::keyboard)) {
        keyboard_.reset(); // There is a real one at hand.
    }
    if (keyboard_ && (input.as<ActionInput>() != nullptr || input.as<PointerInput>() != nullptr)) {
        return type_on_screen(input);
    }
    if (input.is(Action::keyboard) && can_type()) {
        keyboard_.emplace(typing_);
        return {};
    }
    return {std::move(input), key};
}

void InputMapper::note_device(const Input& input) {
    const auto* key = input.as<Key>();
    const bool is_pad = input.as<PadInput>() != nullptr;
    uses_pad_ = is_pad || (uses_pad_ && key == nullptr && !input.press());
    // The keys that edit text may be those of a phone's keyboard.
    if (const auto* pointer = input.as<PointerInput>()) {
        uses_finger_ = pointer->is_finger;
    } else if (is_pad ||
               (key != nullptr && key->down && (!can_type() || key->keycode == SDLK_TAB))) {
        uses_finger_ = false;
    }
}

std::optional<ActionInput> InputMapper::action_of(const Input& input) {
    if (const auto* pointer = input.as<PointerInput>()) {
        const auto on_key = key_bar_.handle(*pointer);
        return on_key ? on_key : button_bar_.handle(*pointer);
    }
    if (const auto* key = input.as<Key>()) {
        const auto action = bindings_.action_of(*key, typing_);
        return action ? std::optional(ActionInput{*action, key->down, key->repeat}) : std::nullopt;
    }
    const auto* pad = input.as<PadInput>();
    const auto action = pad != nullptr ? pad_.action_of(pad->button) : std::nullopt;
    return action ? std::optional(ActionInput{*action, pad->down, pad->repeat}) : std::nullopt;
}

InputMapper::Meaning InputMapper::type_on_screen(const Input& input) {
    using Kind = ScreenKeyboard::Stroke::Kind;
    const auto stroke = keyboard_->handle(input);
    if (!stroke) {
        return {};
    }
    const auto meaning = [&](auto what, std::optional<Key> key = std::nullopt) {
        return Meaning{Input{input.at, what, input.doubt}, key};
    };
    if (stroke->kind == Kind::text) {
        return meaning(TextInput{stroke->text});
    }
    if (stroke->kind == Kind::erase) {
        return meaning(ActionInput{Action::erase_back},
                       Key{.keycode = SDLK_BACKSPACE, .down = true});
    }
    keyboard_.reset();
    return stroke->kind == Kind::enter
               ? meaning(ActionInput{Action::confirm}, Key{.keycode = SDLK_RETURN, .down = true})
               : Meaning{};
}

void InputMapper::draw(Canvas& canvas) const {
    if (keyboard_) {
        keyboard_->draw(canvas);
    }
    key_bar_.draw(canvas);
    button_bar_.draw(canvas);
}

std::vector<Rect> InputMapper::touch_targets() const {
    std::vector<Rect> targets = button_bar_.touch_targets();
    if (keyboard_) {
        std::ranges::copy(keyboard_->touch_targets(), std::back_inserter(targets));
    }
    return targets;
}

} // namespace wonderland
