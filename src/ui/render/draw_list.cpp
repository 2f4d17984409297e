#include "ui/render/draw_list.hpp"

#include "engine/base/range.hpp"

namespace wonderland {
namespace {

/// Room for all but the most crowded boards, so that a burst of confetti needn't make more.
constexpr std::size_t usual_vertices = 1U << 16U;
constexpr std::size_t largest_batch = 1U << 13U;
/// A software rasterizer skips what lies under an unblended triangle, in tiles of this size.
constexpr int least_opaque_side = 64;

std::uint64_t hash_of(std::span<const SDL_Vertex> vertices) {
    std::uint64_t hash = 0;
    for (const SDL_Vertex& vertex : vertices) {
        hash = stir(hash, std::bit_cast<std::uint64_t>(vertex.position) +
                              std::bit_cast<std::uint32_t>(vertex.color) * 0xc2b2ae3d27d4eb4fU +
                              std::bit_cast<std::uint64_t>(vertex.tex_coord) * 0x165667b19e3779f9U);
    }
    return hash;
}

SDL_Rect bounds_of(std::span<const SDL_Vertex> vertices) {
    SDL_FPoint least = vertices.front().position;
    SDL_FPoint most = least;
    for (const SDL_Vertex& vertex : vertices) {
        least = {std::min(least.x, vertex.position.x), std::min(least.y, vertex.position.y)};
        most = {std::max(most.x, vertex.position.x), std::max(most.y, vertex.position.y)};
    }
    // This also makes a number of what is none.
    const auto whole = [](float pixels) {
        constexpr float farthest = 1e6F;
        return static_cast<int>(std::max(-farthest, std::min(farthest, pixels)));
    };
    const SDL_Point corner{whole(least.x) - 1, whole(least.y) - 1};
    return {corner.x, corner.y, whole(most.x) + 2 - corner.x, whole(most.y) + 2 - corner.y};
}

bool covers(const SDL_Rect& over, const SDL_Rect& box) {
    return box.x >= over.x && box.y >= over.y && box.x + box.w <= over.x + over.w &&
           box.y + box.h <= over.y + over.h;
}

bool can_share_a_call(const DrawList::Piece& one, const DrawList::Piece& other) {
    return one.texture == other.texture && one.is_opaque == other.is_opaque &&
           (one.clip && other.clip ? SDL_RectEquals(&*one.clip, &*other.clip) == SDL_TRUE
                                   : !one.clip && !other.clip);
}

} // namespace

DrawList::DrawList() {
    vertices_.reserve(usual_vertices);
    indices_.reserve(4 * usual_vertices);
    pieces_.reserve(usual_vertices / 4);
    batch_.reserve(largest_batch);
}

void DrawList::clear() {
    vertices_.clear();
    indices_.clear();
    pieces_.clear();
    open_vertex_ = 0;
    clip_.reset();
    shift_ = 0;
}

void DrawList::set_clip(std::optional<SDL_Rect> clip) {
    clip_ = clip;
    if (clip_) {
        clip_->x += shift_;
    }
}

void DrawList::add_rect(Rect rect, Color top, Color bottom, Rect source) {
    const int first = add_vertex(rect.at(0, 0), top, source.at(0, 0));
    add_vertex(rect.at(1, 0), top, source.at(1, 0));
    add_vertex(rect.at(1, 1), bottom, source.at(1, 1));
    add_vertex(rect.at(0, 1), bottom, source.at(0, 1));
    add_quad(first, first + 1, first + 2, first + 3);
}

void DrawList::end_piece(SDL_Texture* texture) {
    const auto vertices = std::span(vertices_).subspan(open_vertex_);
    open_vertex_ = vertices_.size();
    Piece piece{.texture = texture,
                .clip = clip_,
                .first_index = pieces_.empty() ? 0 : pieces_.back().end_index,
                .end_index = count_of(indices_)};
    if (piece.first_index == piece.end_index) {
        return;
    }
    piece.bounds = bounds_of(vertices);
    piece.hash = stir(hash_of(vertices), std::hash<SDL_Texture*>{}(texture));
    if (const SDL_Rect whole = piece.bounds; clip_) {
        if (SDL_IntersectRect(&whole, &*clip_, &piece.bounds) == SDL_FALSE) {
            indices_.resize(piece.first_index);
            return;
        }
        for (const int edge : {piece.bounds.x, piece.bounds.y, piece.bounds.w, piece.bounds.h}) {
            piece.hash = stir(piece.hash, edge);
        }
    }
    piece.is_opaque = texture == nullptr &&
                      std::min(piece.bounds.w, piece.bounds.h) >= least_opaque_side &&
                      std::ranges::all_of(vertices, [](const SDL_Vertex& vertex) {
                          return vertex.color.a == SDL_ALPHA_OPAQUE;
                      });
    if (piece.is_opaque && vertices.size() == 4) {
        const SDL_Rect inside{piece.bounds.x + 2, piece.bounds.y + 2, piece.bounds.w - 4,
                              piece.bounds.h - 4};
        std::erase_if(pieces_, [&](const Piece& under) { return covers(inside, under.bounds); });
    }
    pieces_.push_back(piece);
}

void DrawList::render(SDL_Renderer* renderer, const SDL_Rect& area) const {
    const Piece* batched = nullptr;
    for (const Piece& piece : pieces_) {
        if (const SDL_Rect& box = piece.bounds;
            box.x >= area.x + area.w || box.x + box.w <= area.x || box.y >= area.y + area.h ||
            box.y + box.h <= area.y) {
            continue;
        }
        const std::size_t size = piece.end_index - piece.first_index;
        if (batched != nullptr &&
            (!can_share_a_call(*batched, piece) || batch_.size() + size > largest_batch)) {
            render_batch(renderer, *batched, area);
        }
        batched = &piece;
        for (const int index : std::span(indices_).subspan(piece.first_index, size)) {
            batch_.push_back(vertices_[index]);
        }
    }
    if (batched != nullptr) {
        render_batch(renderer, *batched, area);
    }
}

void DrawList::render_batch(SDL_Renderer* renderer, const Piece& like, const SDL_Rect& area) const {
    SDL_Rect clip = area;
    if (!like.clip || SDL_IntersectRect(&area, &*like.clip, &clip) == SDL_TRUE) {
        SDL_RenderSetClipRect(renderer, &clip);
        // With a texture, it is the texture's mode that counts.
        SDL_SetRenderDrawBlendMode(renderer,
                                   like.is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_RenderGeometry(renderer, like.texture, batch_.data(), count_of(batch_), nullptr, 0);
    }
    batch_.clear();
}

} // namespace wonderland
