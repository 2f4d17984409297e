#pragma once

#include "store/database.hpp"

namespace wonderland {

/// The schema that this program writes. It opens every released one, and refuses newer ones.
inline constexpr int schema_version = 4;

/// What one Argon2id hash of a ticket costs. A store keeps the cost it was made with.
struct HashCost {
    std::int64_t passes = 3;
    std::int64_t bytes = std::int64_t{64} << 20U;
};

/// The store's version, which is 0 for a new file. Throws if it is newer, or no store at all.
[[nodiscard]] std::int64_t checked_version(const Database& database);

/// Brings a new or older store up to `schema_version`, all at once.
void migrate(Database& database, HashCost cost = {});

/// A new store in memory.
[[nodiscard]] Database blank_store();

/// What tells one store from another. Its backups and its copy of the tickets have the same.
[[nodiscard]] inline std::string store_id(const Database& database) {
    return database.text("SELECT lower(hex(substr(salt, 1, 8))) FROM booth");
}

/// Writes the store's header again, unchanged: the least write there is. Throws if it can't.
void touch(Database& database);

} // namespace wonderland
