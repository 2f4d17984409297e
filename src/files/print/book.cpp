#include "files/print/book.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/print/draw.hpp"
#include "platform/disk.hpp"

#include <algorithm>
#include <span>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using print::quarters_per_page;
using print::Share;

/// The puzzles or the answers, placed in order on pages of their own.
struct Section {
    struct Place {
        int part = 0;
        int panel = 0;
        int page = 0;
        int quarter = 0;
    };

    std::span<const Book::Part> parts;
    std::string_view noun;
    std::vector<Place> places;
    int end_page = 0; ///< The page after its last.
};

Section paginate(std::span<const Book::Part> parts, std::string_view noun, int first_page) {
    Section section{parts, noun, {}, first_page};
    int quarter = 0; // Counted through the whole section.
    for (int part = 0; part < count_of(parts); ++part) {
        for (int panel = 0; panel < count_of(parts[part].panels); ++panel) {
            const int size = static_cast<int>(parts[part].panels[panel].share);
            quarter = (quarter + size - 1) / size * size;
            const int page = first_page + quarter / quarters_per_page;
            section.places.push_back({part, panel, page, quarter % quarters_per_page});
            section.end_page = page + 1;
            quarter += size;
        }
    }
    return section;
}

/// It refers to the part's counterpart in `other`, if that has any.
print::Heading heading_of(const Section& section, Section::Place place, const Section& other) {
    const Book::Part& part = section.parts[place.part];
    std::string caption = fmt::format("{} {}", section.noun, place.part + 1);
    if (place.panel > 0) {
        caption += ", continued";
    } else if (!part.caption.empty()) {
        caption += " · " + part.caption;
    }
    caption += place.panel + 1 < count_of(part.panels) ? " · more on the next page" : "";
    const auto there =
        std::ranges::lower_bound(other.places, place.part, {}, &Section::Place::part);
    return {caption,
            there == other.places.end() ? ""
                                        : fmt::format("{} on page {}", other.noun, there->page),
            part.title};
}

void draw_section(print::Surface& surface, print::PdfWriter& pdf, const PrintOptions& options,
                  const Section& section, const Section& other, const PrintProgress& progress) {
    for (auto place = section.places.begin(); place != section.places.end(); ++place) {
        const Book::Part& part = section.parts[place->part];
        const print::Panel& panel = part.panels[place->panel];
        draw_panel(surface, part.sheet, panel, heading_of(section, *place, other),
                   style_of(panel.share, options.large_print),
                   share_box(options.paper, panel.share, place->quarter));
        if (place->panel == 0) {
            surface.bookmark(fmt::format("{} {}: {}", section.noun, place->part + 1, part.title));
        }
        if (place + 1 == section.places.end() || (place + 1)->page != place->page) {
            draw_footer(surface, options, place->page);
            pdf.add(surface.take_page());
            progress(place->page, std::max(section.end_page, other.end_page) - 1);
        }
    }
}

} // namespace

Book::Book(PrintOptions options) : options_(std::move(options)) {
    options_.title = printable(options_.title);
}

Share Book::share_for(int per_page) const {
    if (per_page >= quarters_per_page && !options_.large_print) {
        return Share::quarter;
    }
    return per_page > 1 ? Share::half : Share::whole;
}

Result<std::vector<std::string>> Book::add(const Level& level) {
    auto paper = level.puzzle->paper();
    if (!paper) {
        return failure("{} has no paper form, so this level can't be printed",
                       level.puzzle->is_endless() ? "An endless level" : level.game->name);
    }
    const std::string title =
        level.title.empty() ? std::string(level.game->name) : printable(level.title);
    const auto puzzle =
        lay_out(*measurer_, paper->puzzle, title, options_, share_for(options_.per_page));
    auto answer = puzzle;
    if (puzzle && options_.answers) {
        answer = lay_out(*measurer_, paper->answer, title, options_, share_for(quarters_per_page));
    }
    if (!answer) {
        return tl::unexpected(answer.error());
    }

    std::vector<std::string> warnings;
    if (const Share share = puzzle->front().share; share != share_for(options_.per_page)) {
        warnings.push_back(fmt::format("this puzzle takes {} page, to stay readable",
                                       share == Share::half ? "half a" : "a whole"));
    }
    if (lacks_glyphs(*measurer_, paper->puzzle, title) ||
        (options_.answers && lacks_glyphs(*measurer_, paper->answer, title))) {
        warnings.emplace_back("some characters will print as boxes: install a font that has them");
    }
    puzzles_.push_back({title, std::string(name_of(level.puzzle->rating().difficulty)),
                        std::move(paper->puzzle), *puzzle});
    if (options_.answers) {
        answers_.push_back({title, "", std::move(paper->answer), std::move(*answer)});
    }
    return warnings;
}

/// Answers go four to a page, but one or two may as well fill theirs.
std::vector<Book::Part> Book::enlarged_answers() const {
    std::vector<Part> answers = answers_;
    for (Part& part : answers) {
        if (count_of(answers) <= 2) {
            part.panels =
                lay_out(*measurer_, part.sheet, part.title, options_, share_for(count_of(answers)))
                    .value_or(part.panels);
        }
    }
    return answers;
}

Result<int> Book::write(const fs::path& out, const PrintProgress& progress) const {
    if (puzzles_.empty()) {
        return failure("there is nothing to print");
    }
    if (std::error_code error; fs::exists(out, error) && !fs::is_regular_file(out, error)) {
        return failure("{} is not a file: name the PDF to write", printable(out.string()));
    }
    const bool has_cover = !options_.title.empty();
    const std::vector<Part> answer_parts = enlarged_answers();
    const Section puzzles = paginate(puzzles_, "Puzzle", has_cover ? 2 : 1);
    const Section answers = paginate(answer_parts, "Answer", puzzles.end_page);
    const int pages = answers.end_page - 1;

    const auto pdf = print::make_pdf_writer();
    if (has_cover) {
        std::string subtitle = plural(puzzle_count(), "puzzle");
        if (options_.answers) {
            subtitle += fmt::format(" · answers from page {}", puzzles.end_page);
        }
        if (const auto drawn = print::draw_cover(*measurer_, options_, subtitle); !drawn) {
            return tl::unexpected(drawn.error());
        }
        pdf->add(measurer_->take_page());
    }
    draw_section(*measurer_, *pdf, options_, puzzles, answers, progress);
    draw_section(*measurer_, *pdf, options_, answers, puzzles, progress);
    return pdf->finish({has_cover ? options_.title : puzzles_.front().title})
        .and_then([&](const std::string& bytes) { return write_file_atomically(out, bytes); })
        .map([&] { return pages; });
}

} // namespace wonderland
