#include "files/print/draw_board.hpp"

#include "files/print/pen.hpp"
#include "files/print/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace wonderland::print {
namespace {

constexpr double right_angle = std::numbers::pi / 2;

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
    BoardPainter(cairo_t* cairo, const Sheet& sheet, const PlacedBoard& board)
        : cairo_(cairo), sheet_(sheet), board_(board),
          cell_width_(board.box.width / sheet.cells.cols()),
          cell_height_(board.box.height / sheet.cells.rows()),
          line_width_(std::clamp(board.type_size / 14, 0.6, 1.6)) {}

    /// A rounded outline a little outside the cells, whatever their shape.
    void frame() const {
        for (const Cell cell : sheet_.cells.cells()) {
            for (const Cell outward : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
                if (has(cell) && !has(moved(cell, outward))) {
                    trace_side(cell, outward);
                }
            }
        }
        stroke(cairo_, ink::black, line_width_);
    }

    void rules() const {
        for (const Cell cell : sheet_.cells.cells()) {
            if (sheet_.cells[cell]) {
                trace(cairo_, box_of(cell));
            }
        }
        stroke(cairo_, ink::rule, line_width_ / 2);
    }

    /// All the shading goes under all the outlines, so a crossing hides neither capsule.
    void capsules() const {
        const auto capsules = size_capsules(sheet_.capsules);
        for (const Capsule& capsule : capsules) {
            trace_capsule(capsule);
            fill(cairo_, ink::shade);
        }
        for (const Capsule& capsule : capsules) {
            trace_capsule({{capsule.line.start}, capsule.radius});
            fill(cairo_, ink::rule);
        }
        for (const Capsule& capsule : capsules) {
            trace_capsule(capsule);
            stroke(cairo_, ink::black, line_width_ * 0.8);
        }
    }

    /// Shading, then outlines, then labels, so that no box hides another.
    void boxes() const {
        for (const SheetBox& box : sheet_.boxes) {
            trace_rounded(outline_of(box));
            fill(cairo_, ink::shade);
        }
        for (const SheetBox& box : sheet_.boxes) {
            trace_rounded(outline_of(box));
            stroke(cairo_, ink::black, line_width_ * 0.8);
        }
        for (const SheetBox& box : sheet_.boxes) {
            label(box);
        }
    }

    void cells(Font::Face face) const {
        std::map<std::string_view, Text> texts;
        for (const Cell cell : sheet_.cells.cells()) {
            if (const auto& content = sheet_.cells[cell]) {
                const Text& text =
                    texts.try_emplace(content->text, content->text, Font{face, board_.type_size})
                        .first->second;
                const Box box = box_of(cell);
                text.draw(cairo_, box.x + (box.width - text.width()) / 2,
                          box.y + box.height / 2 - text.midline(),
                          content->faint ? ink::faint : ink::black);
            }
        }
    }

private:
    [[nodiscard]] Box box_of(Cell cell) const {
        return {board_.box.x + cell.col * cell_width_, board_.box.y + cell.row * cell_height_,
                cell_width_, cell_height_};
    }

    [[nodiscard]] bool has(Cell cell) const {
        return sheet_.cells.contains(cell) && sheet_.cells[cell].has_value();
    }

    /// The frame along one side of a cell, going clockwise. It stops short where the outline
    /// turns inward, and takes the corner ahead where it turns outward.
    void trace_side(Cell cell, Cell outward) const {
        const double margin = frame_margin * board_.type_size;
        const Cell ahead{outward.col, -outward.row};
        const Cell behind{-ahead.row, -ahead.col};
        const Box box = box_of(cell);
        const auto corner = [&](Cell toward) {
            return std::pair(box.x + box.width * (1 + outward.col + toward.col) / 2,
                             box.y + box.height * (1 + outward.row + toward.row) / 2);
        };
        cairo_new_sub_path(cairo_);
        for (const Cell toward : {behind, ahead}) {
            const Cell neighbor = moved(cell, toward);
            const double cut = has(neighbor) && has(moved(neighbor, outward)) ? margin : 0;
            const auto [x, y] = corner(toward);
            cairo_line_to(cairo_, x + outward.col * margin - toward.col * cut,
                          y + outward.row * margin - toward.row * cut);
        }
        if (!has(moved(cell, ahead))) {
            const auto [x, y] = corner(ahead);
            const double facing = std::atan2(outward.row, outward.col);
            cairo_arc(cairo_, x, y, margin, facing, facing + right_angle);
        }
    }

    /// Traced in units of cells, so that it stretches with wide ones while its stroke does not.
    void trace_capsule(const Capsule& capsule) const {
        const Cell first = capsule.line.start;
        const Cell last = capsule.line.last();
        const double heading = std::atan2(last.row - first.row, last.col - first.col);
        cairo_save(cairo_);
        cairo_translate(cairo_, board_.box.x + cell_width_ / 2, board_.box.y + cell_height_ / 2);
        cairo_scale(cairo_, cell_width_, cell_height_);
        cairo_arc(cairo_, first.col, first.row, capsule.radius, heading + right_angle,
                  heading - right_angle);
        cairo_arc(cairo_, last.col, last.row, capsule.radius, heading - right_angle,
                  heading + right_angle);
        cairo_close_path(cairo_);
        cairo_restore(cairo_);
    }

    [[nodiscard]] Box outline_of(const SheetBox& box) const {
        const double inset = cell_height_ * std::lerp(0.06, 0.2, box.depth);
        const Box first = box_of(box.first);
        const Box last = box_of(box.last);
        return {first.x + inset, first.y + inset, last.x + last.width - first.x - 2 * inset,
                last.y + last.height - first.y - 2 * inset};
    }

    void trace_rounded(Box box) const {
        const double radius = cell_height_ / 8;
        const double left = box.x + radius;
        const double right = box.x + box.width - radius;
        const double top = box.y + radius;
        const double bottom = box.y + box.height - radius;
        cairo_new_sub_path(cairo_);
        cairo_arc(cairo_, right, bottom, radius, 0, right_angle);
        cairo_arc(cairo_, left, bottom, radius, right_angle, 2 * right_angle);
        cairo_arc(cairo_, left, top, radius, 2 * right_angle, 3 * right_angle);
        cairo_arc(cairo_, right, top, radius, 3 * right_angle, 4 * right_angle);
        cairo_close_path(cairo_);
    }

    void label(const SheetBox& box) const {
        const double radius = cell_height_ * 0.125;
        const double inset = radius / 2 * (1 - box.depth);
        const Box outline = outline_of(box);
        const double x = outline.x + inset + box.label_corner.col * (outline.width - 2 * inset);
        const double y = outline.y + inset + box.label_corner.row * (outline.height - 2 * inset);
        cairo_new_sub_path(cairo_);
        cairo_arc(cairo_, x, y, radius, 0, 4 * right_angle);
        fill(cairo_, ink::black);
        const Text text(box.label, Font{Font::Face::bold, radius * 1.3});
        text.draw(cairo_, x - text.width() / 2, y - text.midline(), ink::white);
    }

    cairo_t* cairo_;
    const Sheet& sheet_;
    PlacedBoard board_;
    double cell_width_;
    double cell_height_;
    double line_width_;
};

} // namespace

void draw_board(cairo_t* cairo, const Sheet& sheet, const PlacedBoard& board, Font::Face face) {
    const BoardPainter painter(cairo, sheet, board);
    painter.frame();
    if (sheet.ruled) {
        painter.rules();
    }
    painter.capsules();
    painter.boxes();
    painter.cells(face);
}

} // namespace wonderland::print
