#include "files/marks/marks_pdf.hpp"

#include "engine/marks/hardest.hpp"
#include "engine/marks/report.hpp"
#include "files/print/draw.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace wonderland {
namespace {

using print::Font;
namespace ink = print::ink;

constexpr double margin = 32;
constexpr double footer_room = 16;
constexpr double cell_padding = 4;
constexpr double row_padding = 1.6;
constexpr double gap_between_tables = 16;
constexpr Font title_font{Font::Face::display, 16};
constexpr Font part_font{Font::Face::bold, 10.5};
constexpr Font key_font{Font::Face::regular, 8};
/// A table takes the smaller only if that keeps it from being split.
constexpr double usual_type = 8.5;
constexpr double small_type = 7;
/// In units of the type size. Longer texts wrap.
constexpr double widest_name = 15;
constexpr double widest_heading = 7;

/// Flows the parts of a report down one page after another.
class ReportPages {
public:
    explicit ReportPages(PaperSize paper)
        : surface_(paper),
          area_{margin, margin, paper.width - 2 * margin, paper.height - 2 * margin - footer_room} {
    }

    void add_title(std::string_view title, std::string_view summary) {
        footer_ = title;
        add_caption(footer_, title_font, summary);
    }

    void add(const ReportPart& part) {
        type_ = usual_type;
        if (strips_of(part, widths_of(part), area_.width).size() > 1) {
            type_ = small_type;
            type_ =
                strips_of(part, widths_of(part), area_.width).size() > 1 ? usual_type : small_type;
        }
        const std::vector<double> widths = widths_of(part);
        for (bool is_continued = false; const auto& strip : strips_of(part, widths, area_.width)) {
            add_strip(part, strip, widths, std::exchange(is_continued, true));
        }
    }

    [[nodiscard]] std::vector<print::Page> finish() {
        end_page();
        return std::move(pages_);
    }

private:
    [[nodiscard]] Font font_of(int row) const {
        return {row == 0 ? Font::Face::bold : Font::Face::regular, type_};
    }

    /// It has a width only if it must wrap, since that would move right-to-left text to the right.
    [[nodiscard]] print::Text fitted(std::string_view text, Font font, double width) {
        return {text, font,
                surface_.measure({text, font}).width > width ? std::optional(width) : std::nullopt};
    }

    [[nodiscard]] std::vector<double> widths_of(const ReportPart& part) {
        std::vector<double> widths(part.rows.front().size());
        for (int row = 0; row < count_of(part.rows); ++row) {
            for (int column = 0; column < count_of(widths); ++column) {
                const std::string& text = part.rows[row][column].text;
                double width = std::ceil(surface_.measure({text, font_of(row)}).width);
                if (column == 0 || row == 0) {
                    width = std::min(width, type_ * (column == 0 ? widest_name : widest_heading));
                }
                widths[column] = std::max(widths[column], width + 2 * cell_padding);
            }
        }
        std::ranges::for_each(widths.begin() + 1, widths.end(), [&](double& width) {
            width = std::min(width, area_.width - widths.front());
        });
        return widths;
    }

    /// A bold line, with a quiet one after it or, if there is no room for that, below it.
    void add_caption(std::string_view bold, Font font, std::string_view quiet) {
        const print::Text first{
            bold, font, std::min(std::ceil(surface_.measure({bold, font}).width) + 1, area_.width),
            print::Text::Fit::shorten};
        const print::TextSize size = surface_.measure(first);
        const print::TextSize other = surface_.measure({quiet, key_font});
        surface_.write(first, area_.x, y_, ink::black);
        const double after = size.width + key_font.size;
        if (after + other.width <= area_.width) {
            surface_.write({quiet, key_font}, area_.x + after, y_ + size.midline - other.midline,
                           ink::quiet);
        } else {
            const print::Text second{quiet, key_font, area_.width};
            surface_.write(second, area_.x, y_ + size.height, ink::quiet);
            y_ += surface_.measure(second).height;
        }
        y_ += size.height + cell_padding;
    }

    [[nodiscard]] double height_of(const ReportPart& part, int row, const std::vector<int>& strip,
                                   const std::vector<double>& widths) {
        double height = 0;
        for (const int column : strip) {
            const std::string& text = part.rows[row][column].text;
            height = std::max(
                height,
                surface_.measure(fitted(text, font_of(row), widths[column] - 2 * cell_padding))
                    .height);
        }
        return height + 2 * row_padding;
    }

