#pragma once

#include "engine/grid/grid.hpp"
#include "platform/geometry.hpp"
#include "ui/render/theme.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace wonderland::test {

/// A frame. Tests find things in it by their color, as a player does, and so know no layout.
struct Screenshot {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels; ///< 0x??RRGGBB, in reading order.

    friend bool operator==(const Screenshot&, const Screenshot&) = default;

    [[nodiscard]] bool is(int index, Color color) const {
        // Renderers round differently.
        const auto near = [pixel = pixels[index]](unsigned shift, int channel) {
            return std::abs(static_cast<int>((pixel >> shift) & 0xFFU) - channel) <= 2;
        };
        return near(16, color.r) && near(8, color.g) && near(0, color.b);
    }

    [[nodiscard]] int count(Color color) const {
        int found = 0;
        for (int index = 0; index < width * height; ++index) {
            found += is(index, color) ? 1 : 0;
        }
        return found;
    }

    /// The box around each connected patch of the color, from the top down.
    [[nodiscard]] std::vector<Rect> patches(Color color) const {
        std::vector<Rect> boxes;
        std::vector<char> seen(pixels.size());
        for (int index = 0; index < width * height; ++index) {
            if (seen[index] == 0 && is(index, color)) {
                boxes.push_back(flood(index, color, seen));
            }
        }
        return boxes;
    }

    /// Empty if the color is nowhere.
    [[nodiscard]] Rect largest_patch(Color color) const {
        const auto boxes = patches(color);
        return boxes.empty() ? Rect{}
                             : std::ranges::max(boxes, {}, [](Rect box) { return box.w * box.h; });
    }

private:
    Rect flood(int first, Color color, std::vector<char>& seen) const {
        int left = width;
        int right = 0;
        int bottom = 0;
        std::vector<int> waiting{first};
        const auto reach = [&](bool exists, int index) {
            if (exists && seen[index] == 0 && is(index, color)) {
                seen[index] = 1;
                waiting.push_back(index);
            }
        };
        while (!waiting.empty()) {
            const int index = waiting.back();
            waiting.pop_back();
            const int x = index % width;
            const int y = index / width;
            left = std::min(left, x);
            right = std::max(right, x);
            bottom = std::max(bottom, y);
            reach(x > 0, index - 1);
            reach(x + 1 < width, index + 1);
            reach(y > 0, index - width);
            reach(y + 1 < height, index + width);
        }
        const int top = first / width;
        return {to_float(left), to_float(top), to_float(right - left + 1),
                to_float(bottom - top + 1)};
    }
};

/// A rectangular board as a frame shows it: the largest sheet of paper there.
struct SeenBoard {
    /// Of paper around the cells, in cells.
    static constexpr float margin = 0.25F;

    Size size;
    Rect sheet;

    [[nodiscard]] static SeenBoard in(const Screenshot& frame, Size size) {
        return {size, frame.largest_patch(night_theme().paper)};
    }

    [[nodiscard]] float cell_size() const { return sheet.w / (to_float(size.cols) + 2 * margin); }
    /// Whether the sheet has the shape that this board's would.
    [[nodiscard]] bool is_whole() const {
        const float height = cell_size() * (to_float(size.rows) + 2 * margin);
        return sheet.w > 0 && std::abs(sheet.h - height) < 4;
    }
    [[nodiscard]] Point center_of(Cell cell) const {
        const Point cells{to_float(cell.col) + 0.5F + margin, to_float(cell.row) + 0.5F + margin};
        return sheet.at(0, 0) + cells * cell_size();
    }
};

} // namespace wonderland::test
