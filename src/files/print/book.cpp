#include "files/print/book.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/print/draw_page.hpp"
#include "files/print/pdf.hpp"
#include "files/text_file.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using print::quarters_per_page;
using print::Share;

/// The puzzles or the answers, dealt in order onto pages of their own.
class Section {
public:
    Section(std::span<const Book::Part> parts, std::string_view noun, int first_page)
        : parts_(parts), noun_(noun), first_page_(first_page) {
        for (int part = 0; part < count_of(parts); ++part) {
            for (int panel = 0; panel < count_of(parts[part].panels); ++panel) {
                const int size = quarters_in(parts[part].panels[panel].share);
                const int quarter = (quarters_ + size - 1) / size * size;
                seats_.push_back({part, panel, quarter});
                quarters_ = quarter + size;
            }
        }
    }

    /// The number of the page after its last.
    [[nodiscard]] int end_page() const { return page_at(quarters_ + quarters_per_page - 1); }

    /// Each part refers to its counterpart in `other`, if that has any.
    void draw(print::Pdf& pdf, const PrintOptions& options, const Section& other,
              const std::function<void(int)>& page_done) const {
        for (auto seat = seats_.begin(); seat != seats_.end(); ++seat) {
            const Book::Part& part = parts_[seat->part];
            const print::Panel& panel = part.panels[seat->panel];
            const int page = page_at(seat->quarter);
            draw_panel(pdf.cairo(), part.sheet, panel,
                       {caption_of(*seat), other.reference_to(seat->part), part.title},
                       style_of(panel.share, options.large_print),
                       share_box(options.paper, panel.share, seat->quarter % quarters_per_page));
            if (seat->panel == 0) {
                pdf.bookmark(fmt::format("{} {}: {}", noun_, seat->part + 1, part.title), page);
            }
            if (seat + 1 == seats_.end() || page_at((seat + 1)->quarter) != page) {
                print::draw_footer(pdf.cairo(), options, page);
                cairo_show_page(pdf.cairo());
                page_done(page);
            }
        }
    }

private:
    struct Seat {
        int part = 0;
        int panel = 0;
        int quarter = 0; ///< Counted through the whole section.
    };

    [[nodiscard]] int page_at(int quarter) const {
        return first_page_ + quarter / quarters_per_page;
    }

    [[nodiscard]] std::string caption_of(Seat seat) const {
        const Book::Part& part = parts_[seat.part];
        std::vector words{
            fmt::format("{} {}{}", noun_, seat.part + 1, seat.panel > 0 ? ", continued" : "")};
        if (seat.panel == 0 && !part.caption.empty()) {
            words.push_back(part.caption);
        }
        if (seat.panel + 1 < count_of(part.panels)) {
            words.emplace_back("more on the next page");
        }
        return join(words, " · ");
    }

    [[nodiscard]] std::string reference_to(int part) const {
        const auto seat = std::ranges::lower_bound(seats_, part, {}, &Seat::part);
        return seat == seats_.end() ? ""
                                    : fmt::format("{} on page {}", noun_, page_at(seat->quarter));
    }

    std::span<const Book::Part> parts_;
    std::string_view noun_;
    int first_page_;
    int quarters_ = 0;
    std::vector<Seat> seats_;
};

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
    const auto puzzle = lay_out(paper->puzzle, title, options_, share_for(options_.per_page));
    auto answer = puzzle;
    if (puzzle && options_.answers) {
        answer = lay_out(paper->answer, title, options_, share_for(quarters_per_page));
    }
    if (!answer) {
        return tl::unexpected(answer.error());
    }

    std::vector<std::string> warnings;
    if (const Share share = puzzle->front().share; share != share_for(options_.per_page)) {
        warnings.push_back(fmt::format("this puzzle takes {} page, to stay readable",
                                       share == Share::half ? "half a" : "a whole"));
    }
    if (print::lacks_glyphs(paper->puzzle, title) ||
        (options_.answers && print::lacks_glyphs(paper->answer, title))) {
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
            part.panels = lay_out(part.sheet, part.title, options_, share_for(count_of(answers)))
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
    const Section puzzles(puzzles_, "Puzzle", has_cover ? 2 : 1);
    const Section answers(answer_parts, "Answer", puzzles.end_page());
    const int pages = answers.end_page() - 1;

    print::Pdf pdf(options_.paper, has_cover ? options_.title : puzzles_.front().title);
    if (has_cover) {
        std::string subtitle = plural(puzzle_count(), "puzzle");
        if (options_.answers) {
            subtitle += fmt::format(" · answers from page {}", puzzles.end_page());
        }
        if (const auto drawn = print::draw_cover(pdf.cairo(), options_, subtitle); !drawn) {
            return tl::unexpected(drawn.error());
        }
        cairo_show_page(pdf.cairo());
    }
    const auto page_done = [&](int page) {
        if (progress) {
            progress(page, pages);
        }
    };
    puzzles.draw(pdf, options_, answers, page_done);
    answers.draw(pdf, options_, puzzles, page_done);
    return pdf.finish()
        .and_then([&](const std::string& bytes) { return write_file_atomically(out, bytes); })
        .map([&] { return pages; });
}

} // namespace wonderland
