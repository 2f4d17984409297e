#include "cli/print_levels.hpp"
#include "engine/base/unicode.hpp"
#include "files/book/book_maker.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// What is wrong with the options, taken together. Empty if nothing is.
std::string_view print_misuse(const Arguments& given, const PrintOptions& options) {
    const fs::path out = given.text("--out");
    const fs::path answers = given.text("--answers-out");
    const auto is_pdf = [](const fs::path& path) {
        return print_format_of(path) == PrintFormat::pdf;
    };
    const auto in_full = [](const fs::path& path) {
        std::error_code error;
        return fs::weakly_canonical(fs::absolute(path, error), error);
    };
    if (out.empty()) {
        return "--out needs the name of a file";
    }
    if (given.lists.at("PATH").empty() && !given.texts.at("--sums")) {
        return "a PATH is required, or a topic such as --sums \"times 6..9\"";
    }
    if (options.large_print && options.per_page > 2) {
        return "large print needs at least half a page: use --per-page 1 or 2";
    }
    if (!answers.empty() && in_full(out) == in_full(answers)) {
        return "--out and --answers-out are the same file: give each a name of its own";
    }
    if (!answers.empty() && is_pdf(out) != is_pdf(answers)) {
        return "--out and --answers-out must both be PDFs, or both be pictures";
    }
    if (!is_pdf(out) && given.texts.at("--names")) {
        return "a picture has no name line: make a PDF, or leave out --names";
    }
    if (!is_class_set(given) && (given.texts.at("--seed") || !given.lists.at("--set").empty())) {
        return "--set and --seed are for new sheets: add --copies";
    }
    return "";
}

/// The table that `--language` and `--words` ask for. Null for each level's own.
Result<std::shared_ptr<const PrintedWords>> chosen_words(const Arguments& given,
                                                         const Console& console) {
    const std::string language = given.text("--language");
    const std::string file = given.text("--words");
    if (language.empty() && file.empty()) {
        return nullptr;
    }
    if (const auto known = check_has_words(language); !known && file.empty()) {
        return failure("--language: {}", known.error());
    }
    auto words = std::make_shared<PrintedWords>(PrintOptions{}.words_for(language));
    if (!file.empty()) {
        const SourceFile table = reword_from_file(*words, file);
        console.err << table.report();
        if (table.diagnostics.has_errors()) {
            return failure("{}", errors_above);
        }
    }
    return words;
}

/// Whether nothing is asked for but one path and an output.
bool is_bare(const Arguments& given) {
    const auto is_set = [](const auto& option) { return static_cast<bool>(option.second); };
    return given.lists.at("PATH").size() == 1 && given.lists.at("--set").empty() &&
           std::ranges::count_if(given.texts, is_set) == 1 &&
           std::ranges::none_of(given.numbers, is_set) && std::ranges::none_of(given.flags, is_set);
}

Exit print_recipe(const Arguments& given, const Console& console) {
    const fs::path out = given.text("--out");
    if (!is_bare(given) || out.empty() || print_format_of(out) != PrintFormat::pdf) {
        return console.fail(
            "a recipe says everything about its book: give it alone, with only -o and a PDF's name",
            Exit::usage);
    }
    if (const auto free = check_replaceable(out); !free) {
        return console.fail(free.error());
    }
    BookMaker maker(read_source(given.lists.at("PATH").front()), BookMaker::Until::pdf);
    while (!maker.step()) {
        const auto [doing, done, total] = maker.progress();
        show_progress(console, doing, done, total);
    }
    clear_progress(console);
    const MadeBook book = maker.take();
    console.err << book.recipe.report();
    if (!book.interior) {
        return console.fail(errors_above);
    }
    if (const auto written = write_file_atomically(out, book.pdf); !written) {
        return console.fail(written.error());
    }
    console.out << fmt::format("Wrote {} to {}\n", book.interior->summary(),
                               printable(out.string()));
    return Exit::success;
}

Exit run_print(const Arguments& given, const Console& console) {
    if (std::ranges::any_of(given.lists.at("PATH"), is_recipe_file)) {
        return print_recipe(given, console);
    }
    const auto words = chosen_words(given, console);
    if (!words) {
        return console.fail(words.error());
    }
    const auto paper =
        given.text("--paper").empty() ? a4_paper : parse_paper_size(given.text("--paper"));
    if (!paper) {
        return console.fail("--paper: " + paper.error(), Exit::usage);
    }
    const PrintOptions options{.paper = *paper,
                               .per_page = given.numbers.at("--per-page").value_or(1),
                               .large_print = given.flags.at("--large-print"),
                               .answers = !given.flags.at("--no-answers"),
                               .lower_case = given.flags.at("--lower-case"),
                               .title = given.text("--title"),
                               .credit = given.flags.at("--credit"),
                               .words = *words};
    if (const std::string_view misuse = print_misuse(given, options); !misuse.empty()) {
        return console.fail(misuse, Exit::usage);
    }
    const auto report = print_levels(given, console, options);
    clear_progress(console);
    console.out << report.value_or("");
    return report ? Exit::success : console.fail(report.error());
}

} // namespace

Command print_command() {
    return {
        "print",
        "Make a sheet, a class set or a book",
        run_print,
        {{"PATH", "Levels, folders to search for them, or a .book recipe", Parameter::Kind::list},
         {.name = "--out",
          .help = "The PDF to write, or an SVG or a PNG",
          .is_required = true,
          .value_name = "OUT.pdf",
          .short_name = "-o"},
         {.name = "--paper",
          .help = "a4 (the default), a5, letter, or a size such as 6x9in or 150x230mm",
          .value_name = "SIZE"},
         {.name = "--per-page",
          .help = "Puzzles on a page",
          .kind = Parameter::Kind::number,
          .choices = {"1", "2", "4"}},
         flag("--large-print", "Larger, bolder type"),
         flag("--lower-case", "Small letters, for young readers"),
         flag("--no-answers", "Leave out the answer pages"),
         {.name = "--answers-out",
          .help = "Put the answers in a file of their own",
          .value_name = "KEYS.pdf",
          .excludes = "--no-answers"},
         {"--title", "The book's title, or that of a class set's sheets"},
         {.name = "--language",
          .help = "Print the instructions and headings in de, en, es or fr",
          .value_name = "TAG"},
         {.name = "--words", .help = "A table of your own words for them", .value_name = "FILE"},
         flag("--credit", "Print the program's name"),
         {.name = "--copies",
          .help = "Make a class set of this many different sheets",
          .kind = Parameter::Kind::number,
          .value_name = "N",
          .most = most_pupils},
         {.name = "--names",
          .help = "Make a sheet for each pupil on this list",
          .value_name = "FILE"},
         {.name = "--sums",
          .help = "Make sheets of sums, such as \"times 6..9; divide 6..9\"",
          .value_name = "TOPICS"},
         {.name = "--set",
          .help = "A level setting for the sheets, such as difficulty=easy",
          .kind = Parameter::Kind::list,
          .value_name = "KEY=VALUE"},
         {"--seed", "Any text. Another seed gives other sheets"}}};
}

} // namespace wonderland
