#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

/// Levels and packs are played in the order of their names, so a number at the front of a name,
/// as in `03-pond.txt`, is what gives one its place.

namespace wonderland {

/// The name without such a number. One larger than the count of its `siblings`, as in
/// `1066-and-all-that.txt`, is part of the name.
[[nodiscard]] std::string unnumbered_name(const std::filesystem::path& path, int siblings);

/// A path in the folder that nothing has yet, or else `own`, for this name at this place from 1.
[[nodiscard]] std::filesystem::path numbered_path(const std::filesystem::path& folder, int place,
                                                  const std::string& name,
                                                  const std::filesystem::path& own = {});

/// The same for a name that is to follow the `siblings`. It gets no number if they end with none.
[[nodiscard]] std::filesystem::path path_after(const std::filesystem::path& folder,
                                               std::span<const std::filesystem::path> siblings,
                                               const std::string& name);

/// The folders directly in this one that aren't hidden, in natural order.
[[nodiscard]] std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

/// The folder of "My Levels" among the player's packs, which may not be there yet.
[[nodiscard]] std::filesystem::path my_levels_in(const std::filesystem::path& levels);

/// Even by a link that leads nowhere.
[[nodiscard]] bool is_taken(const std::filesystem::path& path);

} // namespace wonderland
