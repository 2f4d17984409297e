#include "scenes/menu_scene.hpp"

#include "ui/text/description.hpp"

#include <algorithm>
#include <utility>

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
    if (const int by = page_turn(input); by != 0) {
        turn_page(by);
        return {};
    }
    return chosen ? entries_[*chosen].second() : Transition{};
}

int MenuScene::page_turn(const Input& input) {
    if (const auto* scroll = input.as<ScrollInput>()) {
        return std::clamp(scroll->notches, -1, 1);
    }
    const auto* pointer = input.as<PointerInput>();
    if (pointer == nullptr || !pointer->is_finger) {
        return int{input.repeats(Action::page_down)} - int{input.repeats(Action::page_up)};
    }
    if (input.press()) {
        touched_ = pointer->at;
    } else if (touched_ && !pointer->held) {
        const Point swipe = *std::exchange(touched_, std::nullopt) - pointer->at;
        if (swipe.length() >= extent::fingertip) {
            return swipe.x + swipe.y > 0 ? 1 : -1; // Leftward or upward is onward.
        }
    }
    return 0;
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

void MenuScene::cut_buttons(const Viewport& viewport, Rect& area,
                            std::vector<std::pair<std::string, Choose>> buttons) {
    constexpr int most_to_a_row = 4;
    const int others = count_of(buttons) - 1;
    if (!viewport.is_upright() || others < 2) {
        add_buttons(area.cut_bottom(viewport.control()), std::move(buttons));
        return;
    }
    const int rows = (others + most_to_a_row - 1) / most_to_a_row;
    const int columns = (others + rows - 1) / rows;
    Rect block = area.cut_bottom((viewport.control() + space::s) * to_float(rows + 1) - space::s);
    add_buttons(block.cut_top(viewport.control(), space::s), {std::move(buttons.front())});
    for (int index = 0; index < others; ++index) {
        const int row = index / columns;
        auto& [label, choose] = buttons[index + 1];
        add_button(
            block.row(row, rows, space::s)
                .column(index % columns, std::min(columns, others - row * columns), space::s),
            std::move(label), std::move(choose));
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
