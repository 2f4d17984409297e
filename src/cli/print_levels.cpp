#include "cli/print_levels.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/import/import.hpp"
#include "engine/import/name_list.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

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

/// Takes a sound level's file, and gives warnings about it or the reason that it can't be printed.
using TakeLevel = std::function<Result<std::vector<std::string>>(const LevelFile&)>;

/// Hands the level on if it can, reports on it, and says whether it was free of errors.
bool take_level(const LevelFile& file, bool is_named, const TakeLevel& take,
                const Console& console) {
    std::string report = file.report();
    // These are about the whole level, so no line of it is shown.
    Diagnostics printing;
    if (file.level && !is_named && !file.level->puzzle->paper()) {
        report += fmt::format("{}: note: skipped, because {} has no paper form\n",
                              printable(file.path.string()), file.level->game->name);
    } else if (file.level) {
        const auto warnings = take(file);
        if (!warnings) {
            printing.error({}, "{}", warnings.error());
        }
        for (const std::string& warning : warnings.value_or(std::vector<std::string>{})) {
            printing.warn({}, "{}", warning);
        }
    }
    report += render(printing, file.path.string(), "");
    if (!report.empty()) {
        clear_progress(console);
        console.err << report;
    }
    return file.level && !printing.has_errors();
}

/// One run of the command, once its options are known to go together.
class PrintRun {
public:
    PrintRun(const Arguments& given, const Console& console, PrintOptions options)
        : given_(given), console_(console), options_(std::move(options)) {}

    /// Says what it wrote.
    Result<std::string> run() {
        for (const fs::path& out : {paths_.puzzles, paths_.answers}) {
            if (inputs_.include(out)) {
                return failure("{} is one of the files to print: give the output another name",
                               out.string());
            }
            if (const auto free = check_replaceable(out); !free) {
                return tl::unexpected(free.error());
            }
        }
        if (const auto count = std::ssize(inputs_.levels); count > limits::printed_puzzles) {
            return failure("these are {} levels, and one PDF holds at most {}: print them in parts",
                           count, limits::printed_puzzles);
        }
        if (is_class_set(given_)) {
            return read_class_set().and_then(
                [&](const ClassSet& set) { return print_class_set(set); });
        }
        Book book(options_);
        std::vector<Level> levels;
        const auto take = [&](const LevelFile& file) -> Result<std::vector<std::string>> {
            if (print_format_of(paths_.puzzles) == PrintFormat::pdf) {
                return book.add(*file.level);
            }
            levels.push_back(*file.level);
            return {};
        };
        return read_levels(take).and_then(
            [&] { return levels.empty() ? write_pdf(book, "puzzle") : write_pictures(levels); });
    }

private:
    [[nodiscard]] PrintProgress progress(std::string_view doing) const {
        return [this, doing](int done, int total) { show_progress(console_, doing, done, total); };
    }

    /// With `--words`, it may be any text.
    [[nodiscard]] std::string language() const {
        return is_language(given_.text("--language")) ? given_.text("--language") : "";
    }

    /// It is read twice, as its title goes by a language that `--set` may give.
    [[nodiscard]] Result<Original> sums_original() const {
        const std::string topics = given_.text("--sums");
        return original_of(level_of_sums(topics)).and_then([&](const Original& first) {
            return original_of(level_of_sums(topics, first.level.language));
        });
    }

    /// With what `--set` says, and in the language of `--language` unless it has its own.
    [[nodiscard]] Result<Original> original_of(std::string text) const {
        if (value_of(text, "language").empty()) {
            text = with_setting(text, "language", language());
        }
        for (const std::string_view setting : given_.lists.at("--set")) {
            const auto equals = std::min(setting.find('='), setting.size());
            text = with_setting(text, ascii_lower(trim(setting.substr(0, equals))),
                                trim(setting.substr(std::min(equals + 1, setting.size()))));
        }
        return read_original(text);
    }

    /// A bare list becomes the level that hides it.
    [[nodiscard]] LevelFile load(const fs::path& path) const {
        LevelFile file = load_level(path, Strictness::playable);
        if (!file.bare_list && (!file.level || !is_class_set(given_))) {
            return file;
        }
        if (file.level && !is_canonical(file.source)) {
            console_.err << file.report();
            file = {{path, write_level(*file.level)}, file.level};
        }
        const bool is_dealt = value_of(file.source, "grid").empty();
        if (file.bare_list || !given_.lists.at("--set").empty() ||
            (is_dealt && !language().empty())) {
            const std::string text = file.bare_list ? file.bare_list->as_level() : file.source;
            const auto made = original_of(value_of(text, "title").empty()
                                              ? with_setting(text, "title", title_from_name(path))
                                              : text);
            file = made ? LevelFile{{path, made->text}, made->level} : LevelFile{{path}};
            if (!made) {
                file.diagnostics.error({}, "{}", made.error());
            }
        }
        return file;
    }

