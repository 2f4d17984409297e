#pragma once

#include "platform/folders.hpp"
#include "store/database.hpp"

namespace wonderland {

/// The schema that this program writes. It opens every released one, and refuses newer ones.
inline constexpr int schema_version = 5;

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
[[nodiscard]] std::string store_id(const Database& database);

/// Writes the store's header again, unchanged: the least write there is. Throws if it can't.
void touch(Database& database);

struct StoreOptions {
    HashCost cost;             ///< For a new store.
    Millis lock_timeout{5000}; ///< How long to wait for another program's lock.
    /// Whether to check every page. That is done anyway before a migration, or on request.
    bool is_thorough = false;
};

/// Opens the store in the data folder, making both if need be. Each commit waits for the disk.
/// Throws, and leaves the file untouched, if that is not a store that this program can use.
///
/// It never checkpoints while it is open. SQLite does as the last connection closes, when it has
/// the file to itself, so no checkpoint can overlap anyone's commit.
[[nodiscard]] Database open_store(const std::filesystem::path& home, StoreOptions options = {});

/// What a store that `open_store` could not open for now holds, in memory. This
/// process must have no connection to the file.
[[nodiscard]] Database snapshot_of_store(const std::filesystem::path& home);

/// Has `open_store` check the whole store first, until it is found sound.
void request_integrity_check(const std::filesystem::path& home);

/// What an error of `open_store` means, with the file's name.
[[nodiscard]] std::string explain(const StoreError& error, const std::filesystem::path& home);

} // namespace wonderland
