#include "files/print/book.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/print/alike.hpp"
#include "files/print/draw.hpp"
#include "files/print/level_paper.hpp"
#include "platform/disk.hpp"

#include <algorithm>
#include <span>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using print::quarters_per_page;
using print::Share;

constexpr int longest_key_caption = 30;

/// The puzzles or the answers, placed in order on pages of their own.
struct Section {
    struct Place {
        int part = 0;
        int panel = 0;
        int page = 0;
        int quarter = 0;
    };

    std::span<const Book::Part> parts;
    std::string_view noun; ///< The key of a part's printed name.
    std::vector<Place> places;
    int end_page = 0; ///< The page after its last.
};

Section paginate(std::span<const Book::Part> parts, std::string_view noun, int first_page) {
    Section section{parts, noun, {}, first_page};
    int quarters_used = 0; // Counted through the whole section.
    for (int part = 0; part < count_of(parts); ++part) {
        for (int panel = 0; panel < count_of(parts[part].panels); ++panel) {
            const int quarter = take_place(quarters_used, parts[part].panels[panel].share);
            const int page = first_page + quarter / quarters_per_page;
            section.places.push_back({part, panel, page, quarter % quarters_per_page});
            section.end_page = page + 1;
        }
    }
    return section;
}

/// "Puzzle 3", or "Sheet 7.2".
std::string name_of_part(const Section& section, int index) {
    const Book::Part& part = section.parts[index];
    return part.words->say(section.noun,
                           {part.label ? part.label->number : std::to_string(index + 1)});
}

/// It refers to the part's counterpart in `other`, if that has any.
print::Heading heading_of(const Section& section, Section::Place place, const Section& other) {
    const Book::Part& part = section.parts[place.part];
    std::string caption = name_of_part(section, place.part);
    if (place.panel == 0 && !part.caption.empty()) {
        caption += " · " + part.caption;
    }
    caption = print::continued(caption, place.panel, count_of(part.panels), *part.words);
    if (part.label) {
        return {caption, "", part.title, part.label->pupil, part.words};
    }
    const auto there =
        std::ranges::lower_bound(other.places, place.part, {}, &Section::Place::part);
    return {caption,
            there == other.places.end()
                ? ""
                : part.words->count(fmt::format("{}-on-page", other.noun), there->page),
            part.title};
}

void draw_section(print::Surface& surface, const PrintOptions& options, const Section& section,
                  const Section& other, const std::function<void(int number)>& end_page) {
    for (auto place = section.places.begin(); place != section.places.end(); ++place) {
        const Book::Part& part = section.parts[place->part];
        const print::Panel& panel = part.panels[place->panel];
        draw_panel(surface, part.sheet, panel, heading_of(section, *place, other),
                   style_of(panel.share, options), share_box(options, panel.share, place->quarter));
        if (place->panel == 0) {
            surface.bookmark(fmt::format("{}: {}", name_of_part(section, place->part), part.title));
        }
        if (place + 1 == section.places.end() || (place + 1)->page != place->page) {
            if (!part.label) {
                draw_footer(surface, options, *part.words, place->page);
            }
            end_page(place->page);
        }
    }
}

} // namespace

Book::Book(PrintOptions options) : options_(std::move(options)) {
    options_.title = printable(options_.title);
}

