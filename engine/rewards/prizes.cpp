#include "engine/rewards/prizes.hpp"

#include <algorithm>

namespace wonderland {

int place_of_prize(std::span<const Prize> kind, std::string_view id) {
    const auto found = std::ranges::find(kind, id, &Prize::id);
    return found != kind.end() ? static_cast<int>(found - kind.begin()) : 0;
}

const Prize* next_prize(int stars) {
    using Kind = std::span<const Prize>;
    const Prize* next = nullptr;
    for (const Kind kind : {Kind(hat_prizes), Kind(skin_prizes), Kind(trail_prizes)}) {
        for (const Prize& prize : kind) {
            if (prize.stars > stars && (next == nullptr || prize.stars < next->stars)) {
                next = &prize;
            }
        }
    }
    return next;
}

} // namespace wonderland
