#pragma once

#include "ui/render/draw_list.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// Finds where a frame differs from the last. The window is cut into tiles, and each tile has a
/// hash of the pieces that reach into it, in their order.
class Damage {
public:
    static constexpr int tile = 64;

    /// The boxes to draw again, none overlapping. They last until the next call. With a new size,
    /// that is the whole window.
    [[nodiscard]] std::span<const SDL_Rect> compare(const DrawList& frame, SDL_Point size);

private:
    void hash_tiles(const DrawList& frame);
    void add_run(int row, int first, int end);

    SDL_Point size_{};
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> earlier_;
    std::vector<SDL_Rect> boxes_;
};

} // namespace wonderland
