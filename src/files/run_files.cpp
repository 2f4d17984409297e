#include "files/run_files.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/speedrun/replay_format.hpp"
#include "files/lss.hpp"
#include "files/text_file.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t hash_digits = 8;

/// Only a to z, digits and dashes, which every file system takes and no shell minds.
std::string slug(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string plain = ascii_lower(text.substr(0, longest));
    std::ranges::replace_if(
        plain, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); }, ' ');
    std::string name;
    for (const std::string_view word : split(plain, " ")) {
        name += fmt::format("{}-", word);
    }
    return name;
}

Result<fs::path> write(const fs::path& path, std::string_view text) {
    return write_file_atomically(path, text).map([&] { return path; });
}

} // namespace

std::string ReplayFile::report() const {
    return render(diagnostics, path.string(), source);
}

bool is_replay_file(const fs::path& path) {
    return read_text_file(path).value_or("").starts_with(replay_format::first_key);
}

ReplayFile load_replay(const fs::path& path) {
    ReplayFile file{.path = path};
    if (auto text = read_text_file(path)) {
        file.source = std::move(*text);
        file.replay = read_replay(file.source, file.diagnostics);
    } else {
        file.diagnostics.error({}, "{}", text.error());
    }
    return file;
}

Result<fs::path> save_replay(const fs::path& home, const Replay& replay) {
    const std::string text = write_replay(replay);
    const std::string name = slug(replay.course.category.name()) + slug(replay.player) +
                             slug(format_time(replay.attempt.total().game)) +
                             digest(text).substr(0, hash_digits);
    return write(home / "replays" / (name + ".replay"), text);
}

Result<fs::path> export_splits(const fs::path& home, std::string_view player,
                               const History& history, Ranking ranking) {
    // Two names can have one slug, so the hash takes in the player's too.
    const std::string owner =
        fmt::format("{} {} {}", history.category_id, static_cast<int>(ranking), player);
    const std::string name = slug(history.category_name) + slug(player) +
                             (ranking == Ranking::marked ? "marked-" : "") +
                             digest(owner).substr(0, hash_digits);
    return write(home / "splits" / (name + ".lss"), write_lss(history, ranking));
}

} // namespace wonderland
