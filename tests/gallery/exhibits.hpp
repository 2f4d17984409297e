#pragma once

#include "app/park.hpp"

#include <functional>
#include <string>
#include <vector>

namespace wonderland::test {

/// One screen or overlay of the game, in a state worth looking at.
struct Exhibit {
    std::string name;
    /// Takes a park that has just been entered there.
    std::function<void(Park&)> reach;
};

/// The shipped ones, in order.
[[nodiscard]] std::vector<Listing> levels_of(const Game& game);

/// Gives the player gold on the first few timed levels of every game, and goes back to the hub.
void light_rides(Park& park, int levels_each);

/// Stores a clear of each of these for the park's player, with gold unless it is `relaxed`.
void store_clears(Park& park, std::span<const Listing> levels, bool relaxed = false);
/// Stores enough clears to reach the ending.
void store_whole_career(Park& park);

// Each of these rooms has a file of its own.
[[nodiscard]] std::vector<Exhibit> hub_exhibits();
[[nodiscard]] std::vector<Exhibit> daily_exhibits();
[[nodiscard]] std::vector<Exhibit> rewards_exhibits();
[[nodiscard]] std::vector<Exhibit> sums_exhibits();
[[nodiscard]] std::vector<Exhibit> facts_exhibits();
[[nodiscard]] std::vector<Exhibit> challenge_exhibits();
[[nodiscard]] std::vector<Exhibit> class_set_exhibits();
[[nodiscard]] std::vector<Exhibit> book_exhibits();
[[nodiscard]] std::vector<Exhibit> browser_exhibits();
[[nodiscard]] std::vector<Exhibit> editor_exhibits();
[[nodiscard]] std::vector<Exhibit> link_exhibits();
[[nodiscard]] std::vector<Exhibit> marks_exhibits();
[[nodiscard]] std::vector<Exhibit> night_exhibits();
[[nodiscard]] std::vector<Exhibit> rivals_exhibits();

/// Such as "menus" and "workshop", and the id of each game.
[[nodiscard]] std::vector<std::string> gallery_rooms();

[[nodiscard]] std::vector<Exhibit> exhibits_in(const std::string& room);

/// Goes to the exhibit as a new player, and lets it settle. A park keeps to one set of preferences.
void visit(Park& park, const Exhibit& exhibit, const Preferences& preferences);

} // namespace wonderland::test
