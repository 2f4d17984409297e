#pragma once

#include "platform/action.hpp"
#include "ui/text/text_rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace wonderland {

/// The caret and selection of a form's field or editor, and what keys do to its text. It works in
/// whole characters of any script, and the arrows go the way that they point.
class TextBox {
public:
    /// Call it in every frame. If another has changed the text, the caret goes to the change.
    void show(std::string_view text, const TextRows::Style& style);
    [[nodiscard]] TextRows& rows() { return rows_; }
    [[nodiscard]] const std::string& text() const { return rows_.text(); }

    /// In place of the selection. A field takes no line ends.
    void insert(std::string_view typed);
    void press(const Key& key);
    void move_to(int offset, bool selects);
    void select_word();
    void select_all();

    [[nodiscard]] int caret() const { return caret_; }
    [[nodiscard]] std::pair<int, int> selection() const { return std::minmax(anchor_, caret_); }

    // Its control keeps these from frame to frame.
    bool has_focus = false;
    bool should_scroll = false; ///< To the caret, which has moved.
    int rows_in_sight = 1;
    float slide = 0; ///< How far the text has slid to the left, in ems.

private:
    [[nodiscard]] bool is_field() const { return rows_.style().wrap == 0; }
    /// A step is -1 or 1, and each of these gives an offset.
    [[nodiscard]] int character_from(int offset, int step) const;
    [[nodiscard]] int word_from(int offset, int step) const;
    [[nodiscard]] int line_edge(int step) const;
    int sideways(int step, const Key& key);
    bool move(const Key& key);
    void move_rows(int by, bool selects);
    void erase(int step, bool by_word);
    void copy() const;

    TextRows rows_;
    int caret_ = 0;
    int anchor_ = 0;
    std::optional<float> column_; ///< Where a run of moves up and down began.
};

} // namespace wonderland
