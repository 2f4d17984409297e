#pragma once

#include "engine/speedrun/records.hpp"
#include "engine/speedrun/rivals.hpp"
#include "platform/action.hpp"
#include "scenes/route.hpp"
#include "ui/render/canvas.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// What the results of a run suggest, and the race that one press starts.
struct NextStep {
    std::string headline;
    std::string detail;
    std::string_view verb; ///< On its button.
    Action key = Action::confirm;
    std::string_view key_label;
    go::Race race;

    [[nodiscard]] static float height(const Viewport& viewport);
    void draw(Canvas& canvas, Rect box, bool focused) const;
};

// `before` holds the runner's clean records as they stood before the run.

/// The level with the most time to win, or the one that was lost. Nothing if there is none.
[[nodiscard]] std::optional<NextStep>
level_to_practice(const go::RaceResults& results, const Records& before, const RivalRuns& rivals);

/// The next rival to beat. Nothing once all were beaten by an earlier run.
[[nodiscard]] std::optional<NextStep> rival_to_race(const go::RaceResults& results,
                                                    const Records& before, const RivalRuns& rivals);

} // namespace wonderland
