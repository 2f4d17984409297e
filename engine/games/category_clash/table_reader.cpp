#include "engine/games/category_clash/table_reader.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/category_clash/answers.hpp"
#include "engine/games/graded.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

std::vector<std::string> read_players(Settings& settings, Range allowed) {
    const Entry* entry = settings.block("players");
    if (entry == nullptr || (entry->lines.size() == 1 && parse_integer(entry->lines[0].text))) {
        return std::vector<std::string>(settings.integer("players", allowed).value_or(allowed.low));
    }
    Diagnostics& diagnostics = settings.diagnostics();
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Snippet& line : entry->lines) {
        for (const Snippet& item : clash_comma_list(line, ClashRoster::seats_allowed.high + 1)) {
            const std::string& name = names.emplace_back(clash_tidied(item.text));
            if (clash_key(name).empty() || count_code_points(name) > ClashRoster::longest_name) {
                diagnostics.error(item.at,
                                  "{} can't be a name: write up to {} characters, with commas "
                                  "between players",
                                  quote(name), ClashRoster::longest_name);
            } else if (!seen.insert(clash_key(name)).second) {
                diagnostics.error(item.at, "two players are called {}: rename one", quote(name));
            }
        }
    }
    if (!allowed.contains(count_of(names))) {
        diagnostics.error(entry->at,
                          "'players' takes a number from {} to {}, or that many names with commas "
                          "between them",
                          allowed.low, allowed.high);
    }
    return names;
}

/// `rivals:` is a number of them at the level's difficulty, or each one's strength.
std::vector<Difficulty> read_rivals(Settings& settings) {
    constexpr Range allowed{0, ClashRoster::seats_allowed.high - 1};
    constexpr int usual_count = 2;
    const auto strength =
        static_cast<Difficulty>(settings.choice("difficulty", difficulty_names)
                                    .value_or(static_cast<int>(Difficulty::medium)));
    const Snippet* line = settings.value("rivals");
    std::vector<Difficulty> rivals;
    if (line == nullptr || parse_integer(line->text)) {
        const bool is_solo = generator_of(settings) > 1 && !settings.has("players");
        const auto count = line != nullptr ? settings.integer("rivals", allowed) : std::nullopt;
        rivals.assign(count.value_or(is_solo ? usual_count : 0), strength);
        return rivals;
    }
    for (const std::string_view word : split(line->text, " \t,;")) {
        const auto name = std::ranges::find(difficulty_names, ascii_lower(word));
        if (name == difficulty_names.end() || count_of(rivals) == allowed.high) {
            settings.diagnostics().error(line->position_of(word),
                                         "'rivals' takes a number up to {}, or that many of {}",
                                         allowed.high, list_choices(difficulty_names));
            break;
        }
        rivals.push_back(static_cast<Difficulty>(name - difficulty_names.begin()));
    }
    return rivals;
}

ClashRoster read_roster(Settings& settings) {
    constexpr Range seats = ClashRoster::seats_allowed;
    const std::vector<Difficulty> rivals = read_rivals(settings);
    const Range people{rivals.empty() ? seats.low : 1, seats.high - count_of(rivals)};
    ClashRoster roster;
    for (std::string& name : read_players(settings, people)) {
        roster.seats.push_back({std::move(name)});
    }
    for (const Difficulty strength : rivals) {
        roster.seats.push_back({.rival = strength});
    }
    if (!rivals.empty() && !settings.diagnostics().has_errors()) {
        if (const auto ready = roster.check(); !ready) {
            settings.error("players", "{}", ready.error());
        }
    }
    return roster;
}

/// A line of `answers:` is a category, an equals sign, and answers with commas between them.
void read_own_answers(ClashPuzzle& puzzle, const Snippet& line, Diagnostics& diagnostics) {
    const std::string_view text = line.text;
    const auto equals = text.rfind('=');
    if (equals == std::string_view::npos) {
        diagnostics.error(line.at, "write a category, '=' and its answers: A bird = owl, wren");
        return;
    }
    const auto category =
        std::ranges::find(puzzle.categories, clash_key(text.substr(0, equals)), clash_key);
    if (category == puzzle.categories.end()) {
        diagnostics.error(line.at, "{} is not in 'categories': add it there, or spell it the same",
                          quote(trim(text.substr(0, equals))));
        return;
    }
    for (const Snippet& item :
         clash_comma_list(line.slice(text.substr(equals + 1)), ClashPuzzle::most_own_answers + 1)) {
        std::vector<std::string>& answers = puzzle.own_answers[*category];
        const std::string& answer = answers.emplace_back(clash_tidied(item.text));
        if (clash_key(answer).empty() || count_code_points(answer) > ClashPuzzle::longest_answer) {
            diagnostics.error(item.at, "{} can't be an answer: write up to {} characters",
                              quote(answer), ClashPuzzle::longest_answer);
        } else if (count_of(answers) == ClashPuzzle::most_own_answers + 1) {
            diagnostics.error(item.at, "a category takes at most {} answers: remove some",
                              ClashPuzzle::most_own_answers);
        }
    }
}

} // namespace

std::string clash_tidied(std::string_view text) {
    return composed(printable(trim(text)));
}

std::vector<Snippet> clash_comma_list(const Snippet& line, int most) {
    std::vector<Snippet> items;
    for (const std::string_view piece : split(line.text, ",;")) {
        if (!trim(piece).empty() && count_of(items) < most) {
            items.push_back(line.slice(trim(piece)));
        }
    }
    return items;
}

void read_clash_table(ClashPuzzle& puzzle, Settings& settings) {
    constexpr std::array<std::string_view, 2> unlisted_names{"ask", "score"};
    puzzle.roster = read_roster(settings);
    puzzle.asks_table = settings.choice("unlisted", unlisted_names).value_or(0) == 0;
    puzzle.rivals_at = settings.position_of("rivals");
    if (const Entry* answers = settings.block("answers")) {
        for (const Snippet& line : answers->lines) {
            read_own_answers(puzzle, line, settings.diagnostics());
        }
    }
}

} // namespace wonderland
