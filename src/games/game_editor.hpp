#pragma once

#include "games/edited_level.hpp"
#include "ui/imgui/form.hpp"

#include <memory>
#include <string>
#include <vector>

namespace wonderland {

/// A game's own part of the workshop: the picture of the level, and any tabs of its own.
class GameEditor {
public:
    virtual ~GameEditor() = default;

    virtual void arrange(const Viewport& viewport, Rect area) = 0;
    virtual void draw(Canvas& canvas, bool has_keyboard, Instant now) const = 0;

    /// Each of these two may give a complaint about what the author just tried.
    virtual Result<void> handle(const Input& /*input*/) { return {}; }
    virtual Result<void> fill(Form& /*form*/, int /*tab*/) { return {}; }

    [[nodiscard]] virtual std::vector<std::string_view> tabs() const { return {}; }
    /// Whether the picture takes keys at all.
    [[nodiscard]] virtual bool is_interactive() const { return false; }
    /// What its keys are for while the picture has the keyboard.
    [[nodiscard]] virtual Typing typing() const { return Typing::text; }
    /// What to do next on its first tab, when that is more use than the errors it would mend.
    [[nodiscard]] virtual std::string_view next_step() const { return {}; }
    /// How to use the picture, in a line.
    [[nodiscard]] virtual std::string_view advice() const = 0;
};

/// For a game with no editor of its own: the level as the player will first see it.
[[nodiscard]] std::unique_ptr<GameEditor> make_preview(EditedLevel& edited);

} // namespace wonderland
