#include "files/print/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace wonderland::print {
namespace {

/// With the middle of its first line at the point.
void write_centered(Surface& surface, const Text& text, double x, double y, double gray) {
    const TextSize size = surface.measure(text);
    surface.write(text, x - size.width / 2, y - size.midline, gray);
}

Cell moved(Cell cell, Cell offset) {
    return {cell.row + offset.row, cell.col + offset.col};
}

struct Capsule {
    Line line;
    double radius = 0; ///< In cells.
};

/// A capsule that runs along a shorter one is wider than it, so that both outlines show.
std::vector<Capsule> size_capsules(std::vector<Line> lines) {
    constexpr double narrowest = 0.37;
    constexpr double widening = 0.08;
    constexpr int most_widenings = 2;

    std::ranges::stable_sort(lines, {}, &Line::length);
    std::map<std::pair<Cell, Cell>, int> layers_between;
    std::vector<Capsule> capsules;
    for (const Line line : lines) {
        int layer = 0;
        for (int index = 1; index < line.length; ++index) {
            const Cell from = line.at(index - 1);
            const Cell to = line.at(index);
            layer = std::max(layer, layers_between[std::minmax(from, to)]++);
        }
        capsules.push_back({line, narrowest + widening * std::min(layer, most_widenings)});
    }
    return capsules;
}

class BoardPainter {
public:
    BoardPainter(Surface& surface, const Sheet& sheet, const PlacedBoard& board)
        : surface_(surface), sheet_(sheet), board_(board),
          cell_width_(board.box.width / sheet.cells.cols()),
          cell_height_(board.box.height / sheet.cells.rows()),
          line_width_(std::clamp(board.type_size / 14, 0.6,
                                 board.text_size + 1 < board.type_size ? 2.2 : 1.6)) {}

    void draw(const Style& style) const {
        draw_lines();
        draw_capsules();
        draw_boxes();
        draw_parts();
        draw_signs();
        // The cells' own text makes way for labels and outlines.
        const bool has_labels = std::ranges::any_of(
            sheet_.cells, [](const auto& cell) { return cell && !cell->corner.empty(); });
        const bool is_crowded = has_labels || !sheet_.boxes.empty();
        const Font font{
            style.cell_face,
            is_crowded ? std::min(board_.text_size,
                                  std::max(std::round(board_.type_size * 0.8), style.smallest_cell))
                       : board_.text_size};
        for (const Cell cell : sheet_.cells.cells()) {
            if (const auto& content = sheet_.cells[cell]) {
                const Box box = box_of(cell);
                write_centered(surface_, {content->text, font}, box.x + box.width / 2,
                               box.y + box.height * (has_labels ? 0.6 : 0.5),
                               content->faint ? ink::faint : ink::black);
                draw_corner(content->corner, box);
            }
        }
    }

private:
    /// A rounded frame a little outside the cells, whatever their shape, and any inner lines.
    void draw_lines() const {
        std::vector<Path> frame;
        std::vector<Path> rules;
        for (const Cell cell : sheet_.cells.cells()) {
            for (const Cell outward : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
                if (has(cell) && !has(moved(cell, outward))) {
                    frame.push_back(frame_side(cell, outward));
                }
            }
            if (has(cell) && sheet_.ruled) {
                rules.push_back(rectangle(box_of(cell)));
            }
        }
        surface_.stroke(frame, ink::black, line_width_);
        surface_.stroke(rules, ink::rule, line_width_ / 2);
    }

    /// All the shading goes under all the outlines, so a crossing hides neither capsule.
    void draw_capsules() const {
        const auto capsules = size_capsules(sheet_.capsules);
        for (const Capsule& capsule : capsules) {
            surface_.fill(path_of(capsule), ink::shade);
        }
        for (const Capsule& capsule : capsules) {
            if (capsule.line.length > 1) {
                surface_.fill(path_of({{capsule.line.start}, capsule.radius}), ink::rule);
            }
        }
        for (const Capsule& capsule : capsules) {
            surface_.stroke({path_of(capsule)}, ink::black, line_width_ * 0.8);
        }
    }

    /// Shading would run boxes together. Those that lie along each other differ in their lines
    /// instead, and the labels go on top of them all.
    void draw_boxes() const {
        struct Pen {
            double gray;
            double weight;
        };
        constexpr std::array<Pen, 3> pens{{{ink::black, 1.3}, {0.62, 2.2}, {ink::black, 0.55}}};
        std::set<double> depths;
        for (const SheetBox& box : sheet_.boxes) {
            depths.insert(box.depth);
        }
        // Gray goes under black.
        for (const int turn : {1, 0, 2}) {
            for (const SheetBox& box : sheet_.boxes) {
                if (std::distance(depths.begin(), depths.find(box.depth)) % std::ssize(pens) ==
                    turn) {
                    surface_.stroke({rectangle(outline_of(box), cell_height_ / 6)}, pens[turn].gray,
                                    line_width_ * pens[turn].weight);
                }
            }
        }
        const double radius = std::max(cell_height_ / 8, 4.0);
        for (const SheetBox& box : sheet_.boxes) {
            const double inset = radius / 2 * (1 - box.depth);
            const Box outline = outline_of(box);
            const double x = outline.x + inset + box.label_corner.col * (outline.width - 2 * inset);
            const double y =
                outline.y + inset + box.label_corner.row * (outline.height - 2 * inset);
            surface_.fill({{{x, y, radius, 0, 4 * right_angle}}}, ink::black);
            write_centered(surface_, {box.label, {Font::Face::bold, std::round(radius * 1.4)}}, x,
                           y, ink::white);
        }
    }

