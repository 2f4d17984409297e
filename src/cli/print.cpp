#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/print/book.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// Draws a progress bar over the last line of a terminal. Elsewhere it shows nothing.
void show_progress(const Console& console, std::string_view doing, int done, int total) {
    constexpr int width = 30;
    if (console.err_is_terminal) {
        console.err << fmt::format("\r{} [{:<{}}] {}/{}", doing,
                                   std::string(width * done / total, '#'), width, done, total)
                    << std::flush;
    }
}

void clear_progress(const Console& console) {
    console.err << (console.err_is_terminal ? "\r\x1b[K" : "") << std::flush;
}

struct LevelToPrint {
    fs::path path;
    bool is_named = false; ///< On the command line, and not merely met in a folder.
};

struct Inputs {
    std::vector<LevelToPrint> levels;
    std::vector<fs::path> pack_files;
    bool has_errors = false;

    [[nodiscard]] bool include(const fs::path& file) const {
        const auto is_it = [&](const fs::path& path) {
            std::error_code error;
            return fs::equivalent(path, file, error);
        };
        return std::ranges::any_of(levels, is_it, &LevelToPrint::path) ||
               std::ranges::any_of(pack_files, is_it);
    }
};

/// Whether the path holds nothing, or an earlier PDF.
bool is_replaceable(const fs::path& path) {
    constexpr std::string_view signature = "%PDF";
    if (std::error_code error; !fs::is_regular_file(path, error) || fs::is_empty(path, error)) {
        return true;
    }
    return read_file(path, signature.size()).value_or("") == signature;
}

Inputs gather(const Arguments& given, const Console& console) {
    Inputs inputs;
    for (const fs::path path : given.lists.at("PATH")) {
        if (std::error_code error; fs::is_directory(path, error)) {
            for (const Pack& pack : require_packs(path)) {
                console.err << pack.file.report();
                inputs.has_errors = inputs.has_errors || pack.file.diagnostics.has_errors();
                inputs.pack_files.push_back(pack.folder / pack_file_name);
                for (const fs::path& level : pack.level_paths) {
                    inputs.levels.push_back({level});
                }
            }
        } else if (is_pack_file(path)) {
            inputs.pack_files.push_back(path);
        } else {
            inputs.levels.push_back({path, true});
        }
    }
    return inputs;
}

/// Adds the level if it can, reports on it, and says whether it was free of errors.
bool add_level(Book& book, const LevelToPrint& input, const Console& console) {
    const LevelFile file = load_level(input.path, Strictness::playable);
    std::string report = file.report();
    // These are about the whole level, so no line of it is shown.
    Diagnostics printing;
    if (file.level && !input.is_named && !file.level->puzzle->paper()) {
        report += fmt::format("{}: note: skipped, because {} has no paper form\n",
                              printable(input.path.string()), file.level->game->name);
    } else if (file.level) {
        const auto warnings = book.add(*file.level);
        if (!warnings) {
            printing.error({}, "{}", warnings.error());
        }
        for (const std::string& warning : warnings.value_or(std::vector<std::string>{})) {
            printing.warn({}, "{}", warning);
        }
    }
    report += render(printing, input.path.string(), "");
    if (!report.empty()) {
        clear_progress(console);
        console.err << report;
    }
    return file.level && !printing.has_errors();
}

Exit run_print(const Arguments& given, const Console& console) {
    const std::string out = given.text("--out");
    const auto paper =
        given.text("--paper").empty() ? a4_paper : parse_paper_size(given.text("--paper"));
    if (!paper) {
        return console.fail("--paper: " + paper.error(), Exit::usage);
    }
    const PrintOptions options{.paper = *paper,
                               .per_page = given.numbers.at("--per-page").value_or(1),
                               .large_print = given.flags.at("--large-print"),
                               .answers = !given.flags.at("--no-answers"),
                               .title = given.text("--title")};
    if (options.large_print && options.per_page > 2) {
        return console.fail("large print needs at least half a page: use --per-page 1 or 2",
                            Exit::usage);
    }
    const Inputs inputs = gather(given, console);
    if (count_of(inputs.levels) > limits::printed_puzzles) {
        return console.fail(
            fmt::format("these are {} levels, and one PDF holds at most {}: print them in parts",
                        inputs.levels.size(), limits::printed_puzzles));
    }
    if (inputs.include(out)) {
        return console.fail(
            fmt::format("{} is one of the files to print: give the PDF another name", out));
    }

    if (!is_replaceable(out)) {
        return console.fail(
            fmt::format("{} is not a PDF, and would be lost: give the PDF another name", out));
    }

    Book book(options);
    bool is_sound = !inputs.has_errors;
    for (int index = 0; index < count_of(inputs.levels); ++index) {
        is_sound = add_level(book, inputs.levels[index], console) && is_sound;
        show_progress(console, "Reading", index + 1, count_of(inputs.levels));
    }
    clear_progress(console);
    if (!is_sound) {
        return console.fail("nothing was printed, because of the errors above");
    }
    const auto pages = book.write(
        out, [&](int done, int total) { show_progress(console, "Drawing", done, total); });
    clear_progress(console);
    if (!pages) {
        return console.fail(pages.error());
    }
    console.out << fmt::format("Wrote {} on {} to {}\n", plural(book.puzzle_count(), "puzzle"),
                               plural(*pages, "page"), printable(out));
    return Exit::success;
}

} // namespace

Command print_command() {
    return {"print",
            "Make a PDF sheet or book",
            run_print,
            {operand("PATH", "Levels, or folders to search for them", Parameter::Kind::list),
             {.name = "--out",
              .help = "The PDF to write",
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
             flag("--no-answers", "Leave out the answer pages"),
             {"--title", "The book's title"}}};
}

} // namespace wonderland