    void add_row(const ReportPart& part, int row, const std::vector<int>& strip,
                 const std::vector<double>& widths) {
        const double height = height_of(part, row, strip, widths);
        double x = area_.x;
        for (const int column : strip) {
            const ReportCell& cell = part.rows[row][column];
            if (cell.stands_out) {
                surface_.fill(print::rectangle({x + 1, y_ + 1, widths[column] - 2, height - 2}),
                              ink::shade);
            }
            surface_.write(fitted(cell.text, font_of(row), widths[column] - 2 * cell_padding),
                           x + cell_padding, y_ + row_padding, ink::black);
            x += widths[column];
        }
        y_ += height;
        surface_.stroke({print::horizontal_line(area_.x, y_, x - area_.x)},
                        row == 0 ? ink::black : ink::rule, print::hairline);
    }

    /// It starts a new page rather than be broken, unless no page holds it. Then each has its
    /// headings.
    void add_strip(const ReportPart& part, const std::vector<int>& strip,
                   const std::vector<double>& widths, bool is_continued) {
        std::vector<double> heights;
        heights.reserve(part.rows.size());
        for (int row = 0; row < count_of(part.rows); ++row) {
            heights.push_back(height_of(part, row, strip, widths));
        }
        const double caption = 2 * part_font.size;
        const double whole = std::accumulate(heights.begin(), heights.end(), caption);
        if (has_table_ &&
            !has_room(whole <= area_.height ? whole : caption + heights[0] + heights[1])) {
            end_page();
        }
        if (!is_continued) {
            surface_.bookmark(part.title);
        }
        for (int row = 1; row < count_of(part.rows); ++row) {
            const bool turns = row > 1 && !has_room(heights[row]);
            if (turns) {
                end_page();
            }
            if (row == 1 || turns) {
                add_caption(part.title + (is_continued || turns ? " (continued)" : ""), part_font,
                            part.key);
                add_row(part, 0, strip, widths);
            }
            add_row(part, row, strip, widths);
        }
        has_table_ = true;
        y_ += gap_between_tables;
    }

    [[nodiscard]] bool has_room(double height) const {
        return y_ + height <= area_.y + area_.height;
    }

    void end_page() {
        const std::string number = fmt::format("Page {}", pages_.size() + 1);
        const double room = area_.width - surface_.measure({number, key_font}).width;
        const double y = area_.y + area_.height + footer_room / 2;
        surface_.write({footer_, key_font, room - margin, print::Text::Fit::shorten}, area_.x, y,
                       ink::quiet);
        surface_.write({number, key_font}, area_.x + room, y, ink::quiet);
        pages_.push_back(surface_.take_page());
        y_ = area_.y;
        has_table_ = false;
    }

    print::Surface surface_;
    print::Box area_;
    double y_ = area_.y;
    double type_ = usual_type;
    bool has_table_ = false; ///< On this page.
    std::string footer_;
    std::vector<print::Page> pages_;
};

} // namespace

std::vector<print::Page> marks_pages(const MarkTable& table, PaperSize paper) {
    ReportPages pages({std::max(paper.width, paper.height), std::min(paper.width, paper.height)});
    pages.add_title(title_of(table), summary_of(table));
    for (const ReportPart& part : report_of(table)) {
        pages.add(part);
    }
    return pages.finish();
}

Result<Pdf> marks_pdf(const MarkTable& table, PaperSize paper) {
    const std::vector<print::Page> pages = marks_pages(table, paper);
    const auto writer = print::make_pdf_writer();
    for (const print::Page& page : pages) {
        writer->add(page);
    }
    return writer->finish({title_of(table)}).map([&](std::string bytes) {
        return Pdf{std::move(bytes), count_of(pages)};
    });
}

Result<Pdf> practice_pdf(const MarkTable& table, PaperSize paper) {
    Book book({.paper = paper});
    return practice_level(table)
        .and_then([&](const Level& level) { return book.add(level, SheetLabel{"1"}); })
        .and_then([&](const auto& /*warnings*/) { return book.pdf(Pages::all); });
}

} // namespace wonderland
