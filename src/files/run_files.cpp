#include "files/run_files.hpp"

#include "engine/base/digest.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/speedrun/replay_format.hpp"
#include "files/file_name.hpp"

#include <set>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t hash_digits = 8;

Result<fs::path> write(const fs::path& path, std::string_view text, Wait wait = Wait::for_disk) {
    return write_file_atomically(path, text, wait).map([&] { return path; });
}

} // namespace

bool is_replay_file(const fs::path& path) {
    return read_text_file(path).value_or("").starts_with(replay_format::first_key);
}

ReplayFile load_replay(const fs::path& path) {
    ReplayFile file{read_source(path)};
    if (!file.diagnostics.has_errors() &&
        check_extent(file.source, limits::replay_lines, file.diagnostics)) {
        file.replay = read_replay(file.source, file.diagnostics);
    } else {
        file.source = std::string(); // Whoever shows a source cuts it into lines.
    }
    return file;
}

Result<fs::path> save_replay(const fs::path& home, const Replay& replay) {
    const std::string text = write_replay(replay);
    const auto score = replay.score();
    const std::string name = fmt::format(
        "{}-{}-{}-{}", file_stem_for(replay.course.category.name()), file_stem_for(replay.player),
        score ? std::to_string(*score) : file_stem_for(format_time(replay.attempt.total().game)),
        digest(text).substr(0, hash_digits));
    // The store has it too.
    return write(home / "replays" / (name + ".replay"), text, Wait::no);
}

void remove_saved_replays(const fs::path& home, const Profile& records) {
    std::set<std::string_view> texts;
    for (const StoredPlay& play : records.plays) {
        texts.insert(play.replay);
    }
    for (const CategoryRuns& category : records.categories) {
        for (const StoredRun& run : category.runs) {
            texts.insert(run.replay);
        }
    }
    texts.erase("");
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(home / "replays", ignored)) {
        if (fs::is_regular_file(file, ignored) &&
            texts.contains(read_text_file(file).value_or(""))) {
            fs::remove(file, ignored);
        }
    }
}

Result<fs::path> export_splits(const fs::path& home, std::string_view player,
                               const History& history, Ranking ranking) {
    // Two names can have one stem, so the hash takes in the player's too.
    const std::string owner =
        fmt::format("{} {} {}", history.category_id, static_cast<int>(ranking), player);
    const std::string name = fmt::format(
        "{}-{}-{}{}", file_stem_for(history.category_name), file_stem_for(player),
        ranking == Ranking::marked ? "marked-" : "", digest(owner).substr(0, hash_digits));
    return write(home / "splits" / (name + ".lss"), write_lss(history, ranking));
}

} // namespace wonderland
