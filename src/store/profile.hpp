#pragma once

#include "store/accounts.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// All that the store has of one player, but for their ticket, as a file for another machine.

namespace wonderland {

inline constexpr std::string_view profile_key = "wonderland-profile";
inline constexpr int profile_version = 1;
inline constexpr std::string_view profile_extension = ".profile";

/// The file's text.
[[nodiscard]] std::string write_profile(Database& database, const Account& account);

/// Whether the file opens as a profile does, sound or not.
[[nodiscard]] bool is_profile_file(const std::filesystem::path& file);

struct ProfileContents {
    std::string name;
    std::int64_t plays = 0;
    std::int64_t runs = 0;

    /// Such as "12 plays and 1 run".
    [[nodiscard]] std::string tally() const;
};

/// Reads the whole file, and trusts none of it. An error starts with "line N: " if it has a place.
[[nodiscard]] Result<ProfileContents> inspect_profile(const std::filesystem::path& file);

/// Makes a new account of it, with a new ticket, whether or not the booth is open. If anything is
/// wrong with the file, nothing changes.
[[nodiscard]] Result<IssuedTicket> import_profile(Database& database,
                                                  const std::filesystem::path& file, WallTime now);

} // namespace wonderland
