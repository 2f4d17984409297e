#include "games/registry.hpp"

#include <array>
#include <stdexcept>

namespace wonderland {

std::span<const Attraction* const> all_attractions() {
#define WONDERLAND_ADDRESS(name) &name##_attraction,
    static constexpr std::array attractions{WONDERLAND_GAMES(WONDERLAND_ADDRESS)};
#undef WONDERLAND_ADDRESS
    return attractions;
}

extern const Attraction night_attraction;

const Attraction& attraction_of(const Game& game) {
    if (&game == &night_game) {
        return night_attraction;
    }
    for (const Attraction* attraction : all_attractions()) {
        if (attraction->game == &game) {
            return *attraction;
        }
    }
    throw std::logic_error(fmt::format("{} has no view", game.name));
}

} // namespace wonderland
