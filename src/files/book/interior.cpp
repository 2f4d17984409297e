#include "files/book/interior.hpp"

#include "engine/base/text.hpp"
#include "files/print/alike.hpp"
#include "files/print/draw.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// What print-on-demand printers usually bind as a paperback.
constexpr Range bindable_pages{24, 828};

} // namespace

double gutter_for(int page_count) {
    // The least is 3/8 inch, and an eighth more past each of these.
    constexpr std::array steps{150, 300, 500, 700};
    const auto eighths = 6 + (std::ranges::lower_bound(steps, page_count) - steps.begin());
    return static_cast<double>(eighths) * points_per_inch / 8;
}

Interior::Interior(BookRecipe recipe, std::vector<Chapter> chapters, print::Surface& surface,
                   Diagnostics& diagnostics)
    : recipe_(std::move(recipe)), chapters_(std::move(chapters)) {
    int fewest_pages = 0;
    for (int chapter = 0; chapter < count_of(chapters_); ++chapter) {
        const auto& puzzles = chapters_[chapter].puzzles;
        for (int index = 0; index < count_of(puzzles); ++index) {
            const std::string number = std::to_string(puzzles_.size() + 1);
            const std::string& own = puzzles[index].title;
            puzzles_.push_back({chapter, index,
                                own.empty() ? words().say("puzzle", {number})
                                            : words().say("titled-puzzle", {number, own})});
        }
        fewest_pages += count_of(puzzles) / recipe_.sections[chapter].per_page;
    }
    // A wider gutter may make more pages, which may call for a wider one still.
    Diagnostics problems;
    double wanted = gutter_for(fewest_pages);
    while (wanted > recipe_.options.gutter.value_or(0)) {
        recipe_.options.gutter = wanted;
        problems = {};
        lay_out_puzzles(surface, problems);
        match_answers(surface);
        plan_pages(surface);
        wanted = gutter_for(page_count());
    }
    check_pages(surface, problems);
    for (const Diagnostic& problem : problems.list()) {
        diagnostics.add(problem);
    }
}

std::string Interior::summary() const {
    return fmt::format("{} on {}", plural(count_of(puzzles_), "puzzle"),
                       plural(page_count(), "page"));
}

void Interior::lay_out_puzzles(print::Surface& surface, Diagnostics& diagnostics) {
    const PrintOptions& options = recipe_.options;
    std::set<std::pair<int, std::string>> told; // Each chapter has each problem once.
    for (Numbered& numbered : puzzles_) {
        const SectionRecipe& section = recipe_.sections[numbered.chapter];
        const auto tell = [&](Severity severity, const std::string& message) {
            if (told.emplace(numbered.chapter, message).second) {
                diagnostics.add(
                    {severity, section.at, fmt::format("{}: {}", quote(numbered.title), message)});
            }
        };
        const auto lay_out_side = [&](Side& side, const Sheet& sheet, int per_page) {
            auto panels = lay_out(surface, sheet, numbered.title, options,
                                  print::share_for(per_page, options));
            if (!panels) {
                tell(Severity::error, panels.error());
            } else if (lacks_glyphs(surface, sheet, numbered.title)) {
                tell(Severity::warning,
                     "some characters will print as boxes: install a font that has them");
            }
            side.panels = std::move(panels).value_or(std::vector<print::Panel>{});
        };
        const Paper& paper = puzzle_of(numbered).paper;
        lay_out_side(numbered.puzzle, paper.puzzle, section.per_page);
        if (options.answers) {
            lay_out_side(numbered.answer, paper.answer, recipe_.answers_per_page);
        }
        if (const auto& panels = numbered.puzzle.panels;
            !panels.empty() &&
            panels.front().share != print::share_for(section.per_page, options)) {
            tell(Severity::warning, "this puzzle, and any like it, takes more room than 'per-page' "
                                    "gives, to stay readable");
        }
    }
}

