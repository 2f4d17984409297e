#include "files/bookmark.hpp"

#include "engine/base/text.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/run/act_text.hpp"
#include "files/text_file.hpp"

#include <algorithm>
#include <functional>
#include <span>

// After three lines of heading and a fourth for a twin come the acts, and between them bare times
// that say how far the clock had run.

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view first_line = "wonderland-bookmark 1";
constexpr std::string_view seed_key = "seed ";
constexpr std::string_view twin_key = "twin ";
constexpr std::string_view extension = ".bookmark";
constexpr Millis clock_interval{1000};

std::string_view mode_line(bool relaxed) {
    return relaxed ? "relaxed" : "timed";
}

/// The latest time of any line.
Millis length_of(std::span<const std::string_view> lines) {
    Millis length{0};
    for (const std::string_view line : lines) {
        length = std::max(length, parse_time(line.substr(0, line.find(' '))).value_or(length));
    }
    return length;
}

} // namespace

Bookmark::Bookmark(const fs::path& folder, std::string_view content_id)
    : path_(folder / std::string(content_id).append(extension)) {}

std::vector<std::string> Bookmark::list(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, std::string>> dated;
    std::error_code ignored;
    for (const auto& file : fs::directory_iterator(folder, ignored)) {
        if (file.path().extension() == extension) {
            dated.emplace_back(file.last_write_time(ignored), file.path().stem().string());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::string> ids(dated.size());
    std::ranges::transform(dated, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

bool Bookmark::was_seen() const {
    std::error_code ignored;
    return fs::exists(fs::path(path_).replace_extension(".seen"), ignored);
}

void Bookmark::note_seen() const {
    std::ignore = write_file_atomically(fs::path(path_).replace_extension(".seen"), "", Wait::no);
}

std::optional<Bookmark::Place> Bookmark::place() const {
    const std::string text = read_text_file(path_).value_or("");
    const auto lines = split(text, "\n");
    if (lines.size() < 4 || lines[0] != first_line) {
        return std::nullopt;
    }
    return lines[3].starts_with(twin_key) ? Place{std::string(lines[3].substr(twin_key.size()))}
                                          : Place{};
}

std::optional<Bookmark::Resumed> Bookmark::resume(const Level& level, Instant now) const {
    return replay(read_text_file(path_).value_or(""), level, now);
}

std::optional<Bookmark::Resumed> Bookmark::replay(std::string_view text, const Level& level,
                                                  Instant now) {
    if (Diagnostics ignored; !check_extent(text, limits::replay_lines, ignored)) {
        return std::nullopt;
    }
    // A line that was cut short could pass for another move.
    const auto lines = split(text.substr(0, text.rfind('\n') + 1), "\n");
    if (lines.size() < 3 || lines[0] != first_line || !lines[1].starts_with(seed_key)) {
        return std::nullopt;
    }
    const bool relaxed = lines[2] == mode_line(true);
    const auto acts = std::span(lines).subspan(3);
    const Instant start = now - length_of(acts);
    Playthrough play(relaxed ? level.relaxed().value_or(level) : level,
                     std::string(lines[1].substr(seed_key.size())), start);
    for (const std::string_view line : acts) {
        const auto act = read_act({std::string(line)}, start);
        if (act && (count_of(play.history()) == limits::acts || !play.perform(*act))) {
            break;
        }
    }
    while (const auto lapse = play.due(now)) {
        play.perform(*lapse);
    }
    play.pause(now);
    return play.is_over() ? std::nullopt : std::optional<Resumed>({std::move(play), relaxed});
}

void Bookmark::keep(const Playthrough& play, bool relaxed, Instant now) {
    const auto news = std::span(play.history()).subspan(acts_kept_);
    const bool is_due =
        is_begun_ ? !news.empty() || (!play.is_paused() && now - kept_at_ >= clock_interval)
                  : std::ranges::count(news, Act::Kind::move, &Act::kind) > 0;
    if (is_due) {
        keep_now(play, relaxed, now);
    }
}

void Bookmark::keep_now(const Playthrough& play, bool relaxed, Instant now) {
    const auto news = std::span(play.history()).subspan(acts_kept_);
    std::string text = is_begun_ ? ""
                                 : fmt::format("{}\n{}{}\n{}\n", first_line, seed_key, play.seed(),
                                               mode_line(relaxed));
    if (!is_begun_ && place_.twin_seed) {
        text += fmt::format("{}{}\n", twin_key, *place_.twin_seed);
    }
    for (const Act& act : news) {
        text += write_act(act, play.started()) + "\n";
    }
    if (news.empty()) {
        text += format_time(now - play.started()) + "\n";
    }
    acts_kept_ = play.history().size();
    kept_at_ = now;

    const bool is_first = !std::exchange(is_begun_, true);
    std::error_code ignored;
    // An earlier bookmark stands until this one has all that it had.
    const fs::path fresh = is_first ? fs::path(path_).replace_extension(".new") : fs::path();
    if (is_first) {
        fs::create_directories(path_.parent_path(), ignored);
        file_.open(fresh, std::ios::binary | std::ios::trunc);
    }
    file_ << text << std::flush;
    if (is_first && file_) {
        fs::rename(fresh, path_, ignored);
    }
}

void Bookmark::discard() {
    file_.close();
    std::error_code ignored;
    fs::remove(path_, ignored);
}

} // namespace wonderland
