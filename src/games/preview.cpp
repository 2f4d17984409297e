#include "games/game_editor.hpp"
#include "games/registry.hpp"
#include "ui/render/text.hpp"

namespace wonderland {
namespace {

/// The preview plays the level's opening over and over.
constexpr Millis loop{15'000};

class Preview final : public GameEditor {
public:
    explicit Preview(const EditedLevel& edited) : edited_(edited) {}

    void arrange(const Viewport& viewport, Rect area) override {
        area_ = area;
        // While the text has errors, the last sound level stays.
        if (edited_.level() && revision_ != edited_.revision()) {
            revision_ = edited_.revision();
            view_.reset();
            state_.reset();
            level_ = edited_.level();
            state_ = level_->puzzle->start("preview");
            view_ = attraction_of(*level_->game).make_view(*state_, Audience::spectator);
        }
        if (view_) {
            view_->arrange(viewport, area);
        }
    }

    Result<void> handle(const Input& input) override {
        if (input.as<TextInput>() != nullptr || !began_) {
            began_ = input.at;
        }
        return {};
    }

    void draw(Canvas& canvas, bool /*has_keyboard*/, Instant now) const override {
        if (view_) {
            view_->draw(canvas,
                        {now, std::max(now - began_.value_or(Instant{}), Millis{0}) % loop});
        } else {
            draw_panel(canvas, area_);
            draw_paragraph(canvas, "A preview appears here once the text has no errors.",
                           area_.inset(space::xl), {type::body, canvas.theme().muted});
        }
    }

    [[nodiscard]] std::string_view advice() const override {
        return "A preview. Change the level in the Text tab.";
    }

private:
    const EditedLevel& edited_;
    int revision_ = 0;
    Rect area_;
    std::optional<Instant> began_;
    std::optional<Level> level_;
    std::unique_ptr<GameState> state_;
    std::unique_ptr<GameView> view_;
};

} // namespace

std::unique_ptr<GameEditor> make_preview(EditedLevel& edited) {
    return std::make_unique<Preview>(edited);
}

} // namespace wonderland
