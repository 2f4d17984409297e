#pragma once

#include "games/memory_trail/words.hpp"
#include "ui/text/description.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// Memory Trail for a screen reader. Each stone is an event for as long as it shows.
struct SpokenTrail {
    const TrailState& state;
    const TrailWords& written;
    Millis play_time;
    std::string typed;
    std::optional<int> cursor;  ///< A place, from 0.
    std::optional<int> starred; ///< The stone that a hint has shown, from 1.
    std::string_view button;    ///< What Confirm does.

    void describe(Description& words) const;

private:
    void describe_showing(Description& words) const;
    void describe_asking(Description& words) const;
    [[nodiscard]] std::string task() const;
};

} // namespace wonderland
