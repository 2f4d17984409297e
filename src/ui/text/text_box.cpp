#include "ui/text/text_box.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "platform/clipboard.hpp"

#include <algorithm>

namespace wonderland {
namespace {

bool parts_words(char byte) {
    return std::string_view(" \t\r\n,;:=").find(byte) != std::string_view::npos;
}

} // namespace

void TextBox::show(std::string_view text, const TextRows::Style& style) {
    if (text == rows_.text()) {
        rows_.lay_out(text, style);
        return;
    }
    const auto same = std::ranges::mismatch(text, rows_.text()).in1 - text.begin();
    rows_.lay_out(text, style);
    move_to(is_field() ? count_of(text) : rows_.stop_at(static_cast<int>(same)).offset, false);
}

void TextBox::insert(std::string_view typed) {
    std::string added;
    while (!typed.empty()) {
        const char32_t character = take_code_point(typed);
        const bool ends_line = character == '\n' || (character == '\r' && !typed.starts_with('\n'));
        // Pasted tabs part a spreadsheet's cells.
        if (!is_field() && (ends_line || character == '\t')) {
            added += ends_line ? '\n' : '\t';
        } else if (character >= ' ') {
            added += to_utf8(character);
        }
    }
    const auto [begin, end] = selection();
    rows_.lay_out(std::string(text()).replace(begin, end - begin, added), rows_.style());
    move_to(begin + count_of(added), false);
}

void TextBox::press(const Key& key) {
    const auto is = [&](SDL_Keycode code) { return key.keycode == code; };
    if (move(key)) {
        return;
    }
    if (key.control && is(SDLK_a)) {
        select_all();
    } else if (key.control && (is(SDLK_c) || is(SDLK_INSERT))) {
        copy();
    } else if ((key.control && is(SDLK_x)) || (key.shift && is(SDLK_DELETE))) {
        copy();
        insert("");
    } else if (is(SDLK_BACKSPACE) || is(SDLK_DELETE)) {
        erase(is(SDLK_DELETE) ? 1 : -1, key.control);
    } else if ((is(SDLK_RETURN) || is(SDLK_KP_ENTER)) && !is_field()) {
        insert("\n");
    }
}

/// Says whether it is a key that moves the caret.
bool TextBox::move(const Key& key) {
    switch (key.keycode) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        move_to(sideways(key.keycode == SDLK_LEFT ? -1 : 1, key), key.shift);
        return true;
    case SDLK_UP:
    case SDLK_DOWN:
        move_rows(key.keycode == SDLK_UP ? -1 : 1, key.shift);
        return true;
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN:
        move_rows(key.keycode == SDLK_PAGEUP ? -rows_in_sight : rows_in_sight, key.shift);
        return true;
    case SDLK_HOME:
        move_to(key.control ? 0 : line_edge(-1), key.shift);
        return true;
    case SDLK_END:
        move_to(key.control ? count_of(text()) : line_edge(1), key.shift);
        return true;
    default:
        return false;
    }
}

void TextBox::move_to(int offset, bool selects) {
    caret_ = offset;
    anchor_ = selects ? anchor_ : offset;
    column_.reset();
    should_scroll = true;
}

void TextBox::move_rows(int by, bool selects) {
    const float column = column_.value_or(rows_.stop_at(caret_).x);
    move_to(rows_.offset_near(rows_.row_of(caret_) + by, column), selects);
    column_ = column;
}

void TextBox::select_word() {
    while (anchor_ > 0 && !parts_words(text()[anchor_ - 1])) {
        --anchor_;
    }
    while (caret_ < count_of(text()) && !parts_words(text()[caret_])) {
        ++caret_;
    }
}

void TextBox::select_all() {
    anchor_ = 0;
    move_to(count_of(text()), true);
}

int TextBox::character_from(int offset, int step) const {
    // The neighboring rows hold the line end or the space between them and this one.
    const int row = rows_.row_of(offset);
    const auto& rows = rows_.rows();
    int at = rows[std::max(row - 1, 0)].begin;
    const int end = rows[std::min(row + 1, count_of(rows) - 1)].end;
    for (const auto character : split_characters(std::string_view(text()).substr(at, end - at))) {
        const int next = at + count_of(character);
        if (step < 0 ? next >= offset : next > offset) {
            return step < 0 ? at : next;
        }
        at = next;
    }
    return offset;
}

int TextBox::word_from(int offset, int step) const {
    const int edge = step < 0 ? 0 : count_of(text());
    for (const bool skips_gaps : {true, false}) {
        while (offset != edge && parts_words(text()[offset + std::min(step, 0)]) == skips_gaps) {
            offset += step;
        }
    }
    return offset;
}

int TextBox::line_edge(int step) const {
    if (step > 0) {
        return static_cast<int>(std::min(text().find_first_of("\r\n", caret_), text().size()));
    }
    const auto before = std::string_view(text()).substr(0, caret_).find_last_of("\r\n");
    return before == std::string_view::npos ? 0 : static_cast<int>(before) + 1;
}

int TextBox::sideways(int step, const Key& key) {
    const auto& stops = rows_.stops(rows_.row_of(caret_));
    const int onward = stops.front().x > stops.back().x ? -step : step;
    if (key.control) {
        return word_from(caret_, onward);
    }
    if (!key.shift && anchor_ != caret_) {
        return onward < 0 ? selection().first : selection().second;
    }
    // Stops that share a place are taken in the order of the text.
    const auto rank = [&](const CaretStop& stop) {
        return std::pair(stop.x * static_cast<float>(step), stop.offset * onward);
    };
    const auto here = rank(rows_.stop_at(caret_));
    const CaretStop* nearest = nullptr;
    for (const CaretStop& stop : stops) {
        if (rank(stop) > here && (nearest == nullptr || rank(stop) < rank(*nearest))) {
            nearest = &stop;
        }
    }
    return nearest != nullptr ? nearest->offset : character_from(caret_, onward);
}

void TextBox::erase(int step, bool by_word) {
    if (anchor_ == caret_) {
        caret_ = by_word ? word_from(caret_, step) : character_from(caret_, step);
    }
    insert("");
}

void TextBox::copy() const {
    if (const auto [begin, end] = selection(); begin < end) {
        copy_to_clipboard(text().substr(begin, end - begin));
    }
}

} // namespace wonderland
