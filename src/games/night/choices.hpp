#pragma once

#include "engine/night/state.hpp"
#include "games/night/status_strip.hpp"
#include "ui/widgets/key_bar.hpp"
#include "ui/widgets/menu.hpp"

namespace wonderland {

/// The screen between boards: a card for each booth or each ware. One is made for each shop and
/// each step.
class NightChoices {
public:
    explicit NightChoices(const NightState& state) : state_(state), night_(state.night()) {}

    /// The badges can be given the focus too, to read what they do.
    void arrange(const Viewport& viewport, Rect area, std::span<const NightStrip::Badge> badges);
    std::optional<Move> handle(const Input& input);
    void draw(Canvas& canvas, bool has_focus) const;

    /// About whatever has the focus.
    [[nodiscard]] std::string coaching() const { return items_[menu_.focus()].coaching; }
    [[nodiscard]] std::vector<KeyHint> key_hints() const;
    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const;

private:
    struct Item {
        enum class Kind { card, twist, button, badge };

        Kind kind = Kind::card;
        Rect box;
        Move move;     ///< Empty for a twist, which is switched, and for a badge.
        int booth = 0; ///< Of a twist.
        Accent accent = Accent::violet;
        std::vector<std::string_view> sign;
        std::string title;
        std::string subtitle;
        std::string words;
        std::array<std::string, 2> terms;
        bool is_too_dear = false;
        std::string coaching;
    };

    void add_booths(const Viewport& viewport, Rect area);
    [[nodiscard]] std::string coaching_on(const NightBooth& booth, Millis gain, Millis par) const;
    void add_wares(const Viewport& viewport, Rect area);
    static void draw_low_card(Canvas& canvas, const Item& card, bool focused);
    static void draw_card(Canvas& canvas, const Item& card, bool focused);
    void draw_twist(Canvas& canvas, const Item& twist, bool focused) const;

    const NightState& state_;
    const Night& night_;
    /// The wares as they first stood, so that none moves under the pointer when another is sold.
    std::vector<const NightRule*> stock_ = night_.wares();
    std::array<bool, 3> has_twist_{};
    std::vector<Item> items_;
    Menu menu_;
    /// A finger can't hover to hear about a card, so its first tap only marks it.
    std::optional<int> tapped_;
    std::string heading_;
    std::string subheading_;
    Rect heading_box_;
    Rect subheading_box_;
};

} // namespace wonderland
