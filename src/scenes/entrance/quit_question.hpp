#pragma once

#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// Asks before the game ends with results that could be written nowhere.
class QuitQuestion final : public Overlay {
public:
    QuitQuestion(Saves& saves, Instant now);

    [[nodiscard]] std::string_view name() const override { return "Quit without saving?"; }
    Transition handle(const Input& input) override;
    Transition fill(Form& form, Instant now) override;

private:
    Saves& saves_;
    Instant asked_at_;
    std::string loss_;
    bool has_retried_ = false;
};

} // namespace wonderland
