#include "scenes/menu_scene.hpp"

#include "ui/text/description.hpp"

namespace wonderland {

void MenuScene::arrange(const Viewport& viewport) {
    entries_.clear();
    keys_.clear();
    lay_out(viewport);
    menu_.arrange(std::exchange(boxes_, {}));
}

Transition MenuScene::handle(const Input& input) {
    for (const auto& [hint, choose] : keys_) {
        if (choose && input.is(hint.action)) {
            return choose();
        }
    }
    const auto chosen = menu_.handle(input);
    follow_focus(input);
    if (const auto* scroll = input.as<ScrollInput>(); scroll != nullptr && scroll->notches != 0) {
        turn_page(scroll->notches > 0 ? 1 : -1);
    } else if (input.repeats(Action::page_down) || input.repeats(Action::page_up)) {
        turn_page(input.repeats(Action::page_down) ? 1 : -1);
    }
    return chosen ? entries_[*chosen].second() : Transition{};
}

std::vector<KeyHint> MenuScene::key_hints() const {
    std::vector<KeyHint> hints;
    for (const auto& [hint, choose] : keys_) {
        if (!hint.label.empty()) {
            hints.push_back(hint);
        }
    }
    return hints;
}

std::optional<Rect> MenuScene::focus_box() const {
    return menu_.focus() < menu_.count() ? std::optional(menu_.box(menu_.focus())) : std::nullopt;
}

void MenuScene::describe(Description& words, Instant /*now*/) const {
    for (int index = 0; index < menu_.count(); ++index) {
        words.hush(menu_.box(index));
    }
}

int MenuScene::add(Rect box, Draw draw, Choose choose) {
    boxes_.push_back(box);
    entries_.emplace_back(std::move(draw), std::move(choose));
    return count_of(boxes_) - 1;
}

int MenuScene::add_button(Rect box, std::string label, Choose choose, Emphasis emphasis) {
    auto draw = [label = std::move(label), emphasis](Canvas& canvas, Rect at, bool focused, auto) {
        draw_button(canvas, at, label, emphasis, focused);
    };
    return add(box, std::move(draw), std::move(choose));
}

void MenuScene::add_buttons(Rect row, std::vector<std::pair<std::string, Choose>> buttons) {
    for (int index = 0; auto& [label, choose] : buttons) {
        add_button(row.column(index, count_of(buttons), space::m), std::move(label),
                   std::move(choose), index == 0 ? Emphasis::primary : Emphasis::plain);
        ++index;
    }
}

void MenuScene::add_key(Action action, std::string label, Choose choose) {
    keys_.emplace_back(KeyHint{action, std::move(label)}, std::move(choose));
}

void MenuScene::draw_menu(Canvas& canvas, Instant now) const {
    for (int index = 0; index < menu_.count(); ++index) {
        entries_[index].first(canvas, menu_.box(index), index == menu_.focus(), now);
    }
}

} // namespace wonderland
