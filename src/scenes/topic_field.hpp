#pragma once

#include "engine/sums/sums.hpp"
#include "ui/imgui/form.hpp"

#include <algorithm>

namespace wonderland {

/// A stepper through the ready topics of sums, over a field in which any can be typed.
class TopicField {
public:
    static constexpr std::string_view usual = "times 6..9";

    /// Says whether the topics were changed.
    bool fill(Form& form, std::string& topics) {
        const auto ready = ready_topics();
        const auto chosen = std::ranges::find(ready, topics, &ReadyTopic::line);
        last_ready_ =
            chosen == ready.end() ? last_ready_ : static_cast<int>(chosen - ready.begin());
        const bool stepped = form.cycle("Topic", chosen == ready.end() ? "Your own" : chosen->label,
                                        last_ready_, count_of(ready));
        if (stepped) {
            topics = ready[last_ready_].line;
        }
        return form.field("times 7; divide 7", topics).changed || stepped;
    }

private:
    int last_ready_ = 0;
};

} // namespace wonderland
