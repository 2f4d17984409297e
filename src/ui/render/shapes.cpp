#include "ui/render/shapes.hpp"

#include "engine/base/range.hpp"
#include "ui/render/motion.hpp"

#include <array>

namespace wonderland::shapes {
namespace {

constexpr float half_pixel = 0.5F;
constexpr int none = -1; ///< As the index of a vertex.
/// A fill of no more opacity than this shows no steps at its edge, and needs no fringe.
constexpr int faint = 48;

/// Cheaper than `Point::unit`, which guards against overflow.
Point direction(Point from, Point to, Point otherwise = {}) {
    const Point step = to - from;
    const float length = std::sqrt(step.x * step.x + step.y * step.y);
    return length > 0.01F ? step * (1 / length) : otherwise;
}

/// The points of arcs of one radius and sweep.
class Arc {
public:
    Arc(float radius, int quarters) {
        const float sweep = to_float(quarters) * full_turn / 4;
        // Enough chords to stay within a third of a pixel of the circle.
        const float needed = std::sqrt(std::max(radius, 0.0F)) * sweep * 0.61F;
        chords_ = static_cast<int>(
            std::max(to_float(quarters + 1), std::min(1000.0F, std::ceil(needed))));
        step_ = heading(sweep / to_float(chords_));
    }

    /// Calls `visit(outward)` with the direction of each point from the center, clockwise.
    void walk(Point first, Point last, const auto& visit) const {
        Point outward = first;
        for (int chord = 0; chord < chords_; ++chord) {
            visit(outward);
            outward = outward * step_.x + outward.turned() * step_.y;
        }
        visit(last); // Exactly, so that no crack opens beside what follows.
    }

private:
    int chords_ = 0;
    Point step_;
};

/// A filled shape's edge, one point after another, each joined to a hub inside the shape.
class Rim {
public:
    Rim(DrawList& list, Color color) : list_(list), color_(color), clear_(color.faded(0)) {}

    /// `outward` is the step that moves the edge by one pixel. Gives the inner vertex.
    int add(std::optional<int> hub, Point at, Point outward) {
        const int inner =
            list_.add_vertex(at - outward * (color_.a > faint ? half_pixel : 0), color_);
        list_.add_vertex(at + outward * half_pixel, clear_);
        if (last_ != none) {
            join(hub, inner);
        }
        last_ = inner;
        first_ = first_ != none ? first_ : inner;
        return inner;
    }
    void close(std::optional<int> hub) { join(hub, first_); }

private:
    void join(std::optional<int> hub, int next) {
        if (hub) {
            list_.add_triangle(*hub, last_, next);
        }
        if (color_.a > faint) {
            list_.add_quad(last_, last_ + 1, next + 1, next);
        }
    }

    DrawList& list_;
    Color color_;
    Color clear_;
    int first_ = none;
    int last_ = none;
};

/// A line, one point after another.
class Pen {
public:
    Pen(DrawList& list, float thickness, Color color)
        : list_(list), core_(std::max(thickness / 2 - half_pixel, 0.0F)), color_(color),
          clear_(color.faded(0)) {}

    void add(Point at, Point outward) {
        const int next = list_.add_vertex(at - outward * (core_ + 1), clear_);
        list_.add_vertex(at - outward * core_, color_);
        list_.add_vertex(at + outward * core_, color_);
        list_.add_vertex(at + outward * (core_ + 1), clear_);
        if (last_ != none) {
            join(next);
        }
        last_ = next;
        first_ = first_ != none ? first_ : next;
    }
    void close() { join(first_); }
    /// The next point starts another line.
    void lift() { last_ = none; }

private:
    void join(int next) {
        // A hairline is its two fringes alone.
        for (int band = 0; band < 3; band += core_ > 0 ? 1 : 2) {
            list_.add_quad(last_ + band, last_ + band + 1, next + band + 1, next + band);
        }
    }

    DrawList& list_;
    float core_;
    Color color_;
    Color clear_;
    int first_ = none;
    int last_ = none;
};

struct Box {
    Rect edges;
    float bend = 0;

    Box(Rect rect, float radius)
        : edges{std::round(rect.x), std::round(rect.y),
                std::round(rect.right()) - std::round(rect.x),
                std::round(rect.bottom()) - std::round(rect.y)},
          bend(std::floor(std::max(std::min({radius, edges.w / 2, edges.h / 2}), 0.0F))) {}

    [[nodiscard]] bool is_empty() const { return edges.w <= 0 || edges.h <= 0; }

