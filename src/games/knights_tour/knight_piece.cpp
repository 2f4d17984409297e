#include "games/knights_tour/picture.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

// In shares of the square, facing left. The canvas fills only simple shapes, so there are several.
constexpr auto neck = std::to_array<Point>({{0.44F, 0.20F},
                                            {0.54F, 0.16F},
                                            {0.63F, 0.20F},
                                            {0.70F, 0.28F},
                                            {0.745F, 0.39F},
                                            {0.765F, 0.53F},
                                            {0.76F, 0.67F},
                                            {0.74F, 0.80F},
                                            {0.30F, 0.80F},
                                            {0.315F, 0.72F},
                                            {0.36F, 0.64F},
                                            {0.43F, 0.56F},
                                            {0.47F, 0.48F}});
constexpr auto head = std::to_array<Point>({{0.33F, 0.22F},
                                            {0.42F, 0.165F},
                                            {0.54F, 0.16F},
                                            {0.60F, 0.34F},
                                            {0.50F, 0.46F},
                                            {0.43F, 0.485F},
                                            {0.35F, 0.49F},
                                            {0.27F, 0.56F},
                                            {0.21F, 0.575F},
                                            {0.15F, 0.545F},
                                            {0.12F, 0.49F},
                                            {0.135F, 0.44F},
                                            {0.26F, 0.30F}});
constexpr auto far_ear = std::to_array<Point>({{0.34F, 0.23F}, {0.335F, 0.07F}, {0.46F, 0.18F}});
constexpr auto near_ear = std::to_array<Point>({{0.43F, 0.19F}, {0.48F, 0.04F}, {0.57F, 0.19F}});
constexpr auto mane = std::to_array<Point>({{0.60F, 0.185F},
                                            {0.685F, 0.255F},
                                            {0.74F, 0.35F},
                                            {0.765F, 0.46F},
                                            {0.77F, 0.57F},
                                            {0.76F, 0.675F}});
constexpr float tuft_radius = 0.075F;
constexpr float rim = 0.022F;

struct PiecePainter {
    Canvas& canvas;
    Rect square;
    bool mirrored;

    [[nodiscard]] Point place(Point share) const {
        return square.at(mirrored ? 1 - share.x : share.x, share.y);
    }
    void disc(Point center, float radius, Color color) const {
        canvas.disc(place(center), radius * square.w, color);
    }
    void line(Point from, Point to, float radius, Color color) const {
        canvas.capsule(place(from), place(to), radius * square.w, color);
    }
    template <std::size_t Count>
    void shape(std::array<Point, Count> corners, Color color) const {
        for (Point& corner : corners) {
            corner = place(corner);
        }
        if (mirrored) {
            std::ranges::reverse(corners);
        }
        canvas.polygon(corners, color);
    }
};

} // namespace

void draw_knight_piece(Canvas& canvas, Rect square, bool faces_right) {
    const Theme& theme = canvas.theme();
    const PiecePainter piece{canvas, square, faces_right};
    for (const Point tuft : mane) {
        piece.disc(tuft, tuft_radius + rim, theme.ink);
    }
    for (const Point tuft : mane) {
        piece.disc(tuft, tuft_radius, theme.accent(Accent::pink));
    }
    piece.shape(far_ear, theme.ink);
    piece.shape(near_ear, theme.ink);
    piece.shape(neck, theme.ink);
    piece.shape(head, theme.ink);

    const Color gold = theme.accent(Accent::yellow);
    piece.line({0.25F, 0.89F}, {0.79F, 0.89F}, 0.06F, theme.ink);
    piece.line({0.31F, 0.795F}, {0.73F, 0.795F}, 0.03F + rim, theme.ink);
    piece.line({0.31F, 0.795F}, {0.73F, 0.795F}, 0.03F, gold);
    piece.line({0.235F, 0.375F}, {0.32F, 0.48F}, 0.014F, gold);
    piece.disc({0.385F, 0.295F}, 0.042F, theme.paper);
    piece.disc({0.375F, 0.298F}, 0.021F, theme.ink);
    piece.disc({0.18F, 0.48F}, 0.014F, theme.paper);
}

} // namespace wonderland
