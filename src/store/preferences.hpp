#pragma once

#include "store/accounts.hpp"

#include <map>
#include <optional>
#include <string>

/// Each player has their own preferences. Those of no account are for the gate, before anyone has
/// signed in.

namespace wonderland {

using StoredPreferences = std::map<std::string, std::string>;

[[nodiscard]] StoredPreferences load_preferences(const Database& database,
                                                 std::optional<AccountId> account);

/// Keys that aren't among these keep their values.
void save_preferences(Database& database, std::optional<AccountId> account,
                      const StoredPreferences& preferences);

} // namespace wonderland
