#pragma once

#include "platform/folders.hpp"
#include "store/schema.hpp"

namespace wonderland {

struct StoreOptions {
    HashCost cost;         ///< For a new store.
    Millis patience{5000}; ///< How long to wait for another program's lock.
    /// Whether to check every page. That is done anyway before a migration, or if it is suspect.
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
void suspect_store(const std::filesystem::path& home);

/// What an error of `open_store` means, with the file's name.
[[nodiscard]] std::string explain(const StoreError& error, const std::filesystem::path& home);

} // namespace wonderland
