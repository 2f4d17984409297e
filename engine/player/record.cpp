#include "engine/player/record.hpp"

#include <algorithm>

namespace wonderland {

void Record::add(const StoredPlay& play) {
    const auto& [cleared, time, assisted, score] = play.finish;
    if (!play.ranked) {
        cleared_unranked = cleared_unranked || cleared;
        return;
    }
    if (auto& best = assisted ? best_assisted_time : best_time; cleared) {
        best = std::min(best.value_or(time), time);
    }
    if (!assisted) {
        best_score = std::max(best_score, score);
    }
    if (cleared && !assisted) {
        const auto earlier = std::ranges::find(medal_tries, play.medals, &MedalTry::medals);
        if (earlier == medal_tries.end()) {
            medal_tries.push_back({play.medals, time});
        } else {
            earlier->best = std::min(earlier->best, time);
        }
    }
}

std::vector<Medal> Record::medals_of(std::span<const Medals> copies) const {
    std::vector<Medal> won(copies.size(), Medal::none);
    for (const auto& [medals, best] : medal_tries) {
        const bool has_copy = std::ranges::count(copies, medals) > 0;
        for (std::size_t index = 0; index < copies.size(); ++index) {
            if (copies[index] == (has_copy ? medals : copies.front())) {
                won[index] =
                    std::max(won[index], (medals == Medals{} ? copies[index] : medals).award(best));
            }
        }
    }
    return won;
}

} // namespace wonderland
