#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/print/book.hpp"
#include "platform/disk.hpp"

#include <algorithm>
#include <ostream>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// One line of a terminal, redrawn in place. Elsewhere it shows nothing.
class ProgressBar {
public:
    explicit ProgressBar(const Console& console) : console_(console) {}

    void show(std::string_view doing, int done, int total) const {
        constexpr int width = 30;
        if (console_.err_is_terminal) {
            console_.err << fmt::format("\r{} [{:<{}}] {}/{}", doing,
                                        std::string(width * done / total, '#'), width, done, total)
                         << std::flush;
        }
    }

    void clear() const {
        if (console_.err_is_terminal) {
            console_.err << "\r\x1b[K" << std::flush;
        }
    }

private:
    const Console& console_;
};

struct Input {
    fs::path path;
    bool is_named = false; ///< On the command line, and not merely met in a folder.
};

struct Inputs {
    std::vector<Input> levels;
    std::vector<fs::path> pack_files;
    bool has_errors = false;

    [[nodiscard]] bool include(const fs::path& file) const {
        const auto is_it = [&](const fs::path& path) {
            std::error_code error;
            return fs::equivalent(path, file, error);
        };
        return std::ranges::any_of(levels, is_it, &Input::path) ||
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

void gather_folder(const fs::path& folder, Inputs& inputs, const Console& console) {
    for (const Pack& pack : require_packs(folder)) {
        console.err << pack.file.report();
        inputs.has_errors = inputs.has_errors || pack.file.diagnostics.has_errors();
        inputs.pack_files.push_back(pack.folder / pack_file_name);
        for (const fs::path& path : pack.level_paths) {
            inputs.levels.push_back({path});
        }
    }
}

Inputs gather(const PrintCommand& command, const Console& console) {
    Inputs inputs;
    for (const fs::path path : command.paths) {
        if (std::error_code error; fs::is_directory(path, error)) {
            gather_folder(path, inputs, console);
        } else if (is_pack_file(path)) {
            inputs.pack_files.push_back(path);
        } else {
            inputs.levels.push_back({path, true});
        }
    }
    return inputs;
}

/// Adds the level if it can, reports on it, and says whether it was free of errors.
bool add_level(Book& book, const Input& input, const Console& console) {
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
        ProgressBar(console).clear();
        console.err << report;
    }
    return file.level && !printing.has_errors();
}

PrintOptions options_of(const PrintCommand& command) {
    return {.paper = command.paper == "letter" ? PaperSize::letter : PaperSize::a4,
            .per_page = command.per_page,
            .large_print = command.large_print,
            .answers = !command.no_answers,
            .title = command.title.value_or("")};
}

} // namespace

Exit run(const PrintCommand& command, const Console& console) {
    if (command.large_print && command.per_page > 2) {
        return console.fail("large print needs at least half a page: use --per-page 1 or 2",
                            Exit::usage);
    }
    const Inputs inputs = gather(command, console);
    if (count_of(inputs.levels) > limits::printed_puzzles) {
        return console.fail(
            fmt::format("these are {} levels, and one PDF holds at most {}: print them in parts",
                        inputs.levels.size(), limits::printed_puzzles));
    }
    if (inputs.include(command.out)) {
        return console.fail(
            fmt::format("{} is one of the files to print: give the PDF another name", command.out));
    }

    if (!is_replaceable(command.out)) {
        return console.fail(fmt::format(
            "{} is not a PDF, and would be lost: give the PDF another name", command.out));
    }

    const ProgressBar bar(console);
    Book book(options_of(command));
    bool is_sound = !inputs.has_errors;
    for (int index = 0; index < count_of(inputs.levels); ++index) {
        is_sound = add_level(book, inputs.levels[index], console) && is_sound;
        bar.show("Reading", index + 1, count_of(inputs.levels));
    }
    bar.clear();
    if (!is_sound) {
        return console.fail("nothing was printed, because of the errors above");
    }
    const auto pages =
        book.write(command.out, [&](int done, int total) { bar.show("Drawing", done, total); });
    bar.clear();
    if (!pages) {
        return console.fail(pages.error());
    }
    console.out << fmt::format("Wrote {} on {} to {}\n", plural(book.puzzle_count(), "puzzle"),
                               plural(*pages, "page"), printable(command.out));
    return Exit::success;
}

} // namespace wonderland
