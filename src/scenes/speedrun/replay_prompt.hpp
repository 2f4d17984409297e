#pragma once

#include "files/run_files.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// What to do with a replay that was dropped on the window, or why it was refused.
class ReplayPrompt final : public Overlay {
public:
    /// Racing is for a player who is signed in, and for levels that are played for time.
    ReplayPrompt(ReplayFile file, bool can_race);

    [[nodiscard]] std::string_view name() const override {
        return file_.replay ? "A verified replay" : "A refused replay";
    }
    Transition fill(Form& form, Instant now) override;

private:
    ReplayFile file_;
    std::string result_; ///< Who did what.
    std::string category_;
    std::string marks_;
    bool can_race_;
};

} // namespace wonderland
