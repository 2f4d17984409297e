#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/proof.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <ostream>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

class Checker {
public:
    explicit Checker(const Console& console) : console_(console) {}

    void check_path(const fs::path& path) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            check_folder(path);
        } else if (is_pack_file(path)) {
            const Pack pack = load_pack(path.has_parent_path() ? path.parent_path() : ".");
            tally(pack.file.diagnostics, pack.file.report());
        } else {
            check_level(path);
        }
    }

    [[nodiscard]] Exit conclude() const {
        console_.out << fmt::format("{} checked: {}, {}\n", plural(levels_, "level"),
                                    plural(errors_, "error"), plural(warnings_, "warning"));
        return errors_ == 0 ? Exit::success : Exit::failure;
    }

private:
    void check_folder(const fs::path& folder) {
        for (const Pack& pack : require_packs(folder)) {
            tally(pack.file.diagnostics, pack.file.report());
            for (const fs::path& path : pack.level_paths) {
                check_level(path);
            }
        }
    }

    void check_level(const fs::path& path) {
        ++levels_;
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
        tally(file.diagnostics, file.report());
        if (!file.diagnostics.has_errors()) {
            const Puzzle& puzzle = *file.level->puzzle;
            console_.out << fmt::format("{}: ok: {}, {}, rated {}\n", printable(path.string()),
                                        file.level->game->name, puzzle.summary(),
                                        name_of(puzzle.rating().difficulty));
        }
    }

    void tally(const Diagnostics& diagnostics, const std::string& report) {
        console_.err << report;
        errors_ += diagnostics.error_count();
        warnings_ += diagnostics.warning_count();
    }

    const Console& console_;
    int levels_ = 0;
    int errors_ = 0;
    int warnings_ = 0;
};

} // namespace

Exit run(const CheckCommand& command, const Console& console) {
    Checker checker(console);
    for (const std::string& path : command.paths) {
        checker.check_path(path);
    }
    return checker.conclude();
}

} // namespace wonderland
