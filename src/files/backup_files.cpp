#include "files/backup_files.hpp"

#include "engine/base/text.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using std::chrono::days;
using std::chrono::floor;
using std::chrono::seconds;

constexpr std::size_t latest_kept = 3;
constexpr std::size_t days_kept = 5;

/// `2026-03-09_14-05-59`, in UTC.
std::string stamp(WallTime time) {
    return fmt::format("{}_{:%H-%M-%S}", format_day(floor<days>(time)),
                       floor<seconds>(time - floor<days>(time)));
}

/// From a name such as `12_2026-03-09_14-05-59.db`.
std::optional<Backup> backup_named(const fs::path& file) {
    const std::string stem = file.stem().string();
    const auto parts = split(stem, "_");
    constexpr std::size_t most_digits = 15;
    if (file.extension() != ".db" || parts.size() != 3 || !is_digits(parts[0]) ||
        parts[0].size() > most_digits) {
        return std::nullopt;
    }
    constexpr int base = 60;
    seconds clock{0};
    for (const std::string_view part : split(parts[2], "-")) {
        clock = (clock * base + seconds{parse_integer(part).value_or(0) % base}) % days{1};
    }
    const auto day = parse_day(parts[1]);
    return day ? std::optional(Backup{file, parse_integer(parts[0]).value_or(0), *day + clock})
               : std::nullopt;
}

} // namespace

std::string Backup::when() const {
    return fmt::format("{:%Y-%m-%d at %H:%M}",
                       fmt::localtime(std::chrono::system_clock::to_time_t(made)));
}

std::vector<Backup> list_backups(const fs::path& home) {
    std::vector<Backup> backups;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(home / "backups", absent)) {
        if (auto backup = backup_named(entry.path())) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater{}, &Backup::number);
    return backups;
}

fs::path next_backup_file(const fs::path& home, WallTime now) {
    std::error_code ignored;
    fs::create_directory(home / "backups", ignored);
    const auto earlier = list_backups(home);
    return home / "backups" /
           fmt::format("{}_{}.db", earlier.empty() ? 1 : earlier[0].number + 1, stamp(now));
}

void thin_out_backups(const fs::path& home) {
    const auto backups = list_backups(home);
    std::set<std::chrono::sys_days> seen;
    for (std::size_t index = 0; index < backups.size(); ++index) {
        const bool ends_day = seen.insert(floor<days>(backups[index].made)).second;
        if (const bool is_kept = index < latest_kept || (ends_day && seen.size() <= days_kept);
            !is_kept) {
            std::error_code ignored;
            fs::remove(backups[index].file, ignored);
        }
    }
}

Result<fs::path> set_aside(const fs::path& home, const std::vector<fs::path>& files, WallTime now) {
    std::error_code error;
    fs::path folder = home / "damaged" / stamp(now);
    for (int number = 2; !fs::create_directories(folder, error) && !error; ++number) {
        folder.replace_filename(fmt::format("{}_{}", stamp(now), number));
    }
    for (const fs::path& file : files) {
        if (!error && fs::exists(file, error)) {
            fs::rename(file, folder / file.filename(), error);
        }
    }
    if (error) {
        return failure("can't set the damaged store aside: {}", error.message());
    }
    return folder;
}

} // namespace wonderland
