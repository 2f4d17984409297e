#pragma once

#include "ui/widgets/key_bar.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace wonderland {

/// What a controller's buttons do in a scene. A pad has fewer buttons than a keyboard has keys, so
/// the common actions keep theirs, and whatever else the scene offers gets the next that is free.
class PadLayout {
public:
    explicit PadLayout(const std::vector<KeyHint>& hints = {});

    [[nodiscard]] std::optional<Action> action_of(PadButton button) const {
        return actions_[static_cast<std::size_t>(button)];
    }
    /// Nothing if no button does it.
    [[nodiscard]] std::optional<std::string_view> button_name(Action action) const;

private:
    std::array<std::optional<Action>, 16> actions_;
};

} // namespace wonderland
