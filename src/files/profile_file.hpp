#pragma once

#include "engine/base/result.hpp"
#include "engine/player/profile.hpp"

#include <filesystem>

/// A `Profile` as a file: a line with the version, and then a JSON object on each line.

namespace wonderland {

inline constexpr std::string_view profile_key = "wonderland-profile";
inline constexpr int profile_version = 1;
inline constexpr std::string_view profile_extension = ".profile";

[[nodiscard]] std::string write_profile(const Profile& profile);

/// Whether the file opens as a profile does, sound or not.
[[nodiscard]] bool is_profile_file(const std::filesystem::path& file);

/// It trusts nothing in the file. An error starts with "line N: " if it has a place.
[[nodiscard]] Result<Profile> read_profile(const std::filesystem::path& file);

} // namespace wonderland
