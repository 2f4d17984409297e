#include "engine/level/medals.hpp"

#include <array>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

Millis round_up(Millis time) {
    Millis unit = time < 2min ? 5s : 10s;
    if (time < 20s) {
        unit = 1s;
    }
    return (time + unit - 1ms) / unit * unit;
}

} // namespace

std::string_view name_of(Medal medal) {
    constexpr std::array<std::string_view, 4> names{"No medal", "Bronze", "Silver", "Gold"};
    return names[static_cast<std::size_t>(medal)];
}

Medals Medals::from_par(Millis par) {
    return {round_up(par), round_up(par * 3 / 2), round_up(par * 5 / 2)};
}

Medal Medals::award(Millis time) const {
    for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        if (time <= time_for(medal)) {
            return medal;
        }
    }
    return Medal::none;
}

Millis Medals::time_for(Medal medal) const {
    return std::array{Millis::max(), bronze, silver, gold}[static_cast<std::size_t>(medal)];
}

} // namespace wonderland
