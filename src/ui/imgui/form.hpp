#pragma once

#include "platform/input.hpp"
#include "ui/imgui/finger_scroll.hpp"
#include "ui/imgui/imgui_bridge.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

class Description;
class TextBox;

enum class Tone { plain, muted, good, warning, bad };

[[nodiscard]] Color color_of(Tone tone, const Theme& theme);

/// A panel of controls, described afresh for every frame. Each control says whether it was just
/// used. This is all of Dear ImGui that scenes see. ImGui lays the controls out, scrolls them and
/// follows the pointer. The rest is the game's own widgets, and a `TextBox` edits text.
///
/// One focus moves through the controls by named actions, in the order they are described.
/// Labels are only ever drawn, so `%s` and `##` in them are plain text.
///
/// A finger scrolls it by dragging, and gives the focus only by a tap. While that is in a field,
/// the panel keeps above a phone's keyboard.
class Form {
public:
    explicit Form(const Theme& theme) : theme_(theme), bridge_(theme) {}

    // For the `App`.

    /// Passes the input on to the controls at the next `run`.
    void feed(const Input& input);
    /// One frame, in which `describe` calls the functions further down, or none of them.
    void run(const Viewport& viewport, Instant now, const std::function<void()>& describe);
    void draw(Canvas& canvas) const;
    void describe(Description& words) const;
    [[nodiscard]] bool has_fields() const { return has_fields_; }
    [[nodiscard]] bool is_editing() const {
        return focused_kind_ == Kind::field || focused_kind_ == Kind::editor;
    }
    [[nodiscard]] bool has_controls() const { return count_ > 0; }
    /// Those that aren't scrolled out of sight.
    [[nodiscard]] std::vector<Rect> touch_targets() const;
    /// What the focused field is for.
    [[nodiscard]] Typing typing() const { return is_editing() ? field_typing_ : Typing::nothing; }

    /// Where the focus is, so that a form in another theme can take over.
    struct Place {
        std::string name;
        int focus = 0;
    };
    [[nodiscard]] Place place() const { return {name_, focus_}; }
    void return_to(const Place& place) {
        name_ = place.name;
        focus_ = place.focus;
        focus_moved_ = true;
    }

    // For scenes.

    enum class Fit {
        contents, ///< In the middle of the area, as tall as its controls.
        area,
    };
    /// Opens the panel. A name other than the last frame's puts the focus on the first control.
    void begin(std::string_view name, Rect area, Fit fit = Fit::contents);
    /// Opens the panel in the middle of the window, under a title.
    void begin_dialog(std::string_view title, float width = extent::form);
    /// While this is off the panel takes only the pointer, and a click in it turns it on.
    void share_keyboard(bool& has_keyboard);
    /// Skips down to leave just one more row of controls at the bottom of the panel.
    static void to_last_row();

    /// The next controls stand side by side, with widths in these proportions. None ends a row
    /// early. In an upright window, those that don't fit go on another line.
    void row(std::initializer_list<float> shares);
    void heading(std::string_view text);
    void text(std::string_view text, Tone tone = Tone::plain);
    void note(std::string_view text, Tone tone = Tone::muted);
    void rule();

    bool button(std::string_view label, Emphasis emphasis = Emphasis::plain);
    bool checkbox(std::string_view label, bool& checked);
    /// A value with a button on either side. Gives the step that was taken: -1, 0 or 1.
    int stepper(std::string_view label, std::string_view value);
    /// The same for an index that goes round `count` choices, of which `value` is the present one.
    bool cycle(std::string_view label, std::string_view value, int& index, int count);
    /// One of several, side by side.
    bool tabs(std::span<const std::string_view> names, int& chosen);

    struct Edit {
        bool changed = false;
        bool entered = false;
    };
    Edit field(std::string_view placeholder, std::string& text, Typing typing = Typing::text);
    /// Numbered lines in a fixed-width font, filling the panel but for some rows of controls.
    bool editor(std::string& text, int rows_below = 1);

private:
    enum class Kind { none, button, stepper, field, editor };
    /// Something to draw, as the last `run` laid it out.
    struct Part {
        enum class Shape { label, paragraph, button, checkbox, line, focus_ring, run, clip };

        Shape shape = Shape::label;
        Rect box;
        Phrase text;
        TextStyle style;
        bool is_on = false; ///< Checked, a primary button, or a clip that begins.
        bool is_hovered = false;
    };

    static void draw(Canvas& canvas, const Part& part);
    /// The box of the last item that ImGui has placed, in layout units.
    [[nodiscard]] Rect last_box() const;
    /// Places an item of this many pixels by the height of a control, with a label in it.
    void place_label(std::string_view text, float width, float margin, const TextStyle& style);
    /// Starts a control, and says whether it has the focus.
    bool open_control(Kind kind);
    void close_control(bool focused);
    /// Gives the open control its words, if it has the focus.
    void name_control(std::string_view label, std::string_view kind, std::string_view value = {});
    /// Moves to where the next item goes, and gives its width in pixels. It needs room for the
    /// label and `trim` more.
    [[nodiscard]] float place_next(std::string_view label = {}, float trim = 0);
    /// Places something that takes the pointer, and says whether it was clicked.
    bool place_target(float width, float height);
    bool place_button(std::string_view label, float width, Emphasis emphasis);
    int place_stepper(std::string_view label, std::string_view value, float label_share,
                      std::string_view less_sign, std::string_view more_sign);
    bool take(Action action);
    void move_focus();
    void follow_finger(Instant now);
    /// Scrolls ImGui's current window by the finger's drag, if it can go that way.
    void take_drag();
    /// That of the control that is open.
    TextBox& text_box();
    /// Gives the box this frame's input, and says whether that changed the text. The item that
    /// ImGui placed last takes the pointer, and the text begins at `origin`.
    bool edit(TextBox& box, std::string& text, bool focused, Point origin);
    void show_row(TextBox& box, int row, Rect strip, bool focused);
    void write(std::string_view text, Tone tone, float size);

    const Theme& theme_;
    ImGuiBridge bridge_;
    Viewport viewport_;
    std::optional<Action> action_;
    std::optional<Key> key_;
    std::string typed_;
    bool holds_shift_ = false;
    FingerScroll finger_;
    bool shows_focus_ = true;
    bool is_above_keyboard_ = false;
    int frames_to_find_focus_ = 0; ///< After the panel has changed its size.

    std::string name_;
    bool is_open_ = false;
    bool has_keyboard_ = true;
    int count_ = 0;
    int focus_ = 0;
    bool focus_moved_ = false;
    Kind focused_kind_ = Kind::none;
    bool has_fields_ = false;
    Typing field_typing_ = Typing::text;
    std::string focused_words_; ///< The label and the value of the control that has the focus.
    std::optional<Rect> panel_;
    std::vector<Part> parts_;
    std::map<int, std::shared_ptr<TextBox>> text_boxes_; ///< By the place of their control.

    std::vector<float> row_widths_;
    std::size_t row_next_ = 0;
    float row_left_ = 0; ///< Of the line that is being filled.
    std::size_t rows_ = 0;
    std::vector<std::vector<float>> row_needs_;
    std::vector<Rect> targets_;
};

} // namespace wonderland