    [[nodiscard]] Result<void> read_levels(const TakeLevel& take) const {
        bool is_sound = !inputs_.has_errors;
        for (int done = 0; const auto& [path, is_named] : inputs_.levels) {
            is_sound = take_level(load(path), is_named, take, console_) && is_sound;
            show_progress(console_, "Reading", ++done, count_of(inputs_.levels));
        }
        return is_sound ? Result<void>{} : failure("{}", errors_above);
    }

    [[nodiscard]] Result<ClassSet> read_class_set() const {
        ClassSet set{.seed = given_.text("--seed")};
        if (given_.texts.at("--names")) {
            SourceFile file = read_source(given_.text("--names"));
            if (!file.diagnostics.has_errors()) {
                set.names = read_names(file.source, file.diagnostics);
            }
            console_.err << file.report();
            if (set.names.empty()) {
                return failure("{}", errors_above);
            }
        }
        set.copies = given_.numbers.at("--copies").value_or(std::max(count_of(set.names), 1));
        if (set.copies < count_of(set.names)) {
            return failure("{} has {} names, and --copies is {}: raise it, or leave it out",
                           given_.text("--names"), set.names.size(), set.copies);
        }
        if (given_.texts.at("--sums")) {
            auto sums = sums_original();
            if (!sums) {
                return failure("--sums: {}", sums.error());
            }
            set.originals.push_back(std::move(*sums));
        }
        const auto take = [&](const LevelFile& file) -> Result<std::vector<std::string>> {
            set.originals.push_back({*file.level, file.source});
            return {};
        };
        return read_levels(take).map([&] { return std::move(set); });
    }

    /// Its title is on every sheet, since a class set has no cover.
    Result<std::string> print_class_set(ClassSet set) {
        const std::string title = std::exchange(options_.title, {});
        for (Original& original : set.originals) {
            original.level.title = title.empty() ? original.level.title : title;
        }
        const auto handouts = deal_class_set(set, progress("Dealing"));
        if (!handouts) {
            return tl::unexpected(handouts.error());
        }
        if (print_format_of(paths_.puzzles) != PrintFormat::pdf) {
            std::vector<Level> levels;
            std::ranges::transform(*handouts, std::back_inserter(levels), &Handout::level);
            return write_pictures(levels);
        }
        Book book(options_);
        const auto warnings = add_handouts(book, *handouts);
        if (!warnings) {
            return tl::unexpected(warnings.error());
        }
        clear_progress(console_);
        for (const std::string& warning : *warnings) {
            console_.report("warning", warning);
        }
        return write_pdf(book, "sheet").map([&](const std::string& written) {
            return set.pupils() == 1
                       ? written
                       : fmt::format("{}The hardest is rated {}% above the easiest\n", written,
                                     par_spread(*handouts, count_of(set.originals)));
        });
    }

    [[nodiscard]] Result<std::string> write_pdf(const Book& book, std::string_view noun) const {
        const auto made = pdf_files(book, paths_, progress("Drawing"));
        if (!made) {
            return tl::unexpected(made.error());
        }
        std::string report;
        for (int index = 0; index < count_of(made->files); ++index) {
            report += fmt::format("Wrote {} on {} to {}\n",
                                  index == 0 ? plural(book.puzzle_count(), noun) : "the answers",
                                  plural(made->pages[index], "page"),
                                  printable(made->files[index].path.string()));
        }
        return write_files_together(made->files).map([&] { return report; });
    }

    [[nodiscard]] Result<std::string> write_pictures(std::span<const Level> levels) const {
        const auto files = picture_files(levels, options_, paths_, progress("Drawing"));
        if (!files) {
            return tl::unexpected(files.error());
        }
        std::string report;
        for (const FileBytes& file : *files) {
            if (const auto free = check_replaceable(file.path); !free) {
                return tl::unexpected(free.error());
            }
            report += fmt::format("Wrote {}\n", printable(file.path.string()));
        }
        return write_files_together(*files).map([&] { return report; });
    }

    const Arguments& given_;
    const Console& console_;
    PrintOptions options_;
    PrintPaths paths_{given_.text("--out"), given_.text("--answers-out")};
    Inputs inputs_ = gather(given_, console_);
};

} // namespace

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

bool is_class_set(const Arguments& given) {
    return given.numbers.at("--copies") || given.texts.at("--names") || given.texts.at("--sums");
}

Result<std::string> print_levels(const Arguments& given, const Console& console,
                                 PrintOptions options) {
    return PrintRun(given, console, std::move(options)).run();
}

} // namespace wonderland
