#include "engine/challenge/challenge.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/level/class_set.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/keyed_lines.hpp"
#include "engine/sums/sums.hpp"

namespace wonderland {
namespace {

/// Without comments, blank lines or medals, and with this title.
std::string bare_text(std::string_view source, std::string_view title) {
    Writer writer;
    for (const Entry& entry : parse_document(source).entries) {
        if (entry.lines.size() == 1) {
            writer.setting(entry.key, entry.lines.front().text);
        } else {
            writer.block(entry.key, map_to_vector(entry.lines, &Snippet::text));
        }
    }
    return with_setting(with_setting(writer.text(), "medals", ""), "title", title);
}

bool is_recipe_for(const std::string& text, const Level& level) {
    if (text.size() >= write_level(level).size() || !keyed_lines::is_in_proportion(level, text)) {
        return false;
    }
    Diagnostics ignored;
    const auto dealt = read_level(text, ignored, Strictness::playable);
    return dealt && write_level(*dealt) == write_level(level);
}

} // namespace

std::string Challenge::id() const {
    using keyed_lines::one_line;
    std::string content = fmt::format("{}\n{} {} {}\n{}\n", one_line(title), is_timed, allows_hints,
                                      has_twins, one_line(seed));
    for (const Level& level : levels) {
        content += fmt::format("{} {}\n", content_id(level), one_line(level.title));
    }
    return digest(content);
}

void Challenge::add(Level level, std::string_view source) {
    level.title = keyed_lines::one_line(with_plain_spaces(level.title));
    level.written_medals.reset();
    if (level.title.empty()) {
        level.title = level.game->name;
    }
    const std::string text = source.empty() ? "" : bare_text(source, level.title);
    texts.resize(levels.size());
    texts.push_back(!text.empty() && is_recipe_for(text, level) ? text : "");
    levels.push_back(std::move(level));
}

Result<void> Challenge::add_sums(std::string_view topics, int count) {
    if (const auto read = read_topics(topics); !read) {
        return tl::unexpected(read.error());
    }
    if (count < 1 || count > most_challenge_levels) {
        return failure("a challenge has 1 to {} levels", most_challenge_levels);
    }
    for (int number = 1; number <= count; ++number) {
        const std::string name = fmt::format("Sums {}", number);
        const auto original = read_original(
            with_setting(bare_text(level_of_sums(topics), name), "seed",
                         fmt::format("{}-{}", keyed_lines::one_line(seed), levels.size() + 1)));
        if (!original) {
            return tl::unexpected(original.error());
        }
        texts.resize(levels.size());
        texts.push_back(
            keyed_lines::is_in_proportion(original->level, original->text) ? original->text : "");
        levels.push_back(original->level);
    }
    return {};
}

Result<void> fit_challenge(const Level& level, bool is_timed) {
    if (level.puzzle->goal() == Goal::match) {
        return failure("is a match, which has no time or score to compare");
    }
    if (!is_timed && !level.relaxed()) {
        return failure("needs its clock, so it can't be untimed");
    }
    return fit_screen(level);
}

Result<void> Challenge::check() const {
    if (keyed_lines::one_line(title).empty()) {
        return failure("a challenge needs a title");
    }
    if (count_of(split_characters(title)) > longest_challenge_title) {
        return failure("a challenge's title has at most {} characters", longest_challenge_title);
    }
    if (levels.empty() || count_of(levels) > most_challenge_levels) {
        return failure("a challenge has 1 to {} levels, and this has {}", most_challenge_levels,
                       levels.size());
    }
    for (const Level& level : levels) {
        if (const auto fits = fit_challenge(level, is_timed); !fits) {
            return failure("{} {}", quote(level.title), fits.error());
        }
    }
    return {};
}

std::string Challenge::terms() const {
    return fmt::format("{}. {}. {}.", plural(count_of(levels), "level"),
                       is_timed ? "Timed" : "No clock",
                       allows_hints ? "Hints allowed" : "No hints");
}

Millis time_spent(const Playthrough& play) {
    return play.time(play.history().empty() ? play.started() : play.history().back().at);
}

} // namespace wonderland
