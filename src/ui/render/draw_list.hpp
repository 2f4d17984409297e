#pragma once

#include "platform/geometry.hpp"
#include "platform/sdl.hpp"
#include "ui/render/theme.hpp"

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wonderland {

/// Adds a value to a hash. It is quick, and no defense against chosen values.
[[nodiscard]] constexpr std::uint64_t stir(std::uint64_t hash, std::uint64_t value) {
    return std::rotl((hash ^ value) * 0x9e3779b97f4a7c15U, 29);
}

/// A frame's triangles, in pixels and in the order of drawing. They are grouped in pieces, such as
/// a character or an outline, by which one frame is compared with the last.
///
/// It keeps its memory when cleared, so a frame no fuller than an earlier one allocates nothing.
class DrawList {
public:
    struct Piece {
        SDL_Texture* texture = nullptr;
        std::optional<SDL_Rect> clip;
        SDL_Rect bounds{};      ///< Within the clip.
        bool is_opaque = false; ///< Large and solid, so that it is worth drawing without blending.
        int first_index = 0;
        int end_index = 0;
        std::uint64_t hash = 0; ///< Differs if it would look different.
    };

    DrawList();
    void clear();

    /// Cuts what follows to the box, or with none, stops cutting.
    void set_clip(std::optional<SDL_Rect> clip);
    /// Moves what follows, and later clips, this far to the right.
    void set_shift(int pixels) { shift_ = pixels; }

    /// Gives the vertex's index. `source` is in a texture, from 0 to 1.
    int add_vertex(Point at, Color color, Point source = {}) {
        SDL_Vertex& vertex = vertices_.emplace_back();
        vertex.position = {at.x + to_float(shift_), at.y};
        vertex.color = std::bit_cast<SDL_Color>(color);
        vertex.tex_coord = {source.x, source.y};
        return static_cast<int>(vertices_.size()) - 1;
    }
    void add_triangle(int a, int b, int c) {
        indices_.push_back(a);
        indices_.push_back(b);
        indices_.push_back(c);
    }
    void add_quad(int a, int b, int c, int d) {
        add_triangle(a, b, c);
        add_triangle(a, c, d);
    }
    void add_rect(Rect rect, Color top, Color bottom, Rect source = {});
    /// Makes a piece of all that was added since the last. A solid rectangle removes those it
    /// hides.
    void end_piece(SDL_Texture* texture = nullptr);

    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

    /// Draws as much of it as lies in `area`.
    void render(SDL_Renderer* renderer, const SDL_Rect& area) const;

private:
    void render_batch(SDL_Renderer* renderer, const Piece& like, const SDL_Rect& area) const;

    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<Piece> pieces_;
    std::size_t open_vertex_ = 0; ///< The first that is in no piece yet.
    std::optional<SDL_Rect> clip_;
    int shift_ = 0;
    mutable std::vector<SDL_Vertex> batch_;
};

} // namespace wonderland
