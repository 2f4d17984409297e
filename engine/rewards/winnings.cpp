#include "engine/rewards/winnings.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {

Winnings Winnings::between(const Rewards& before, const Rewards& after) {
    Winnings won{.stars = std::max(after.stars.total - before.stars.total, 0)};
    for (const Prize* prize = next_prize(before.stars.total);
         prize != nullptr && prize->stars <= after.stars.total; prize = next_prize(prize->stars)) {
        won.prizes.push_back(prize->name);
    }
    for (std::size_t index = 0; index < after.achievements.size(); ++index) {
        const bool was_won =
            index < before.achievements.size() && before.achievements[index].is_won();
        if (after.achievements[index].is_won() && !was_won) {
            won.achievements.push_back(after.achievements[index].name);
        }
    }
    return won;
}

std::string Winnings::words() const {
    constexpr int most_named = 2;
    std::string line = "+" + plural(stars, "star");
    const auto tell = [&](const std::vector<std::string_view>& names, std::string_view noun,
                          std::string_view label) {
        if (count_of(names) > most_named) {
            line += fmt::format("  ·  {}", plural(count_of(names), noun));
        } else if (!names.empty()) {
            line += fmt::format("  ·  {}: {}", label, join(names, ", "));
        }
    };
    tell(achievements, "achievement", "Achieved");
    tell(prizes, "prize", "Won");
    return line;
}

} // namespace wonderland
