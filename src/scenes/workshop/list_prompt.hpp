#pragma once

#include "engine/games/difficulty.hpp"
#include "engine/import/bare_list.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Offers to make a puzzle of a file that is only a list. The file itself is left as it is.
class ListPrompt final : public Overlay {
public:
    explicit ListPrompt(const go::Play& request);

    [[nodiscard]] std::string_view name() const override { return "Make a puzzle of this list?"; }
    Transition fill(Form& form, Instant now) override;

private:
    /// The text of a level with a fresh grid, which is yet to be generated.
    [[nodiscard]] std::string order() const;
    Transition play();
    [[nodiscard]] Transition edit() const;

    BareList list_;
    bool is_signed_in_;
    std::string summary_;
    std::string sample_; ///< The first few targets.
    std::string complaint_;
    int difficulty_ = static_cast<int>(Difficulty::medium);
};

} // namespace wonderland
