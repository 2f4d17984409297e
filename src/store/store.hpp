#pragma once

#include "store/database.hpp"

#include <cstdint>
#include <filesystem>

namespace wonderland {

/// The schema that this program writes. It opens every older one, and refuses newer ones.
inline constexpr int schema_version = 2;

/// What one Argon2id hash of a ticket costs. A store keeps the cost it was made with.
struct HashCost {
    std::int64_t passes = 3;
    std::int64_t bytes = std::int64_t{64} << 20U;
};

[[nodiscard]] std::filesystem::path store_file(const std::filesystem::path& home);

/// Opens the store in the data folder, making both if need be. Throws a `StoreError` that names
/// the file, which it leaves untouched, if that is not a store that this program can use.
[[nodiscard]] Database open_store(const std::filesystem::path& home, HashCost cost = {});

} // namespace wonderland
