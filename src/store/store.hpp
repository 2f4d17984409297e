#pragma once

#include "store/schema.hpp"

#include <filesystem>

namespace wonderland {

[[nodiscard]] std::filesystem::path store_file(const std::filesystem::path& home);
/// SQLite's write-ahead log, which holds the latest commits.
[[nodiscard]] std::filesystem::path log_file(const std::filesystem::path& home);

enum class Scrutiny {
    usual, ///< Every page is checked only before a migration, or if the store is suspect.
    thorough,
};

/// Opens the store in the data folder, making both if need be. Each commit waits for the disk.
/// Throws, and leaves the file untouched, if that is not a store that this program can use.
[[nodiscard]] Database open_store(const std::filesystem::path& home, HashCost cost = {},
                                  Scrutiny scrutiny = Scrutiny::usual);

/// A copy in memory of a store that `open_store` found unavailable, or a new store if there is no
/// file. This process must have no other connection to it.
[[nodiscard]] Database copy_of_store(const std::filesystem::path& home);

/// Has `open_store` check the whole store first, until it is found sound or set aside.
void suspect_store(const std::filesystem::path& home);

/// What an error of `open_store` means, with the file's name.
[[nodiscard]] std::string explain(const StoreError& error, const std::filesystem::path& home);

} // namespace wonderland
