#include "engine/level/level.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Whether this program knows the version. Reading on in a newer one would only mislead.
bool knows_version(Settings& settings, std::string_view key, int newest) {
    constexpr int highest_conceivable = 1'000'000;
    const int version = settings.integer(key, {1, highest_conceivable}).value_or(1);
    if (version > newest) {
        settings.error(
            key,
            "this level needs {} {}, and this program knows only up to {}: update Wacky Wonderland",
            key, version, newest);
    }
    return version <= newest;
}

const Game* read_game(Settings& settings, const Document& document) {
    if (settings.block("game") != nullptr) {
        const auto index = settings.choice("game", game_ids());
        return index ? all_games()[*index] : nullptr;
    }
    for (const Game* game : all_games()) {
        if (game->claims != nullptr && game->claims(document)) {
            return game;
        }
    }
    if (!settings.diagnostics().has_errors()) {
        settings.diagnostics().error(
            {}, "there is no level here: it needs 'grid:', 'find:', 'size:' or 'game:'");
    }
    return nullptr;
}

std::string read_language(Settings& settings) {
    const Snippet* tag = settings.value("language");
    if (tag != nullptr && !is_language(tag->text)) {
        settings.diagnostics().error(
            tag->at, "{} is not a language's tag: write one such as de, tr or pt-BR",
            quote(tag->text));
    }
    return tag != nullptr ? tag->text : "";
}

std::optional<Medals> read_medals(Settings& settings) {
    const Snippet* line = settings.value("medals");
    if (line == nullptr) {
        return std::nullopt;
    }
    std::vector<Millis> times;
    for (const std::string_view word : split(line->text, " \t,;")) {
        const auto time = parse_time(word);
        if (!time) {
            settings.diagnostics().error(
                line->position_of(word),
                "{} is not a time: write minutes and seconds, such as 1:30", quote(word));
            return std::nullopt;
        }
        times.push_back(*time);
    }
    if (times.size() != 3 || !std::ranges::is_sorted(times)) {
        settings.diagnostics().error(line->at, "'medals' takes three times, for gold, silver and "
                                               "bronze, the fastest first: 0:20 0:30 0:45");
        return std::nullopt;
    }
    return Medals{times[0], times[1], times[2]};
}

} // namespace

Medals Level::medals() const {
    return written_medals ? *written_medals : Medals::from_par(puzzle->rating().par);
}

Level Level::twin(std::string_view seed) const {
    Level other = *this;
    if (auto fresh = puzzle->reseeded(seed)) {
        other.puzzle = std::move(fresh);
        other.tip.clear(); // It may speak of the written board.
    }
    return other;
}

std::optional<Level> Level::relaxed() const {
    Level calm = *this;
    if (auto unhurried = puzzle->relaxed()) {
        calm.puzzle = std::move(unhurried);
    } else if (!puzzle->is_timed()) {
        return std::nullopt;
    }
    return calm;
}

std::optional<Level> read_level(std::string_view text, Diagnostics& diagnostics,
                                Strictness strictness) {
    return read_level(parse_document(text, diagnostics), diagnostics, strictness);
}

std::optional<Level> read_level(const Document& document, Diagnostics& diagnostics,
                                Strictness strictness) {
    Settings settings(document, diagnostics);
    if (!knows_version(settings, "format", level_format_version) ||
        !knows_version(settings, "generator", generator_version)) {
        return std::nullopt;
    }
    Level level;
    level.title = settings.text("title").value_or("");
    level.tip = settings.text("tip").value_or("");
    level.tutorial = settings.flag("tutorial").value_or(false);
    level.written_medals = read_medals(settings);
    level.language = read_language(settings);
    level.game = read_game(settings, document);
    if (level.game == nullptr) {
        return std::nullopt;
    }
    level.puzzle = level.game->read(settings);
    settings.report_unknown_keys(level.game->name);
    if (level.puzzle && strictness == Strictness::playable) {
        level.puzzle->check(diagnostics);
    }
    return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(level));
}

const Game* guess_game(std::string_view text) {
    Diagnostics ignored;
    const Document document = parse_document(text, ignored);
    Settings settings(document, ignored);
    return read_game(settings, document);
}

std::string write_level(const Level& level) {
    Writer writer;
    if (!level.title.empty()) {
        writer.setting("title", level.title);
    }
    writer.setting("game", level.game->id);
    writer.setting("format", std::to_string(level_format_version));
    if (!level.language.empty()) {
        writer.setting("language", level.language);
    }
    if (!level.tip.empty()) {
        writer.setting("tip", level.tip);
    }
    if (level.tutorial) {
        writer.setting("tutorial", "yes");
    }
    if (const auto& medals = level.written_medals) {
        writer.setting("medals", fmt::format("{} {} {}", format_short_time(medals->gold),
                                             format_short_time(medals->silver),
                                             format_short_time(medals->bronze)));
    }
    level.puzzle->write(writer);
    return writer.text();
}

std::string content_id(const Level& level) {
    Writer writer;
    level.puzzle->write(writer);
    std::string content = fmt::format("{} {}\n", level.game->id, level.game->rules_version);
    // How a listed number is spelled changes nothing in play.
    bool is_listed = false;
    for (std::string_view rest = writer.text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(line.size() + 1);
        content.append(is_listed ? with_plain_number(line) : line).append("\n");
        is_listed = is_listed || line == "find:";
    }
    return digest(content);
}

} // namespace wonderland
