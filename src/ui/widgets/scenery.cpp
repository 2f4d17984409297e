#include "ui/widgets/scenery.hpp"

#include "engine/base/result.hpp"
#include "engine/base/text.hpp"
#include "platform/asset.hpp"

namespace wonderland {
namespace {

using ShapeKind = SceneryShape::Kind;

constexpr int most_points = 40;

/// How a shape is written: its name, its paint, perhaps a size, and then points.
struct ShapeSyntax {
    std::string_view name;
    std::string_view numbers;
    bool has_size = false;
    Range points;
};

constexpr auto shape_syntaxes = std::to_array<ShapeSyntax>({
    {"disc", "a radius and a center", true, {1, 1}},
    {"ring", "a radius and a center", true, {1, 1}},
    {"line", "a radius and two ends", true, {2, 2}},
    {"box", "a corner radius and two corners", true, {2, 2}},
    {"curve", "a thickness and 2 to 40 points", true, {2, most_points}},
    {"oval", "a center and two radii", false, {2, 2}},
    {"polygon", "3 to 40 corners", false, {3, most_points}},
    {"ridge", "2 to 40 points", false, {2, most_points}},
});

std::vector<Point> clockwise(std::vector<Point> corners) {
    float area = 0;
    Point before = corners.back();
    for (const Point corner : corners) {
        area += before.x * corner.y - corner.x * before.y;
        before = corner;
    }
    if (area < 0) {
        std::ranges::reverse(corners);
    }
    return corners;
}

std::vector<Point> oval_corners(Point center, Point radii) {
    const int count = std::clamp(static_cast<int>(std::abs(radii.x) / 2), 14, most_points);
    std::vector<Point> corners;
    for (int index = 0; index < count; ++index) {
        const Point outward = heading(full_turn * to_float(index) / to_float(count));
        corners.push_back(center + Point{outward.x * radii.x, outward.y * radii.y});
    }
    return corners;
}

/// What a written shape is made of, in the kinds that can be drawn.
Scenery parts_of(std::string_view name, SceneryShape shape) {
    std::vector<Point>& points = shape.points;
    if (name == "ridge") {
        // The strips overlap, so that no sky shows between them.
        Scenery strips;
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Point left = points[index - 1];
            const Point right = points[index] + (points[index] - left).unit() * 2;
            strips.push_back({ShapeKind::polygon, shape.paint, 0,
                              clockwise({left, right, {right.x, 2}, {left.x, 2}})});
        }
        return strips;
    }
    if (name == "oval" || name == "polygon") {
        points = clockwise(name == "oval" ? oval_corners(points[0], points[1]) : points);
    } else if (name == "disc" || name == "line") {
        shape.kind = ShapeKind::line;
    } else if (name == "box") {
        shape.kind = ShapeKind::box;
        points = {{std::min(points[0].x, points[1].x), std::min(points[0].y, points[1].y)},
                  {std::max(points[0].x, points[1].x), std::max(points[0].y, points[1].y)}};
    } else {
        shape.kind = name == "ring" ? ShapeKind::ring : ShapeKind::curve;
    }
    return {std::move(shape)};
}

/// Files count y upward.
Point point_at(std::span<const float> numbers, std::size_t index) {
    return {numbers[index], -numbers[index + 1]};
}

Result<std::vector<float>> read_measures(std::span<const std::string_view> words) {
    std::vector<float> numbers;
    for (const std::string_view word : words) {
        const auto number = parse_within(word, {-2000, 2000});
        if (!number) {
            return failure("{} is no whole number from -2000 to 2000", quote(word));
        }
        numbers.push_back(to_float(*number));
    }
    return numbers;
}

Result<Scenery> read_shape(std::span<const std::string_view> words) {
    const auto syntax = std::ranges::find(shape_syntaxes, words[0], &ShapeSyntax::name);
    if (syntax == shape_syntaxes.end()) {
        return failure("{} is no shape: choose {}", quote(words[0]),
                       list_choices(map_to_vector(shape_syntaxes, &ShapeSyntax::name)));
    }
    const auto paint = std::ranges::find(scenery_paint_names, words.size() > 1 ? words[1] : "");
    if (paint == scenery_paint_names.end()) {
        return failure("a paint comes next: choose {}", list_choices(scenery_paint_names));
    }
    const auto numbers = read_measures(words.subspan(2));
    if (!numbers) {
        return failure("{}", numbers.error());
    }
    const int first = syntax->has_size ? 1 : 0;
    const int coordinates = count_of(*numbers) - first;
    if (coordinates % 2 != 0 || !syntax->points.contains(coordinates / 2)) {
        return failure("'{}' takes {}", syntax->name, syntax->numbers);
    }
    SceneryShape shape{.paint = static_cast<SceneryPaint>(paint - scenery_paint_names.begin()),
                       .size = syntax->has_size ? numbers->front() : 0};
    for (std::size_t index = first; index < numbers->size(); index += 2) {
        shape.points.push_back(point_at(*numbers, index));
    }
    return parts_of(syntax->name, std::move(shape));
}

/// A shape, with the copies that "along N X Y" or "around N X Y" after it asks for.
Result<Scenery> read_repeated_shape(std::span<const std::string_view> words) {
    constexpr std::size_t ending = 4;
    const std::string_view way = words.size() > ending ? words[words.size() - ending] : "";
    if (way != "along" && way != "around") {
        return read_shape(words);
    }
    const auto original = read_shape(words.first(words.size() - ending));
    const auto numbers = read_measures(words.last(ending - 1));
    if (!original || !numbers) {
        return failure("{}", original ? numbers.error() : original.error());
    }
    const float count = numbers->front();
    const Point by = point_at(*numbers, 1);
    Scenery copies;
    for (int copy = 0; to_float(copy) < count; ++copy) {
        const Point turn = heading(full_turn * to_float(copy) / count);
        for (SceneryShape shape : *original) {
            for (Point& point : shape.points) {
                point = way == "along"
                            ? point + by * to_float(copy)
                            : by + (point - by) * turn.x + (point - by).turned() * turn.y;
            }
            copies.push_back(std::move(shape));
        }
    }
    return copies;
}

} // namespace

Scenery read_scenery(Settings& settings, std::string_view key) {
    Scenery scenery;
    for (const Snippet& line : block_lines(settings, key)) {
        if (auto shapes = read_repeated_shape(split(line.text, " "))) {
            std::ranges::move(*shapes, std::back_inserter(scenery));
        } else {
            settings.diagnostics().error(line.at, "{}", shapes.error());
        }
    }
    return scenery;
}

void draw_scenery(Canvas& canvas, const Scenery& scenery, Point origin,
                  const SceneryColors& colors) {
    std::array<Point, most_points> room;
    for (const SceneryShape& shape : scenery) {
        const auto points = std::span(room).first(shape.points.size());
        std::ranges::transform(shape.points, points.begin(),
                               [&](Point point) { return origin + point; });
        const Point first = points.front();
        const Point last = points.back();
        const Color color = colors[static_cast<std::size_t>(shape.paint)];
        switch (shape.kind) {
        case ShapeKind::polygon:
            canvas.polygon(points, color);
            break;
        case ShapeKind::box:
            canvas.box({first.x, first.y, last.x - first.x, last.y - first.y}, shape.size, color);
            break;
        case ShapeKind::line:
            canvas.capsule(first, last, shape.size, color);
            break;
        case ShapeKind::ring:
            canvas.ring(first, shape.size, stroke::bold, color);
            break;
        case ShapeKind::curve:
            canvas.curve(points, shape.size, color);
            break;
        }
    }
}

} // namespace wonderland