Result<std::vector<std::string>> Book::add(const Level& level, std::optional<SheetLabel> label) {
    const PrintedWords& words = options_.words_for(level.language);
    auto paper = print::paper_of(level, options_);
    if (!paper) {
        return failure("{} has no paper form, so this level can't be printed",
                       level.puzzle->is_endless() ? "An endless level" : level.game->name);
    }
    const std::string title = print::printed_title(level, options_);
    PrintOptions puzzle_options = options_;
    puzzle_options.name_lines = label.has_value();
    // A key is looked for by its pupil's name.
    const bool has_pupil = label && !label->pupil.empty();
    const std::string answer_title = has_pupil ? label->pupil : title;
    const auto puzzle =
        lay_out(*measurer_, paper->puzzle, title, puzzle_options, share_for(options_.per_page));
    auto answer = puzzle;
    if (puzzle && options_.answers) {
        answer = lay_out(*measurer_, paper->answer, answer_title, options_,
                         share_for(quarters_per_page));
    }
    if (!answer) {
        return tl::unexpected(answer.error());
    }

    std::vector<std::string> warnings;
    if (const Share share = puzzle->front().share; share != share_for(options_.per_page)) {
        warnings.push_back(fmt::format("this puzzle takes {} page, to stay readable",
                                       share == Share::half ? "half a" : "a whole"));
    }
    if (lacks_glyphs(*measurer_, paper->puzzle, title + answer_title) ||
        (options_.answers && lacks_glyphs(*measurer_, paper->answer, title))) {
        warnings.emplace_back("some characters will print as boxes: install a font that has them");
    }
    puzzles_.push_back({title, label ? "" : words.say(name_of(level.puzzle->rating().difficulty)),
                        std::move(paper->puzzle), *puzzle, label, &words});
    if (options_.answers) {
        answers_.push_back({answer_title, has_pupil ? shortened(title, longest_key_caption) : "",
                            std::move(paper->answer), std::move(*answer), std::move(label),
                            &words});
    }
    return warnings;
}

/// Answers go four to a page, but one or two may as well fill theirs.
std::vector<Book::Part> Book::arranged_answers() const {
    std::vector<Part> answers = answers_;
    std::vector<print::LaidOut> all;
    all.reserve(answers.size());
    for (Part& part : answers) {
        if (count_of(answers) <= 2) {
            part.panels =
                lay_out(*measurer_, part.sheet, part.title, options_, share_for(count_of(answers)))
                    .value_or(part.panels);
        }
        all.push_back({part.sheet, part.title, part.panels});
    }
    // Other books may mix puzzles of any kind and size.
    if (!answers.empty() && answers.front().label) {
        print::make_alike(*measurer_, all, options_);
    }
    return answers;
}

Result<void> Book::draw(Pages pages, const TakePage& take) const {
    if (puzzles_.empty()) {
        return failure("there is nothing to print");
    }
    const bool has_cover = !options_.title.empty() && pages != Pages::answers;
    const bool is_class_set = puzzles_.front().label.has_value();
    const auto answer_parts = pages == Pages::puzzles ? std::vector<Part>{} : arranged_answers();
    const Section puzzles =
        paginate(std::span(puzzles_).first(pages == Pages::answers ? 0 : puzzles_.size()),
                 is_class_set ? "sheet" : "puzzle", has_cover ? 2 : 1);
    const Section answers =
        paginate(answer_parts, is_class_set ? "key" : "answer", puzzles.end_page);
    const auto end_page = [&](int number) {
        take(measurer_->take_page(), number, answers.end_page - 1);
    };
    if (has_cover) {
        const PrintedWords& words = *puzzles_.front().words;
        std::string subtitle = words.count("puzzles", puzzle_count());
        if (!answer_parts.empty()) {
            subtitle += " · " + words.count("answers-from", puzzles.end_page);
        }
        if (auto drawn = print::draw_cover(*measurer_, options_, words, subtitle); !drawn) {
            return drawn;
        }
        end_page(1);
    }
    draw_section(*measurer_, options_, puzzles, answers, end_page);
    draw_section(*measurer_, options_, answers, puzzles, end_page);
    return {};
}

Result<Pdf> Book::pdf(Pages pages, const PrintProgress& progress) const {
    const auto writer = print::make_pdf_writer();
    int count = 0;
    const auto add_page = [&](const print::Page& page, int number, int total) {
        writer->add(page);
        progress(count = number, total);
    };
    return draw(pages, add_page)
        .and_then([&] {
            return writer->finish(
                {options_.title.empty() ? puzzles_.front().title : options_.title});
        })
        .map([&](std::string bytes) { return Pdf{std::move(bytes), count}; });
}

Result<int> Book::write(const fs::path& out, const PrintProgress& progress) const {
    if (std::error_code error; fs::exists(out, error) && !fs::is_regular_file(out, error)) {
        return failure("{} is not a file: name the PDF to write", printable(out.string()));
    }
    return pdf(Pages::all, progress).and_then([&](const Pdf& made) {
        return write_file_atomically(out, made.bytes).map([&] { return made.pages; });
    });
}

} // namespace wonderland
