#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/proof.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Plays the level to its end, and sees whether the screen can show it.
LevelFile check_level(const std::filesystem::path& path) {
    LevelFile file = load_level(path, Strictness::playable);
    if (file.level) {
        if (const auto proof = prove_winnable(*file.level); !proof) {
            file.diagnostics.error({}, "this level can't be won: {}", proof.error());
        }
        if (const auto fit = fit_screen(*file.level); !fit) {
            file.diagnostics.warn({}, "this board {}, so the game won't play or run it",
                                  fit.error());
        }
    }
    return file;
}

Exit run_check(const Arguments& given, const Console& console) {
    int levels = 0;
    int errors = 0;
    int warnings = 0;
    const auto report = [&](const SourceFile& file) {
        console.err << file.report();
        errors += file.diagnostics.error_count();
        warnings += file.diagnostics.warning_count();
    };
    const auto check = [&](const std::filesystem::path& path) {
        ++levels;
        const LevelFile file = check_level(path);
        report(file);
        if (!file.diagnostics.has_errors()) {
            const Puzzle& puzzle = *file.level->puzzle;
            console.out << fmt::format("{}: ok: {}, {}, rated {}\n", printable(path.string()),
                                       file.level->game->name, puzzle.summary(),
                                       name_of(puzzle.rating().difficulty));
        }
    };
    for (const std::filesystem::path path : given.lists.at("PATH")) {
        if (std::error_code error; std::filesystem::is_directory(path, error)) {
            for (const Pack& pack : require_packs(path)) {
                report(pack.file);
                std::ranges::for_each(pack.level_paths, check);
            }
        } else if (is_pack_file(path)) {
            report(load_pack(path.has_parent_path() ? path.parent_path() : ".").file);
        } else {
            check(path);
        }
    }
    console.out << fmt::format("{} checked: {}, {}\n", plural(levels, "level"),
                               plural(errors, "error"), plural(warnings, "warning"));
    return errors == 0 ? Exit::success : Exit::failure;
}

} // namespace

Command check_command() {
    return {"check",
            "Validate levels and prove that each can be won",
            run_check,
            {operand("PATH", "Levels, or folders to search for them", Parameter::Kind::list)}};
}

} // namespace wonderland
