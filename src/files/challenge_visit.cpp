#include "files/challenge_visit.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/run/keyed_lines.hpp"
#include "files/pack.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

fs::path attempt_file(const fs::path& entry_folder, int attempt, bool has_ended) {
    return entry_folder / fmt::format("{}{}", attempt, has_ended ? result_extension : ".partial");
}

/// It replays nothing, so a class's worth is listed at once.
std::optional<ChallengeVisit::Entrant> entrant_in(const fs::path& folder) {
    std::error_code ignored;
    const auto has = [&](int attempt, bool has_ended) {
        return fs::exists(attempt_file(folder, attempt, has_ended), ignored);
    };
    int attempt = 0;
    while (has(attempt + 1, true) || has(attempt + 1, false)) {
        ++attempt;
    }
    const bool has_ended = has(attempt, true);
    const auto name = read_text_file(folder / "name");
    const auto text = read_text_file(attempt_file(folder, attempt, has_ended));
    if (!name || !text) {
        return std::nullopt;
    }
    const auto plays = std::ranges::count_if(
        split_lines(*text), [](std::string_view line) { return line.starts_with("play "); });
    return ChallengeVisit::Entrant{folder.filename().string(), keyed_lines::one_line(*name),
                                   attempt, has_ended, static_cast<int>(plays)};
}

} // namespace

ChallengeVisit::ChallengeVisit(Challenge challenge, const fs::path& home,
                               std::function<std::string()> draw_seed)
    : challenge_(std::move(challenge)), folder_(home / "challenges" / challenge_.id()),
      draw_seed_(std::move(draw_seed)) {}

std::vector<ChallengeVisit::Entrant> ChallengeVisit::entrants() const {
    std::error_code ignored;
    std::vector<Entrant> found;
    for (const fs::path& folder : list_folder(folder_, ignored)) {
        if (auto entrant = entrant_in(folder)) {
            found.push_back(std::move(*entrant));
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [&](const Entrant& entrant) {
        return fs::last_write_time(
            attempt_file(folder_ / entrant.entry, entrant.attempt, entrant.has_ended), ignored);
    });
    return found;
}

void ChallengeVisit::enter(std::string_view name) {
    constexpr std::size_t entry_digits = 8;
    turn_ = Turn{{challenge_, shortened(keyed_lines::one_line(name), longest_entrant_name),
                  digest(draw_seed_()).substr(0, entry_digits)}};
    store();
}

Result<void> ChallengeVisit::take_up(const Entrant& entrant) {
    return load(attempt_file(folder_ / entrant.entry, entrant.attempt, entrant.has_ended))
        .map([&](ChallengeResult stored) {
            const bool is_whole = stored.plays.size() == challenge_.levels.size();
            turn_ = Turn{std::move(stored), entrant.has_ended || is_whole};
        });
}

Leg ChallengeVisit::leg() const {
    return challenge_leg(challenge_, result().entry, result().attempt, place());
}

Bookmark ChallengeVisit::bookmark() const {
    return {folder_ / result().entry, fmt::format("{}-{}", result().attempt, place() + 1)};
}

void ChallengeVisit::leave_level(const Playthrough& play) {
    Bookmark kept = bookmark();
    Playthrough& copy = turn_->result.plays.emplace_back(play.level(), play.seed(), play.started());
    for (const Act& act : play.history()) {
        copy.perform(act).value();
    }
    turn_->has_ended = place() == count_of(challenge_.levels);
    store();
    if (trouble_.empty()) {
        kept.discard();
    }
}

void ChallengeVisit::give_up() {
    turn_->has_ended = true;
    store();
}

void ChallengeVisit::try_again() {
    ++turn_->result.attempt;
    turn_->result.plays.clear();
    turn_->has_ended = false;
    store();
}

Result<ChallengeResult> ChallengeVisit::result_of(int attempt) {
    return load(attempt_file(folder_ / result().entry, attempt, true));
}

Result<ChallengeResult> ChallengeVisit::load(const fs::path& file) {
    return read_text_file(file).and_then([&](const std::string& text) -> Result<ChallengeResult> {
        Diagnostics diagnostics;
        auto stored = reader_.read(text, diagnostics);
        if (!stored) {
            return tl::unexpected(diagnostics.first_error().message);
        }
        if (stored->challenge.id() != challenge_.id() ||
            stored->entry != file.parent_path().filename().string()) {
            return failure("it belongs to another challenge or entry");
        }
        return std::move(*stored);
    });
}

void ChallengeVisit::store() {
    const fs::path folder = folder_ / result().entry;
    const auto written = write_files_together(std::vector<FileBytes>{
        {folder / "name", result().player},
        {attempt_file(folder, result().attempt, has_ended()), write_result(result())}});
    trouble_ = written ? "" : written.error();
    if (std::error_code ignored; written && has_ended()) {
        fs::remove(attempt_file(folder, result().attempt, false), ignored);
    }
}

std::optional<Challenge> challenge_in(SourceFile& file) {
    return file.diagnostics.has_errors() ? std::nullopt
                                         : read_challenge(file.source, file.diagnostics);
}

bool is_challenge_file(const fs::path& path) {
    return ascii_lower(path.extension().string()) == challenge_extension ||
           is_challenge_text(read_text_file(path).value_or(""));
}

} // namespace wonderland
