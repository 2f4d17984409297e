#pragma once

#include "engine/format/settings.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace wonderland {

enum class Difficulty { easy, medium, hard, wacky };

inline constexpr std::array<std::string_view, 4> difficulty_names{"easy", "medium", "hard",
                                                                  "wacky"};

[[nodiscard]] constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<std::size_t>(difficulty)];
}

/// The entry of a table of presets, easy to wacky, that `difficulty:` names. Medium by default.
template <class Preset>
[[nodiscard]] const Preset& read_preset(Settings& settings, const std::array<Preset, 4>& presets) {
    return presets[settings.choice("difficulty", difficulty_names)
                       .value_or(static_cast<int>(Difficulty::medium))];
}

/// The first difficulty whose ceiling, of those for easy, medium and hard, the effort stays under.
[[nodiscard]] constexpr Difficulty grade(double effort, const std::array<double, 3>& ceilings) {
    int passed = 0;
    for (const double ceiling : ceilings) {
        passed += effort >= ceiling ? 1 : 0;
    }
    return static_cast<Difficulty>(passed);
}

} // namespace wonderland
