#pragma once

#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// Offers a damaged store's backup, or says why a store was refused.
class RestoreScene final : public Scene {
public:
    /// The saves must need a decision. `onward` is for a player who puts it off.
    RestoreScene(Saves& saves, Transition onward);

    [[nodiscard]] std::string_view name() const override;
    void arrange(const Viewport& viewport) override { layout_ = EntranceLayout::of(viewport); }
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}};
    }

private:
    void fill_choices(Form& form, Instant now);
    void replace_with(const std::optional<Backup>& backup);

    Saves& saves_;
    Transition onward_;
    bool is_damaged_;
    bool is_booth_open_;
    std::optional<Backup> backup_;
    std::string story_;
    std::string place_; ///< Where the files are.
    std::string complaint_;
    std::optional<Instant> asked_at_; ///< When "Start afresh" was first pressed.
    bool is_restored_ = false;
    EntranceLayout layout_;
};

} // namespace wonderland
