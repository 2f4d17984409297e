#pragma once

#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// The ticket booth for newcomers, and the sign-in for those who have a ticket.
[[nodiscard]] ScenePtr login_scene(Saves& saves, Accounts& accounts, Jobs& jobs, std::string notice,
                                   Instant now);

/// Shows a new ticket, the only time that its number can be seen.
[[nodiscard]] ScenePtr ticket_scene(Accounts& accounts, IssuedTicket issued, Instant now);

/// Trades a recovery slip for a new ticket. With no slip's key, it asks for one.
[[nodiscard]] ScenePtr lost_ticket(Accounts& accounts, Jobs& jobs, std::string_view slip);

/// Tells of the `storage_trouble`, and offers the player's profile.
[[nodiscard]] ScenePtr storage_warning(bool has_profile);

/// Offers a damaged store's backup, or says why a store was refused. The saves must need a
/// decision. `onward` is for a player who puts it off.
[[nodiscard]] ScenePtr restore_scene(Saves& saves, Accounts& accounts, Transition onward);

/// Asks before the game ends with results that could be written nowhere.
[[nodiscard]] ScenePtr quit_question(Saves& saves, Instant now);

/// Writes the player's profile into `profiles/`, and gives it to them.
[[nodiscard]] ScenePtr profile_export(Saves& saves, Jobs& jobs, const Account& player);

/// Asks for a profile unless it is given one, says what is in it, and issues its new ticket.
[[nodiscard]] ScenePtr profile_import(Saves& saves, Accounts& accounts, Jobs& jobs,
                                      const std::filesystem::path& given);

} // namespace wonderland
