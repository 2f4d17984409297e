#pragma once

#include "ui/render/tint.hpp"
#include "ui/widgets/scenery.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace wonderland {

/// What lies behind a scene.
struct Backdrop {
    std::optional<Tint> tint; ///< With none, the theme keeps its own colors.
    Scenery left;             ///< It stands on the ground, at the window's left edge.
    Scenery right;
    Scenery ground;  ///< Repeated across the window.
    Scenery garland; ///< It hangs at each place on the wire along the top.
};

/// Throws if the file is missing or has errors.
[[nodiscard]] Backdrop read_backdrop(const std::filesystem::path& file);

/// The backdrops of a folder, each named for its game.
class Backdrops {
public:
    /// Throws if the park's is missing or any has errors.
    explicit Backdrops(const std::filesystem::path& folder);

    /// The park's, if that game has none.
    [[nodiscard]] const Backdrop& of(std::string_view game_id) const;

private:
    Backdrop park_;
    std::map<std::string, Backdrop, std::less<>> by_game_;
};

/// The canvas's theme should have the backdrop's tint.
void draw_backdrop(Canvas& canvas, const Backdrop& backdrop, Instant now);

} // namespace wonderland