void Interior::match_answers(print::Surface& surface) {
    std::vector<std::vector<print::LaidOut>> by_chapter(chapters_.size());
    for (Numbered& numbered : puzzles_) {
        by_chapter[numbered.chapter].push_back(
            {puzzle_of(numbered).paper.answer, numbered.title, numbered.answer.panels});
    }
    for (const auto& answers : by_chapter) {
        print::make_alike(surface, answers, recipe_.options);
    }
}

void Interior::plan_pages(print::Surface& surface) {
    const bool has_introduction = !recipe_.introduction.empty();
    int lines = int{has_introduction} + int{recipe_.options.answers};
    for (const Chapter& chapter : chapters_) {
        lines += 1 + count_of(chapter.examples);
    }
    pages_ = {{Kind::title}, {Kind::copyright}};
    const int capacity = print::TextPage(surface, recipe_, 1).contents_capacity();
    for (int first = 0; first < lines; first += capacity) {
        pages_.push_back({.kind = Kind::contents, .index = first});
    }
    contents_.clear();
    if (has_introduction) {
        open_on_right({Kind::introduction});
        contents_.push_back({words().say("introduction"), page_count()});
    }
    for (int chapter = 0; chapter < count_of(chapters_); ++chapter) {
        open_on_right({Kind::opener, chapter});
        contents_.push_back({chapters_[chapter].title, page_count()});
        for (int index = 0; const Paper& example : chapters_[chapter].examples) {
            pages_.push_back({Kind::how_to_play, chapter, index++});
            contents_.push_back(
                {words().say("how-to-play-kind", {words().say(example.kind)}), page_count(), true});
        }
        plan_panels(Kind::puzzles, chapter);
    }
    if (recipe_.options.answers) {
        open_on_right({Kind::answers_opener});
        contents_.push_back({words().say("answers"), page_count()});
        plan_panels(Kind::answers, 0);
    }
    pages_.resize(pages_.size() + pages_.size() % 2);
}

/// One chapter's puzzles, or everyone's answers.
void Interior::plan_panels(Kind kind, int chapter) {
    const int pages_before = page_count();
    int quarters_used = 0;
    for (int puzzle = 0; puzzle < count_of(puzzles_); ++puzzle) {
        Numbered& numbered = puzzles_[puzzle];
        if (kind == Kind::puzzles && numbered.chapter != chapter) {
            continue;
        }
        Side& side = kind == Kind::puzzles ? numbered.puzzle : numbered.answer;
        for (int panel = 0; panel < count_of(side.panels); ++panel) {
            const int quarter = take_place(quarters_used, side.panels[panel].share);
            pages_.resize(pages_before + quarter / print::quarters_per_page + 1, {kind, chapter});
            pages_.back().places.push_back({puzzle, panel, quarter % print::quarters_per_page});
            side.page = panel == 0 ? page_count() : side.page;
        }
    }
}

void Interior::open_on_right(PagePlan page) {
    pages_.resize(pages_.size() + pages_.size() % 2);
    pages_.push_back(std::move(page));
}

/// Tries out the pages that hold the author's text.
void Interior::check_pages(print::Surface& surface, Diagnostics& diagnostics) const {
    for (int number = 1; number <= page_count(); ++number) {
        const PagePlan& page = pages_[number - 1];
        const auto drawn = page.places.empty() ? draw_content(surface, number) : Result<void>{};
        std::ignore = surface.take_page();
        if (drawn) {
            continue;
        }
        const Position section = recipe_.sections[page.chapter].at;
        if (page.kind == Kind::how_to_play) {
            diagnostics.warn(section, "page {}, on how to play: {}", number, drawn.error());
        } else if (page.kind == Kind::opener) {
            diagnostics.error(section, "{}", drawn.error());
        } else {
            const char* key = page.kind == Kind::copyright ? "copyright" : "title";
            diagnostics.error(
                recipe_.position_of(page.kind == Kind::introduction ? "introduction" : key), "{}",
                drawn.error());
        }
    }
    if (!bindable_pages.contains(page_count()) && !diagnostics.has_errors()) {
        diagnostics.warn(
            recipe_.position_of("title"),
            "this book has {} pages, and print-on-demand printers usually bind {} to {}",
            page_count(), bindable_pages.low, bindable_pages.high);
    }
}

