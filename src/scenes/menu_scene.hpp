#pragma once

#include "scenes/scene.hpp"
#include "ui/widgets/menu.hpp"

namespace wonderland {

/// A screen of boxes to choose among, and keys. It says each of them once, in `lay_out`, with where
/// it is, how it looks and what it does.
class MenuScene : public Scene {
public:
    void arrange(const Viewport& viewport) final;
    Transition handle(const Input& input) final;
    [[nodiscard]] std::vector<KeyHint> key_hints() const final;
    [[nodiscard]] std::optional<Rect> focus_box() const final;
    void describe(Description& words, Instant now) const override;
    [[nodiscard]] std::vector<Rect> touch_targets() const final { return menu_.boxes(); }

protected:
    using Choose = std::function<Transition()>;
    using Draw = std::function<void(Canvas& canvas, Rect box, bool focused, Instant now)>;

    /// For a box or a key that only leads somewhere.
    template <class Place>
    static Transition opens() {
        return push(Place{});
    }

    /// Gives its index in the menu.
    int add(Rect box, Draw draw, Choose choose);
    int add_button(Rect box, std::string label, Choose choose, Emphasis emphasis = Emphasis::plain);
    /// Side by side, with the first as the primary one.
    void add_buttons(Rect row, std::vector<std::pair<std::string, Choose>> buttons);
    /// The same, cut from the bottom of the area. Upright, the first of three or more has a row to
    /// itself.
    void cut_buttons(const Viewport& viewport, Rect& area,
                     std::vector<std::pair<std::string, Choose>> buttons);
    /// With no label it isn't in the key bar, and with nothing to do it is only there.
    void add_key(Action action, std::string label, Choose choose = {});
    void draw_menu(Canvas& canvas, Instant now) const;

    [[nodiscard]] Menu& menu() { return menu_; }
    [[nodiscard]] const Menu& menu() const { return menu_; }

private:
    virtual void lay_out(const Viewport& viewport) = 0;
    /// By the page keys, the wheel or a swipe: 1 or -1.
    virtual void turn_page(int /*by*/) {}
    /// After each input that was no key of the scene's own, and before any choice is made.
    virtual void follow_focus(const Input& /*input*/) {}

    /// The way that the input turns the page, or 0.
    int page_turn(const Input& input);

    Menu menu_;
    std::optional<Point> touched_; ///< Where the finger came down.
    std::vector<Rect> boxes_;
    std::vector<std::pair<Draw, Choose>> entries_;
    std::vector<std::pair<KeyHint, Choose>> keys_;
};

} // namespace wonderland