    void draw_parts() const {
        const Grid<int>& parts = sheet_.parts;
        std::vector<Path> borders;
        for (const Cell cell : parts.cells()) {
            const Box box = box_of(cell);
            for (const Cell way : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
                const Cell next = moved(cell, way);
                if (!parts.contains(next) || (cell < next && parts[next] != parts[cell])) {
                    const double x = box.x + box.width * (1 + way.col) / 2;
                    const double y = box.y + box.height * (1 + way.row) / 2;
                    const double across = way.row * box.width / 2;
                    const double down = way.col * box.height / 2;
                    borders.push_back({{{x - across, y - down}, {x + across, y + down}}, false});
                }
            }
        }
        if (!borders.empty()) {
            surface_.stroke(borders, ink::black, line_width_ * 1.5);
        }
    }

    void draw_signs() const {
        const double reach = cell_height_ / 10;
        for (const auto [lesser, greater] : sheet_.signs) {
            const Box box = box_of(lesser);
            const int across = greater.col - lesser.col;
            const int down = greater.row - lesser.row;
            const double x = box.x + box.width * (1 + across) / 2;
            const double y = box.y + box.height * (1 + down) / 2;
            const auto point = [&](double along, double aside) {
                return Arc{x + reach * (along * across + aside * down),
                           y + reach * (along * down + aside * across)};
            };
            surface_.fill({{{x, y, reach * 1.7, 0, 4 * right_angle}}}, ink::white);
            surface_.stroke({{{point(0.7, -1), point(-0.7, 0), point(0.7, 1)}, false}}, ink::black,
                            line_width_);
        }
    }

    /// Clear of any bold line around its cell.
    void draw_corner(const std::string& text, Box box) const {
        if (!text.empty()) {
            const Font font{
                Font::Face::bold,
                std::round(std::min(board_.text_size * 0.45, board_.type_size * 0.36) * 2) / 2};
            const double inset = line_width_ * 0.75 + box.height / 14;
            surface_.write({text, font}, box.x + inset,
                           box.y + inset + font.size * 0.36 -
                               surface_.measure({text, font}).midline,
                           ink::black);
        }
    }

    [[nodiscard]] Box box_of(Cell cell) const {
        return {board_.box.x + cell.col * cell_width_, board_.box.y + cell.row * cell_height_,
                cell_width_, cell_height_};
    }

    [[nodiscard]] bool has(Cell cell) const {
        return sheet_.cells.contains(cell) && sheet_.cells[cell].has_value();
    }

    /// The frame along one side of a cell, going clockwise. It stops short where the outline
    /// turns inward, and takes the corner ahead where it turns outward.
    [[nodiscard]] Path frame_side(Cell cell, Cell outward) const {
        const double margin = frame_margin * board_.type_size;
        const Cell ahead{outward.col, -outward.row};
        const Cell behind{-ahead.row, -ahead.col};
        const Box box = box_of(cell);
        const auto corner = [&](Cell toward) {
            return std::pair(box.x + box.width * (1 + outward.col + toward.col) / 2,
                             box.y + box.height * (1 + outward.row + toward.row) / 2);
        };
        Path side{.is_closed = false};
        for (const Cell toward : {behind, ahead}) {
            const Cell neighbor = moved(cell, toward);
            const double cut = has(neighbor) && has(moved(neighbor, outward)) ? margin : 0;
            const auto [x, y] = corner(toward);
            side.arcs.push_back({x + outward.col * margin - toward.col * cut,
                                 y + outward.row * margin - toward.row * cut});
        }
        if (!has(moved(cell, ahead))) {
            const auto [x, y] = corner(ahead);
            const double facing = std::atan2(outward.row, outward.col);
            side.arcs.push_back({x, y, margin, facing, facing + right_angle});
        }
        return side;
    }

    /// Its ends stretch with wide cells.
    [[nodiscard]] Path path_of(const Capsule& capsule) const {
        const auto end = [&](Cell cell, double from, double to) {
            const Box box = box_of(cell);
            return Arc{box.x + box.width / 2,
                       box.y + box.height / 2,
                       capsule.radius * box.height,
                       from,
                       to,
                       box.width / box.height};
        };
        const Cell first = capsule.line.start;
        const Cell last = capsule.line.last();
        const double heading = std::atan2(last.row - first.row, last.col - first.col);
        return {{end(first, heading + right_angle, heading - right_angle),
                 end(last, heading - right_angle, heading + right_angle)}};
    }

    [[nodiscard]] Box outline_of(const SheetBox& box) const {
        const double inset = cell_height_ * std::lerp(0.06, 0.2, box.depth);
        const Box first = box_of(box.first);
        const Box last = box_of(box.last);
        return {first.x + inset, first.y + inset, last.x + last.width - first.x - 2 * inset,
                last.y + last.height - first.y - 2 * inset};
    }

    Surface& surface_;
    const Sheet& sheet_;
    PlacedBoard board_;
    double cell_width_;
    double cell_height_;
    double line_width_;
};

} // namespace

void draw_board(Surface& surface, const Sheet& sheet, const PlacedBoard& board,
                const Style& style) {
    BoardPainter(surface, sheet, board).draw(style);
}

} // namespace wonderland::print