    /// Calls `visit(center, first outward)` for the arc at each corner, clockwise.
    void for_each_corner(const auto& visit) const {
        const Rect centers = edges.inset(bend);
        visit(centers.at(1, 1), Point{1, 0});
        visit(centers.at(0, 1), Point{0, 1});
        visit(centers.at(0, 0), Point{-1, 0});
        visit(centers.at(1, 0), Point{0, -1});
    }
};

/// The step from a point of a path that moves both of its edges one pixel outward.
Point normal_at(std::span<const Point> path, int index, bool is_closed) {
    const int last = count_of(path) - 1;
    Point before = direction(path[index > 0 ? index - 1 : last], path[index]);
    Point after = direction(path[index], path[index < last ? index + 1 : 0]);
    before = !is_closed && index == 0 ? after : before;
    after = !is_closed && index == last ? before : after;
    const Point middle = (before + after).turned() * -0.5F;
    constexpr float sharpest = 0.2F;
    return middle * (1 / std::max(middle.x * middle.x + middle.y * middle.y, sharpest));
}

} // namespace

void fill_box(DrawList& list, Rect rect, float radius, Color color, bool has_round_top) {
    const Box box(rect, radius);
    if (box.is_empty()) {
        return;
    }
    Rect middle = box.edges;
    if (box.bend > 0) {
        const Arc arc(box.bend, 1);
        box.for_each_corner([&](Point center, Point first) {
            if (!has_round_top && first.x + first.y < 0) {
                return;
            }
            const int hub = list.add_vertex(center, color);
            Rim rim(list, color);
            arc.walk(first, first.turned(),
                     [&](Point outward) { rim.add(hub, center + outward * box.bend, outward); });
        });
        list.add_rect(middle.cut_bottom(box.bend).inset(box.bend, 0), color, color);
        if (has_round_top) {
            list.add_rect(middle.cut_top(box.bend).inset(box.bend, 0), color, color);
        }
        list.end_piece();
    }
    list.add_rect(middle, color, color);
    list.end_piece();
}

void stroke_box(DrawList& list, Rect rect, float radius, float thickness, Color color) {
    const Box box(rect, radius);
    if (box.is_empty()) {
        return;
    }
    const Arc arc(box.bend, 1);
    Pen pen(list, thickness, color);
    // A thin line on a pixel's edge covers the two pixels beside it alike, so a side is a
    // rectangle.
    const bool has_plain_sides = thickness <= 2 && box.bend > 0;
    box.for_each_corner([&](Point center, Point first) {
        if (box.bend > 0) {
            arc.walk(first, first.turned(),
                     [&](Point outward) { pen.add(center + outward * box.bend, outward); });
        } else {
            pen.add(center, first + first.turned());
        }
        if (has_plain_sides) {
            pen.lift();
            list.end_piece();
        }
    });
    if (has_plain_sides) {
        const Color shade = color.faded(std::max(thickness, 1.0F) / 2);
        Rect across = box.edges.inset(box.bend, -1);
        Rect down = box.edges.inset(-1, box.bend);
        for (const Rect side :
             {across.cut_top(2), across.cut_bottom(2), down.cut_left(2), down.cut_right(2)}) {
            list.add_rect(side, shade, shade);
        }
    } else {
        pen.close();
    }
    list.end_piece();
}

void fill_capsule(DrawList& list, Point from, Point to, float radius, Color color) {
    if (!(radius > 0)) {
        return;
    }
    const Point side = direction(from, to, {1, 0}).turned();
    const Arc arc(radius, 2);
    Rim rim(list, color);
    // Each end is a fan, and a strip joins them through both hubs, so that they meet exactly.
    struct End {
        int hub = 0;
        std::optional<int> first;
        int last = 0;
    };
    const auto add_end = [&](Point center, Point first) {
        End end{list.add_vertex(center, color)};
        arc.walk(first, first * -1, [&](Point outward) {
            end.last = rim.add(end.first ? std::optional(end.hub) : std::nullopt,
                               center + outward * radius, outward);
            end.first = end.first.value_or(end.last);
        });
        return end;
    };
    const End head = add_end(to, side * -1);
    const End tail = add_end(from, side);
    if (from != to) {
        rim.close(std::nullopt);
        list.add_quad(head.hub, head.last, *tail.first, tail.hub);
        list.add_quad(tail.hub, tail.last, *head.first, head.hub);
    }
    list.end_piece();
}

void stroke_capsule(DrawList& list, Point from, Point to, float radius, float thickness,
                    Color color) {
    if (!(radius > 0)) {
        return;
    }
    const Point side = direction(from, to, {1, 0}).turned();
    const Arc arc(radius, 2);
    Pen pen(list, thickness, color);
    arc.walk(side * -1, side, [&](Point outward) { pen.add(to + outward * radius, outward); });
    arc.walk(side, side * -1, [&](Point outward) { pen.add(from + outward * radius, outward); });
    pen.close();
    list.end_piece();
}

void fill_polygon(DrawList& list, std::span<const Point> corners, Color color) {
    if (corners.size() < 3) {
        return;
    }
    Point middle;
    for (const Point corner : corners) {
        middle = middle + corner * (1 / to_float(corners.size()));
    }
    const int hub = list.add_vertex(middle, color);
    Rim rim(list, color);
    for (int index = 0; index < count_of(corners); ++index) {
        rim.add(hub, corners[index], normal_at(corners, index, true));
    }
    rim.close(hub);
    list.end_piece();
}

void stroke_curve(DrawList& list, std::span<const Point> points, float thickness, Color color) {
    Pen pen(list, thickness, color);
    for (int index = 0; index < count_of(points); ++index) {
        pen.add(points[index], normal_at(points, index, false));
    }
    list.end_piece();
}

} // namespace wonderland::shapes
