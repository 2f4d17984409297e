#pragma once

#include "platform/cue.hpp"
#include "scenes/route.hpp"
#include "ui/imgui/form.hpp"
#include "ui/render/canvas.hpp"
#include "ui/widgets/key_bar.hpp"

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace wonderland {

class Description;

/// One screen or overlay. Only the top scene of the stack gets input and updates.
class Scene {
public:
    virtual ~Scene() = default;

    /// For the window's title.
    [[nodiscard]] virtual std::string_view name() const = 0;

    /// Whose backdrop and tune go with it. Null for the park's own, or in an overlay, for those of
    /// the scene below.
    [[nodiscard]] virtual const Game* game() const { return nullptr; }

    /// Lays the scene out, and works out all else that is the same in every frame. Called after
    /// every input, transition and change of viewport, and after `rearrange`.
    virtual void arrange(const Viewport& /*viewport*/) {}
    virtual Transition handle(const Input& /*input*/) { return {}; }
    /// Called before every frame. If it changes the layout or the key hints, it must `rearrange`.
    virtual Transition update(Instant /*now*/) { return {}; }
    /// Describes the scene's form, if it has one just now.
    virtual Transition fill(Form& /*form*/, Instant /*now*/) { return {}; }
    /// The scene above it has been left.
    virtual void reveal() {}
    /// The window is being closed.
    [[nodiscard]] virtual Transition close(Instant /*now*/) const { return quit(); }

    virtual void draw(Canvas& canvas, Instant now) const = 0;
    /// Adds, for a screen reader, what the text that it draws can't tell.
    virtual void describe(Description& /*words*/, Instant /*now*/) const {}

    /// Asked for after each `arrange`.
    [[nodiscard]] virtual std::vector<KeyHint> key_hints() const { return {}; }
    [[nodiscard]] virtual Typing typing() const { return Typing::nothing; }
    /// Whether a dropped file is its own to handle, and so is not opened as a level.
    [[nodiscard]] virtual bool takes_files() const { return false; }
    /// Whether pasted text is its own to handle, and so is not opened as a link.
    [[nodiscard]] virtual bool takes_paste() const { return false; }
    /// Where the focus is, if it is on a box of a menu.
    [[nodiscard]] virtual std::optional<Rect> focus_box() const { return std::nullopt; }
    /// The boxes of its menu, if it is one.
    [[nodiscard]] virtual std::vector<Rect> touch_targets() const { return {}; }
    /// An overlay is drawn over the scene below it.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    /// Whether it needs every frame even when the player does nothing.
    [[nodiscard]] virtual bool is_running() const { return false; }
    /// A paused game comes to rest at once.
    [[nodiscard]] virtual bool is_paused() const { return false; }

    /// The sounds that it has asked for since the last call.
    [[nodiscard]] std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }
    /// Whether it has asked to be arranged since the last call.
    [[nodiscard]] bool take_rearrange() { return std::exchange(wants_arranging_, false); }

protected:
    /// Asks to be arranged before it is next drawn, for a change that no input made.
    void rearrange() { wants_arranging_ = true; }
    void cue(Cue sound) { cues_.push_back(sound); }
    void cue(const std::vector<Cue>& sounds) {
        cues_.insert(cues_.end(), sounds.begin(), sounds.end());
    }

private:
    std::vector<Cue> cues_;
    bool wants_arranging_ = false;
};

using ScenePtr = std::unique_ptr<Scene>;

} // namespace wonderland
