#pragma once

#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <string>
#include <string_view>

namespace wonderland {

/// A line being typed in a game's view, where there is no `Form`.
class TextField {
public:
    using Filter = bool (*)(char32_t character);

    /// It holds at most `longest` characters, and of those only the ones that `accepts` does.
    explicit TextField(int longest, Filter accepts = nullptr)
        : longest_(longest), accepts_(accepts) {}

    /// Takes typed text and the keys that edit it.
    void handle(const Input& input);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Puts the caret at its end.
    void set_text(std::string_view text);

    /// Without the focus it has no caret.
    void draw(Canvas& canvas, Rect box, std::string_view placeholder, Instant now,
              bool focused = true) const;

private:
    void insert(std::string_view typed);
    void edit(Action action);

    int longest_;
    Filter accepts_;
    std::string text_;
    std::size_t caret_ = 0; ///< In bytes.
    Instant edited_at_;
};

} // namespace wonderland
