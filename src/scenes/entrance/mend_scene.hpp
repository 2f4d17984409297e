#pragma once

#include "scenes/entrance/gate.hpp"
#include "scenes/scene.hpp"
#include "store/safekeeper.hpp"

namespace wonderland {

/// Offers a damaged store's backup, or says why a store was refused.
class MendScene final : public Scene {
public:
    /// The keeper must have trouble. `onward` is for a player who goes on without saving.
    MendScene(Safekeeper& keeper, Transition onward);

    /// Whether the keeper's trouble is one that won't pass by itself.
    [[nodiscard]] static bool is_needed(const Safekeeper& keeper);

    [[nodiscard]] std::string_view name() const override;
    void arrange(const Viewport& viewport) override { gate_ = Gate::of(viewport); }
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}};
    }

private:
    void fill_choices(Form& form, Instant now);
    void replace_with(const std::optional<Backup>& backup);

    Safekeeper& keeper_;
    Transition onward_;
    bool is_damaged_;
    std::optional<Backup> backup_;
    std::string story_;
    std::string place_; ///< Where the files are.
    std::string complaint_;
    std::optional<Instant> asked_at_; ///< When "Start afresh" was first pressed.
    bool is_mended_ = false;
    Gate gate_;
};

} // namespace wonderland
