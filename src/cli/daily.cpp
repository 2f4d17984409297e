#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/text_file.hpp"
#include "platform/local_time.hpp"

namespace wonderland {
namespace {

Exit write_daily_page(std::chrono::sys_days day, const std::filesystem::path& folder,
                      const Console& console) {
    const auto levels = deal_daily_page(day);
    if (!levels) {
        return console.fail(levels.error());
    }
    // Every file is looked at before any is written. One that is the same already can stay.
    std::vector<std::pair<std::filesystem::path, std::string>> missing;
    for (int number = 0; const Level& level : *levels) {
        const auto path =
            folder / fmt::format("{}-{}-{}.txt", format_day(day), ++number, level.game->id);
        std::string text = write_level(level);
        if (std::error_code error;
            !std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
            missing.emplace_back(path, std::move(text));
        } else if (read_text_file(path) != text) {
            return console.fail(fmt::format("{} already exists, with something else in it: choose "
                                            "another folder, or remove it",
                                            path.string()));
        }
    }
    for (const auto& [path, text] : missing) {
        if (const auto written = write_file_atomically(path, text); !written) {
            return console.fail(written.error());
        }
    }
    console.out << fmt::format("The {} of {} are in {}\n", plural(daily_puzzles, "level"),
                               name_of_day(day), printable(folder.string()));
    return Exit::success;
}

Exit run_daily(const Arguments& given, const Console& console) {
    const auto& date = given.texts.at("DATE");
    const auto day = date ? parse_day(*date) : local_time().day;
    if (!day) {
        return console.fail(fmt::format("{} is not a date: write YYYY-MM-DD, such as {}",
                                        quote(*date), format_day(local_time().day)),
                            Exit::usage);
    }
    if (given.text("--out").empty()) {
        return console.fail("--out needs the name of a folder", Exit::usage);
    }
    return write_daily_page(*day, given.text("--out"), console);
}

} // namespace

Command daily_command() {
    return {"daily",
            "Write a day's Daily, a level to a file",
            run_daily,
            {{.name = "DATE", .help = "YYYY-MM-DD. Today, if it is left out"},
             {.name = "--out",
              .help = "The folder to write into",
              .is_required = true,
              .value_name = "DIR"}}};
}

} // namespace wonderland
