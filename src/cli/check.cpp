#include "cli/check.hpp"

#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/proof.hpp"

#include <algorithm>

namespace wonderland {
namespace {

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
        const LevelFile file = checked(load_level(path, Strictness::playable));
        report(file);
        if (!file.diagnostics.has_errors()) {
            const Puzzle& puzzle = *file.level->puzzle;
            console.out << fmt::format("{}: ok: {}, {}, rated {}\n", printable(path.string()),
                                       file.level->game->name, puzzle.summary(),
                                       name_of(puzzle.rating().difficulty));
        }
    };
    for_each_input(given.lists.at("PATH"), [&](const Pack& pack) { report(pack.file); }, check);
    console.out << fmt::format("{} checked: {}, {}\n", plural(levels, "level"),
                               plural(errors, "error"), plural(warnings, "warning"));
    return errors == 0 ? Exit::success : Exit::failure;
}

} // namespace

LevelFile checked(LevelFile file) {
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

void for_each_input(std::span<const std::string> paths,
                    const std::function<void(const Pack&)>& take_pack,
                    const std::function<void(const std::filesystem::path&)>& take_level) {
    for (const std::filesystem::path path : paths) {
        if (std::error_code error; std::filesystem::is_directory(path, error)) {
            for (const Pack& pack : require_packs(path)) {
                take_pack(pack);
                std::ranges::for_each(pack.level_paths, take_level);
            }
        } else if (is_pack_file(path)) {
            take_pack(load_pack(path.has_parent_path() ? path.parent_path() : "."));
        } else {
            take_level(path);
        }
    }
}

Command check_command() {
    return {"check",
            "Validate levels and prove that each can be won",
            run_check,
            {operand("PATH", "Levels, or folders to search for them", Parameter::Kind::list)}};
}

} // namespace wonderland
