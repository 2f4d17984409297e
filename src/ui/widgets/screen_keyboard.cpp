#include "ui/widgets/screen_keyboard.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace wonderland {
namespace {

using Kind = ScreenKeyboard::Stroke::Kind;

constexpr std::string_view numerals = "1234567890-.";
constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-.'";
constexpr float panel_width = 900;
constexpr float key_height = 46;

enum class Wide { space, erase, enter, shift };
constexpr std::array<std::string_view, 4> wide_labels{"Space", "Erase", "Done", "Shift"};

} // namespace

ScreenKeyboard::ScreenKeyboard(Typing typing)
    : characters_(split_characters(typing == Typing::text ? alphabet : numerals)),
      columns_(typing == Typing::text ? count_of(alphabet) / 3 : count_of(numerals)),
      has_letters_(typing == Typing::text) {}

void ScreenKeyboard::arrange(const Viewport& viewport) {
    const bool is_upright = viewport.is_upright();
    const int columns = is_upright ? (columns_ + 1) / 2 : columns_;
    const int rows = (count_of(characters_) + columns - 1) / columns + 1;
    const float height = is_upright ? extent::fingertip : viewport.roomy(key_height);
    const float gap = is_upright ? space::xs : space::s;
    panel_ = viewport.stage().cut_bottom(to_float(rows + 1) * (height + gap) + 3 * gap);
    panel_ = panel_.at_most(viewport.roomy(panel_width), panel_.h);

    Rect keys = panel_.inset(2 * gap);
    echo_ = keys.cut_top(height, gap);
    std::vector<Rect> boxes;
    boxes.reserve(characters_.size() + wide_labels.size());
    for (int key = 0; key < count_of(characters_); ++key) {
        boxes.push_back(keys.row(key / columns, rows, gap).column(key % columns, columns, gap));
    }
    const int wide_keys = count_of(wide_labels) - (has_letters_ ? 0 : 1);
    for (int key = 0; key < wide_keys; ++key) {
        boxes.push_back(keys.row(rows - 1, rows, gap).column(key, wide_keys, gap));
    }
    menu_.arrange(std::move(boxes));
}

std::optional<ScreenKeyboard::Stroke> ScreenKeyboard::handle(const Input& input) {
    if (input.is(Action::back) || input.is(Action::keyboard) ||
        (input.press() && !panel_.contains(*input.press()))) {
        return Stroke{Kind::close};
    }
    if (input.is(Action::confirm)) {
        return Stroke{Kind::enter};
    }
    if (input.repeats(Action::erase_back)) {
        return erase();
    }
    const auto key = menu_.handle(input);
    return key ? strike(*key) : std::nullopt;
}

std::optional<ScreenKeyboard::Stroke> ScreenKeyboard::strike(int key) {
    const int wide = key - count_of(characters_);
    if (wide == static_cast<int>(Wide::erase)) {
        return erase();
    }
    if (wide == static_cast<int>(Wide::enter)) {
        return Stroke{Kind::enter};
    }
    if (wide == static_cast<int>(Wide::shift)) {
        capitals_ = !capitals_;
        return std::nullopt;
    }
    const std::string text = wide == static_cast<int>(Wide::space) ? " " : label_of(key);
    typed_ += text;
    capitals_ = text == " ";
    return Stroke{Kind::text, text};
}

ScreenKeyboard::Stroke ScreenKeyboard::erase() {
    typed_.resize(std::max(count_of(typed_) - 1, 0));
    capitals_ = typed_.empty() || typed_.ends_with(' ');
    return {Kind::erase};
}

std::string ScreenKeyboard::label_of(int key) const {
    if (key >= count_of(characters_)) {
        return std::string(wide_labels[key - count_of(characters_)]);
    }
    return capitals_ ? std::string(characters_[key]) : ascii_lower(characters_[key]);
}

void ScreenKeyboard::draw(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, panel_);
    canvas.outline(panel_, radius::panel, stroke::thin, theme.muted);
    canvas.box(echo_, radius::control, theme.sunken);
    draw_text(
        canvas, typed_.empty() ? "What you type shows here too" : std::string_view(typed_),
        echo_.inset(space::m, space::xs),
        {typed_.empty() ? type::body : type::label, typed_.empty() ? theme.muted : theme.text});
    for (int key = 0; key < menu_.count(); ++key) {
        const bool is_enter = key - count_of(characters_) == static_cast<int>(Wide::enter);
        draw_button(canvas, menu_.box(key), label_of(key),
                    is_enter ? Emphasis::primary : Emphasis::plain, key == menu_.focus());
    }
}

} // namespace wonderland
