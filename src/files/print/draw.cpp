#include "files/print/draw.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace wonderland::print {
namespace {

constexpr double right_angle = std::numbers::pi / 2;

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
                                 board.text_size < board.type_size ? 2.2 : 1.6)) {}

    void draw(Font::Face face) const {
        draw_lines();
        draw_capsules();
        draw_boxes();
        draw_parts();
        draw_signs();
        for (const Cell cell : sheet_.cells.cells()) {
            if (const auto& content = sheet_.cells[cell]) {
                const Box box = box_of(cell);
                write_centered(surface_, {content->text, {face, board_.text_size}},
                               box.x + box.width / 2, box.y + box.height / 2,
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
            surface_.fill(path_of({{capsule.line.start}, capsule.radius}), ink::rule);
        }
        for (const Capsule& capsule : capsules) {
            surface_.stroke({path_of(capsule)}, ink::black, line_width_ * 0.8);
        }
    }

    /// Shading, then outlines, then labels, so that no box hides another.
    void draw_boxes() const {
        const double radius = cell_height_ / 8;
        for (const SheetBox& box : sheet_.boxes) {
            surface_.fill(rectangle(outline_of(box), radius), ink::shade);
        }
        for (const SheetBox& box : sheet_.boxes) {
            surface_.stroke({rectangle(outline_of(box), radius)}, ink::black, line_width_ * 0.8);
        }
        for (const SheetBox& box : sheet_.boxes) {
            const double inset = radius / 2 * (1 - box.depth);
            const Box outline = outline_of(box);
            const double x = outline.x + inset + box.label_corner.col * (outline.width - 2 * inset);
            const double y =
                outline.y + inset + box.label_corner.row * (outline.height - 2 * inset);
            surface_.fill({{{x, y, radius, 0, 4 * right_angle}}}, ink::black);
            write_centered(surface_, {box.label, {Font::Face::bold, radius * 1.3}}, x, y,
                           ink::white);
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

    void draw_corner(const std::string& text, Box box) const {
        if (!text.empty()) {
            surface_.write(
                {text,
                 {Font::Face::bold,
                  board_.text_size * (board_.text_size < board_.type_size ? 0.45 : 0.36)}},
                box.x + box.width / 16, box.y + box.height / 40, ink::black);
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

void draw_item(Surface& surface, const SheetItem& item, Box box, const Style& style) {
    const Text text{item.text, style.item, box.width - style.extra_width(item.kind)};
    if (item.kind == SheetItem::Kind::plain) {
        surface.write(text, box.x, box.y, ink::black);
        return;
    }
    surface.write(text, box.x + style.tick_width(), box.y, ink::black);
    const TextSize size = surface.measure(text);
    const double side = style.item.size * 0.75;
    std::vector paths{rectangle({box.x, box.y + size.midline - side / 2, side, side})};
    if (item.kind == SheetItem::Kind::to_answer) {
        const double length = style.blank_width() - style.item.size / 2;
        paths.push_back(horizontal_line(box.x + box.width - length, box.y + size.height, length));
    }
    surface.stroke(paths, ink::quiet, hairline);
}

void draw_name_lines(Surface& surface, const Heading& heading, const Style& style, Box area) {
    const double middle = area.y + style.caption_height() + style.item.size * 1.3;
    const auto draw_line = [&](std::string_view label, std::string_view entry, double x,
                               double end) {
        const TextSize size = surface.measure({label, style.note});
        surface.write({label, style.note}, x, middle - size.midline, ink::black);
        x += size.width + style.gap() / 3;
        surface.stroke({horizontal_line(x, middle + style.item.size * 0.7, end - x)}, ink::quiet,
                       hairline);
        Text text{entry, style.item};
        text.font.size *= std::clamp((end - x) / (surface.measure(text).width + 2), 0.6, 1.0);
        text = {entry, text.font, end - x, Text::Fit::shorten};
        surface.write(text, x, middle - surface.measure(text).midline, ink::black);
    };
    const double date_x = area.x + area.width * 0.68;
    draw_line(heading.words->say("name"), heading.pupil, area.x, date_x - style.gap());
    draw_line(heading.words->say("date"), "", date_x, area.x + area.width);
}

/// The cover's picture: a striped, scalloped awning.
void draw_awning(Surface& surface, Box box) {
    constexpr int stripes = 9;
    const double width = box.width / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double left = box.x + stripe * width;
        const Arc scallop{left + width / 2, box.y + box.height - width / 2, width / 2, 0,
                          2 * right_angle};
        const Path path{{{left, box.y}, {left + width, box.y}, scallop}};
        surface.fill(path, stripe % 2 == 0 ? ink::rule : ink::white);
        surface.stroke({path}, ink::black, 3 * hairline);
    }
}

} // namespace

Path horizontal_line(double x, double y, double length) {
    return {{{x, y}, {x + length, y}}, false};
}

Path rectangle(Box box, double radius) {
    const double left = box.x + radius;
    const double right = box.x + box.width - radius;
    const double top = box.y + radius;
    const double bottom = box.y + box.height - radius;
    return {{{right, bottom, radius, 0, right_angle},
             {left, bottom, radius, right_angle, 2 * right_angle},
             {left, top, radius, 2 * right_angle, 3 * right_angle},
             {right, top, radius, 3 * right_angle, 4 * right_angle}}};
}

double write_centered_in(Surface& surface, std::string_view text, Font font, Box area,
                         double gray) {
    const Text wrapped{text, font, area.width, Text::Fit::center};
    const TextSize size = surface.measure(wrapped);
    surface.write(wrapped, area.x + (area.width - size.width) / 2, area.y, gray);
    return text.empty() ? 0 : size.height;
}

std::optional<Font> fit_title(Surface& surface, std::string_view text, Font font, Box area) {
    constexpr double smallest = 16;
    const auto is_too_wide = [&](std::string_view word) {
        return surface.measure({word, font}).width > area.width;
    };
    while (true) {
        const bool is_last = font.size <= smallest;
        if (surface.measure({text, font, area.width, Text::Fit::center}).height <= area.height &&
            (is_last || std::ranges::none_of(split(text, " "), is_too_wide))) {
            return font;
        }
        if (is_last) {
            return std::nullopt;
        }
        font.size = std::max(std::floor(font.size * 0.85), smallest);
    }
}

std::string continued(std::string caption, int panel, int panel_count, const PrintedWords& words) {
    if (panel > 0) {
        caption = words.say("continued", {caption});
    }
    return panel + 1 < panel_count ? fmt::format("{} · {}", caption, words.say("more-overleaf"))
                                   : caption;
}

void draw_panel(Surface& surface, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area) {
    const auto on_page = [&](Box box) {
        return Box{area.x + box.x, area.y + box.y, box.width, box.height};
    };
    const Text reference{heading.reference, style.caption};
    const double room = area.width - surface.measure(reference).width;
    surface.write(
        {heading.caption, style.caption, std::max(room - style.gap() / 2, 1.0), Text::Fit::shorten},
        area.x, area.y, ink::quiet);
    surface.write(reference, area.x + room, area.y, ink::quiet);
    if (!heading.caption.empty()) {
        surface.stroke(
            {horizontal_line(area.x, area.y + style.caption_height() * 0.75, area.width)},
            ink::black, hairline);
    }
    if (panel.has_name_lines) {
        draw_name_lines(surface, heading, style, area);
    }
    if (panel.board) {
        surface.write({heading.title, style.title, area.width}, area.x, area.y + panel.title_y,
                      ink::black);
        surface.write({sheet.note, style.note, area.width}, area.x, area.y + panel.note_y,
                      ink::black);
        BoardPainter(surface, sheet,
                     {on_page(panel.board->box), panel.board->type_size, panel.board->text_size})
            .draw(style.cell_face);
    }
    for (const PlacedItem& item : panel.items) {
        draw_item(surface, sheet.items[item.index], on_page(item.box), style);
    }
}

void draw_footer(Surface& surface, const PrintOptions& options, const PrintedWords& words,
                 int page_number) {
    const Box box = footer_box(options, page_number);
    const Style style = style_of(Share::whole, options);
    const std::string_view title =
        options.title.empty() && options.credit ? program_name : std::string_view(options.title);
    const std::string number = words.count("page", page_number);
    const double room = box.width - surface.measure({number, style.caption}).width;
    surface.write({title, style.caption, room - style.gap(), Text::Fit::shorten}, box.x, box.y,
                  ink::quiet);
    surface.write({number, style.caption}, box.x + room, box.y, ink::black);
}

Result<void> draw_cover(Surface& surface, const PrintOptions& options, const PrintedWords& words,
                        std::string_view subtitle) {
    const Box area = share_box(options, Share::whole);
    const Style style = style_of(Share::whole, options);
    const auto font = fit_title(surface, options.title, {Font::Face::display, 54},
                                {0, 0, area.width, area.height * 0.45});
    if (!font) {
        return failure("the book's title is too long for its cover: shorten it");
    }
    draw_awning(surface, {area.x, area.y, area.width, area.height * 0.17});
    Box rest = area;
    rest.y += (area.height -
               surface.measure({options.title, *font, area.width, Text::Fit::center}).height) *
              0.45;
    rest.y += write_centered_in(surface, options.title, *font, rest) + style.gap();
    write_centered_in(surface, subtitle, style.item, rest);
    if (options.credit) {
        rest.y = area.y + area.height - style.gap();
        write_centered_in(surface, words.say("credit", {program_name}), style.item, rest);
    }
    return {};
}

} // namespace wonderland::print
