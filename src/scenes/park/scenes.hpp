#pragma once

#include "files/catalog.hpp"
#include "scenes/player_data.hpp"
#include "scenes/preferences.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// The main menu, drawn as a park: a ride for each attraction, the Night, the Daily and what to
/// play next.
[[nodiscard]] ScenePtr hub_scene(Catalog& catalog, PlayerData player, const Drafts& drafts,
                                 std::filesystem::path bookmarks);

/// Settings, signing out and quitting. `player` is null at the login.
[[nodiscard]] ScenePtr park_menu(Accounts& accounts, Account* player);

/// Every change shows at once, and is kept.
[[nodiscard]] ScenePtr settings_overlay(Preferences& preferences);

} // namespace wonderland
