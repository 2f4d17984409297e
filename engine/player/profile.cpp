#include "engine/player/profile.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/speedrun/replay.hpp"

#include <algorithm>

namespace wonderland {

StoredPlay StoredPlay::of(const Level& level, const Finish& finish, WallTime now) {
    return {.game = std::string(level.game->id),
            .level = content_id(level),
            .finish = finish,
            .finished = now,
            .medals = level.puzzle->is_timed() ? level.medals() : Medals{}};
}

bool StoredPlay::is_proven() const {
    Diagnostics ignored;
    const auto played = read_replay(replay, ignored);
    if (!played || !ranked || finish.assisted || !finish.score) {
        return false;
    }
    const Category& category = played->course.category;
    return category.boards() == Boards::casual && category.levels().size() == 1 &&
           content_id(category.levels().front()) == level && !played->attempt.marks.hinted &&
           played->score() == finish.score && played->attempt.total().game == finish.time;
}

CategoryRuns CategoryRuns::of(const Category& category) {
    return {category.id(), category.name(), map_to_vector(category.levels(), &Level::title)};
}

CategoryRuns CategoryRuns::of(const Run& run, std::string_view player, AttemptId id,
                              WallTime started) {
    CategoryRuns category = of(run.course().category);
    StoredRun& stored = category.runs.emplace_back(
        StoredRun{run.attempt(), replay_of(run, player).map(write_replay).value_or("")});
    stored.attempt.id = id;
    stored.attempt.started = started;
    return category;
}

std::string Profile::tally() const {
    std::int64_t runs = 0;
    for (const CategoryRuns& category : categories) {
        runs += count_of(category.runs);
    }
    return fmt::format("{} and {}", plural(count_of(plays), "play"), plural(runs, "run"));
}

Result<std::string> clean_player_name(std::string_view typed) {
    std::string spaced;
    for (const char32_t character : code_points(typed)) {
        spaced += is_space(character) ? " " : to_utf8(character);
    }
    std::string name = join(map_to_vector(split(spaced, " "), composed), " ");
    if (display_width(name) == 0) {
        return failure("Type a name for the ticket first.");
    }
    if (name != printable(name) || name.find(to_utf8(replacement_character)) != std::string::npos) {
        return failure("A name can't hold control characters or broken text.");
    }
    // Accents can be piled on one character without end.
    constexpr int most_code_points = 8 * longest_player_name;
    if (count_of(split_characters(name)) > longest_player_name ||
        count_code_points(name) > most_code_points) {
        return failure("A name has at most {} characters.", longest_player_name);
    }
    return name;
}

} // namespace wonderland