print::Page Interior::draw(print::Surface& surface, int number) const {
    std::ignore = draw_content(surface, number); // `check_pages` has reported it.
    const PagePlan& page = pages_[number - 1];
    if (!page.places.empty() || page.kind == Kind::how_to_play || page.kind == Kind::introduction) {
        std::string running =
            page.kind == Kind::answers ? words().say("answers") : chapters_[page.chapter].title;
        if (!print::is_right_hand(number) || page.kind == Kind::introduction) {
            running = recipe_.options.title;
        }
        print::TextPage(surface, recipe_, number).folio(running);
    }
    for (const print::ContentsLine& line : contents_) {
        if (line.page == number) {
            surface.bookmark(line.text);
        }
    }
    return surface.take_page();
}

Result<void> Interior::draw_content(print::Surface& surface, int number) const {
    const auto& [kind, chapter, index, places] = pages_[number - 1];
    print::TextPage page(surface, recipe_, number);
    switch (kind) {
    case Kind::title:
        return page.title_page(count_of(puzzles_));
    case Kind::copyright:
        return page.copyright_page();
    case Kind::contents:
        page.contents(std::span(contents_).subspan(
            index, std::min(page.contents_capacity(), count_of(contents_) - index)));
        break;
    case Kind::introduction:
        return page.introduction();
    case Kind::opener:
        return page.opener(chapters_.size() > 1 ? words().count("part", chapter + 1) : "",
                           chapters_[chapter].title, range_of(chapter),
                           recipe_.sections[chapter].about);
    case Kind::how_to_play:
        return page.how_to_play(chapters_[chapter].examples[index]);
    case Kind::answers_opener:
        return page.opener("", words().say("answers"), "", "");
    case Kind::blank:
    case Kind::puzzles:
    case Kind::answers:
        for (const Place place : places) {
            draw_place(surface, place, kind == Kind::answers, number);
        }
    }
    return {};
}

void Interior::draw_place(print::Surface& surface, Place place, bool is_answer, int number) const {
    const Numbered& numbered = puzzles_[place.puzzle];
    const BookPuzzle& puzzle = puzzle_of(numbered);
    const Side& side = is_answer ? numbered.answer : numbered.puzzle;
    const print::Panel& panel = side.panels[place.panel];
    print::Heading heading{.caption =
                               place.panel > 0 ? numbered.title : words().say(puzzle.paper.kind),
                           .title = numbered.title};
    if (is_answer) {
        heading.reference = words().count("page", numbered.puzzle.page);
    } else if (place.panel == 0) {
        heading.caption += " · " + words().say(name_of(puzzle.rating.difficulty));
        if (panel.share == print::Share::quarter) {
            heading.caption = words().say(name_of(puzzle.rating.difficulty));
        }
        heading.reference =
            recipe_.options.answers ? words().count("answer-on-page", numbered.answer.page) : "";
    }
    heading.caption =
        print::continued(heading.caption, place.panel, count_of(side.panels), words());
    draw_panel(surface, is_answer ? puzzle.paper.answer : puzzle.paper.puzzle, panel, heading,
               style_of(panel.share, recipe_.options),
               share_box(recipe_.options, panel.share, place.quarter, number));
}

/// "Puzzles 21 to 40".
std::string Interior::range_of(int chapter) const {
    const auto before = std::ranges::find(puzzles_, chapter, &Numbered::chapter) - puzzles_.begin();
    const int count = count_of(chapters_[chapter].puzzles);
    return words().say(count == 1 ? "puzzle" : "puzzle-range",
                       {std::to_string(before + 1), std::to_string(before + count)});
}

} // namespace wonderland
