#include "scenes/attractions.hpp"

#include "scenes/category_clash/view.hpp"
#include "scenes/color_drop/view.hpp"
#include "scenes/fifteen/view.hpp"
#include "scenes/four_colors/view.hpp"
#include "scenes/knights_tour/view.hpp"
#include "scenes/latin_square/view.hpp"
#include "scenes/memory_trail/trail_view.hpp"
#include "scenes/rush/view.hpp"
#include "scenes/search/search_view.hpp"
#include "scenes/zero_hunt/view.hpp"

#include <array>
#include <stdexcept>

namespace wonderland {

std::span<const Attraction* const> all_attractions() {
    // clang-format off
    static constexpr std::array attractions{
        &numbers_search_attraction,
        &memory_trail_attraction,
        &rush_attraction,
        &word_search_attraction,
        &zero_hunt_attraction,
        &color_drop_attraction,
        &fifteen_attraction,
        &four_colors_attraction,
        &latin_square_attraction,
        &knights_tour_attraction,
        &category_clash_attraction,
    };
    // clang-format on
    return attractions;
}

const Attraction& attraction_of(const Game& game) {
    for (const Attraction* attraction : all_attractions()) {
        if (attraction->game == &game) {
            return *attraction;
        }
    }
    throw std::logic_error(fmt::format("{} has no view", game.name));
}

} // namespace wonderland
