#include "ui/render/damage.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::uint64_t empty_tile = 1;
constexpr std::uint64_t unknown_tile = 0;

} // namespace

std::span<const SDL_Rect> Damage::compare(const DrawList& frame, SDL_Point size) {
    if (size.x != size_.x || size.y != size_.y) {
        size_ = size;
        columns_ = (size.x + tile - 1) / tile;
        rows_ = (size.y + tile - 1) / tile;
        hashes_.assign(static_cast<std::size_t>(columns_) * rows_, unknown_tile);
        earlier_ = hashes_;
        boxes_.reserve(hashes_.size());
    }
    hashes_.swap(earlier_);
    hash_tiles(frame);

    boxes_.clear();
    for (int row = 0; row < rows_; ++row) {
        const auto differs = [&](int column) {
            const int index = row * columns_ + column;
            return column < columns_ && hashes_[index] != earlier_[index];
        };
        for (int column = 0; column < columns_; ++column) {
            if (const int first = column; differs(first)) {
                // Bridging a gap of one tile is cheaper than going through the frame again.
                while (differs(column) || differs(column + 1)) {
                    ++column;
                }
                add_run(row, first, column);
            }
        }
    }
    return boxes_;
}

void Damage::hash_tiles(const DrawList& frame) {
    std::ranges::fill(hashes_, empty_tile);
    for (const DrawList::Piece& piece : frame.pieces()) {
        const auto [x, y, w, h] = piece.bounds;
        const int end_row = std::min((y + h + tile - 1) / tile, rows_);
        const int end_column = std::min((x + w + tile - 1) / tile, columns_);
        for (int row = std::max(y / tile, 0); row < end_row; ++row) {
            for (int column = std::max(x / tile, 0); column < end_column; ++column) {
                std::uint64_t& hash = hashes_[row * columns_ + column];
                hash = stir(hash, piece.hash);
            }
        }
    }
}

/// It lengthens the box just above it, if that is as wide.
void Damage::add_run(int row, int first, int end) {
    const SDL_Rect run{first * tile, row * tile, std::min(end * tile, size_.x) - first * tile,
                       std::min(tile, size_.y - row * tile)};
    const auto above = std::ranges::find_if(boxes_, [&](const SDL_Rect& box) {
        return box.x == run.x && box.w == run.w && box.y + box.h == run.y;
    });
    if (above != boxes_.end()) {
        above->h += run.h;
    } else {
        boxes_.push_back(run);
    }
}

} // namespace wonderland
