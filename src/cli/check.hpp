#pragma once

#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <functional>
#include <span>

/// What `wonderland check` shares with commands that must refuse the same levels.

namespace wonderland {

/// Plays the level to its end, and sees whether the screen can show it.
[[nodiscard]] LevelFile checked(LevelFile file);

/// Goes through files and folders in order. A folder gives each pack in it, and then its levels.
void for_each_input(std::span<const std::string> paths,
                    const std::function<void(const Pack&)>& take_pack,
                    const std::function<void(const std::filesystem::path&)>& take_level);

} // namespace wonderland
