#include "engine/games/memory_trail/trail_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

std::string_view described(TrailKind kind) {
    constexpr std::array<std::string_view, 5> words{"a trail of numbers",
                                                    "a trail of digits and letters", "a grid",
                                                    "a walk over a field", "numbers as they come"};
    return words[static_cast<std::size_t>(kind)];
}

std::vector<QuestionKind> questions_about(TrailKind kind) {
    std::vector<QuestionKind> questions;
    for (int index = 0; index < count_of(question_names); ++index) {
        if (const auto question = static_cast<QuestionKind>(index);
            trail_kind_for(question) == kind) {
            questions.push_back(question);
        }
    }
    return questions;
}

bool writes_trails(const Settings& settings) {
    return settings.has("trail") || settings.has("trails");
}

/// What is written out decides first, and then the questions in their order.
TrailKind kind_of_level(const Settings& settings, const std::vector<QuestionKind>& questions) {
    if (settings.has("grid") || settings.has("grids")) {
        return TrailKind::grid;
    }
    for (const QuestionKind question : questions) {
        if (trail_kind_for(question) != TrailKind::grid || !writes_trails(settings)) {
            return trail_kind_for(question);
        }
    }
    return TrailKind::numbers;
}

std::vector<QuestionKind> written_questions(Settings& settings) {
    return map_to_vector(settings.choices("questions", question_names).value_or(std::vector<int>{}),
                         [](int index) { return static_cast<QuestionKind>(index); });
}

Position position_of(Settings& settings, QuestionKind question) {
    const Snippet& line = settings.block("questions")->lines.front();
    return line.position_of(
        std::string_view(line.text).substr(ascii_lower(line.text).find(name_of(question))));
}

void report_mismatch(Settings& settings, QuestionKind question, TrailKind kind) {
    const std::string_view name = name_of(question);
    settings.diagnostics().error(
        position_of(settings, question),
        "'{}' asks about {}, and this level shows {}: ask {} here, and '{}' in another level", name,
        described(trail_kind_for(question)), described(kind),
        list_choices(names_in(questions_about(kind))), name);
}

constexpr std::string_view separators = " \t,;";
constexpr Range numbers_allowed = TrailPuzzle::numbers_allowed;

/// The characters between the separators, as views into the line.
std::vector<std::string_view> characters_of(const Snippet& line) {
    std::vector<std::string_view> characters;
    for (const std::string_view word : split(line.text, separators)) {
        std::ranges::copy(split_characters(word), std::back_inserter(characters));
    }
    return characters;
}

std::optional<char32_t> capital_of(std::string_view character) {
    const std::string whole = composed(character);
    std::string_view rest = whole;
    const char32_t letter = take_code_point(rest);
    return rest.empty() && is_letter(letter) ? std::optional(to_upper(letter)) : std::nullopt;
}

bool is_within(Range allowed, int count, std::string_view thing, Position at,
               Diagnostics& diagnostics) {
    if (!allowed.contains(count)) {
        diagnostics.error(at, "this line has {}: write from {} to {}", plural(count, thing),
                          allowed.low, allowed.high);
    }
    return allowed.contains(count);
}

std::optional<Trail> read_numbers_trail(const Snippet& line, Diagnostics& diagnostics) {
    const auto words = split(line.text, separators);
    const auto stray = std::ranges::find_if_not(
        words, [](std::string_view word) { return parse_integer(word).has_value(); });
    if (stray != words.end() && capital_of(split_characters(*stray).back())) {
        diagnostics.error(line.position_of(*stray),
                          "{} can't be on a trail of numbers: write whole numbers, or ask "
                          "'questions: fold' of digits and letters",
                          quote(*stray));
        return std::nullopt;
    }
    return read_trail_numbers(line, TrailPuzzle::lengths_allowed(TrailKind::numbers), diagnostics);
}

bool can_fold(const Trail& trail) {
    try {
        auto items = trail.items();
        fold_type_run(items);
        return true;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

std::optional<Trail> read_mixed_trail(const Snippet& line, Diagnostics& diagnostics) {
    Trail::Values stones;
    int letters = 0;
    for (const std::string_view character : characters_of(line)) {
        if (is_digits(character)) {
            stones.push_back(character.front() - '0');
        } else if (const auto letter = capital_of(character)) {
            stones.push_back(*letter);
            ++letters;
        } else {
            diagnostics.error(line.position_of(character),
                              "{} can't be on a trail to fold: write digits and letters",
                              quote(character));
            return std::nullopt;
        }
    }
    if (!is_within(TrailPuzzle::lengths_allowed(TrailKind::mixed), count_of(stones), "stone",
                   line.at, diagnostics)) {
        return std::nullopt;
    }
    Trail trail = Trail::mixed(std::move(stones));
    if (letters == 0 || letters == count_of(trail)) {
        diagnostics.error(line.at, "'fold' asks about digits and letters: add a {} to this trail",
                          letters == 0 ? "letter" : "digit");
        return std::nullopt;
    }
    if (!can_fold(trail)) {
        diagnostics.error(line.at, "a run of digits here folds into a number beyond 64 bits: keep "
                                   "each run to 18 digits");
        return std::nullopt;
    }
    const auto same_sort = [&](auto left, auto right) {
        return trail.is_letter(left) == trail.is_letter(right);
    };
    if (std::ranges::adjacent_find(trail, same_sort) == trail.end()) {
        diagnostics.warn(line.at,
                         "this trail has nothing to fold: put two digits or two letters together");
    }
    return trail;
}

std::optional<Trail> read_walk(const Snippet& line, Size field, Diagnostics& diagnostics) {
    Trail::Values stones;
    for (const std::string_view word : split(line.text, separators)) {
        const auto stone = parse_within(word, {1, field.area()});
        if (!stone) {
            diagnostics.error(line.position_of(word),
                              "{} is no stone of a {}x{} field: they count from 1 to {} in reading "
                              "order, and 'size' sets the field",
                              quote(word), field.rows, field.cols, field.area());
            return std::nullopt;
        }
        if (std::ranges::count(stones, *stone) > 0) {
            diagnostics.error(line.position_of(word),
                              "this walk has been on stone {} already: use each stone once",
                              *stone);
            return std::nullopt;
        }
        stones.push_back(*stone);
    }
    return is_within({1, field.area()}, count_of(stones), "stone", line.at, diagnostics)
               ? std::optional(Trail::walk(std::move(stones), field))
               : std::nullopt;
}

std::optional<Trail> read_trail_line(const Snippet& line, const TrailPuzzle& puzzle,
                                     Diagnostics& diagnostics) {
    switch (puzzle.kind()) {
    case TrailKind::mixed:
        return read_mixed_trail(line, diagnostics);
    case TrailKind::walk:
        return read_walk(line, puzzle.size, diagnostics);
    case TrailKind::stream: {
        const auto numbers = read_trail_numbers(line, puzzle.lengths_possible(), diagnostics);
        return numbers ? std::optional(Trail::stream(*numbers)) : std::nullopt;
    }
    default:
        return read_numbers_trail(line, diagnostics);
    }
}

/// An entry for each grid, with a line for each row. A line with slashes is a whole grid. Other
/// lines are rows, and a gap between two ends a grid unless the entry `is_single`.
std::vector<Entry> split_grids(const Entry& entry, bool is_single) {
    std::vector<Entry> grids;
    std::optional<int> last_row;
    for (const Snippet& line : entry.lines) {
        const bool is_whole = line.text.find('/') != std::string::npos;
        if (is_whole || !last_row || (!is_single && line.at.line > *last_row + 1)) {
            grids.push_back({entry.key, line.at, {}});
        }
        for (const std::string_view row : split(line.text, "/")) {
            grids.back().lines.push_back(line.slice(trim(row)));
        }
        last_row = is_whole ? std::nullopt : std::optional(line.at.line);
    }
    return grids;
}

Result<std::int64_t> read_cell(std::string_view text) {
    if (const auto number = parse_within(text, numbers_allowed)) {
        return *number;
    }
    return failure("{} can't be in a grid: write whole numbers from {} to {}", quote(text),
                   numbers_allowed.low, numbers_allowed.high);
}

std::optional<Trail> read_grid_trail(const Entry& rows, Diagnostics& diagnostics) {
    constexpr auto fewest = TrailPuzzle::sides_allowed.low;
    constexpr auto most = static_cast<int>(TrailPuzzle::sides_allowed.high);
    const auto grid = read_grid<std::int64_t>(rows, {most, most}, diagnostics, read_cell);
    if (!grid) {
        return std::nullopt;
    }
    if (grid->rows() < fewest || grid->cols() < fewest) {
        diagnostics.error(rows.at,
                          "this grid is {0}x{1}, and needs at least {2}x{2}: write its rows on "
                          "consecutive lines, or on one line with / between them",
                          grid->rows(), grid->cols(), fewest);
        return std::nullopt;
    }
    if (swap_around(*grid) == *grid) {
        diagnostics.warn(rows.at, "this grid's columns are the same as its rows: change a number "
                                  "that is off the diagonal");
    }
    return Trail(*grid);
}

} // namespace

std::vector<QuestionKind> read_trail_questions(Settings& settings, int usual) {
    const auto written = written_questions(settings);
    const TrailKind kind = kind_of_level(settings, written);

    std::vector<QuestionKind> questions;
    for (const QuestionKind question : written) {
        if (trail_kind_for(question) == kind) {
            questions.push_back(question);
        } else {
            report_mismatch(settings, question, kind);
        }
    }
    if (questions.empty()) {
        questions = questions_about(kind);
        questions.resize(std::min(usual, count_of(questions)));
    }
    return questions;
}

std::vector<QuestionKind> read_journey_questions(Settings& settings) {
    std::vector<QuestionKind> possible;
    for (const TrailKind kind : {TrailKind::numbers, TrailKind::walk, TrailKind::stream}) {
        std::ranges::copy(questions_about(kind), std::back_inserter(possible));
    }
    const auto written = written_questions(settings);
    for (const QuestionKind question : written) {
        if (std::ranges::count(possible, question) == 0) {
            settings.diagnostics().error(position_of(settings, question),
                                         "a journey can't ask '{}': choose from {}",
                                         name_of(question), list_choices(names_in(possible)));
            return possible;
        }
    }
    return written.empty() ? possible : written;
}

std::vector<Trail> read_written_trails(Settings& settings, const TrailPuzzle& puzzle) {
    constexpr Range allowed = TrailPuzzle::rounds_allowed;
    const bool of_grids = puzzle.kind() == TrailKind::grid;
    const Entry* one = settings.block(of_grids ? "grid" : "trail");
    const Entry* many = settings.block(of_grids ? "grids" : "trails");
    Diagnostics& diagnostics = settings.diagnostics();
    std::vector<Trail> trails;
    for (const Entry* entry : {one, many}) {
        if (entry == nullptr) {
            continue;
        }
        const auto grids = of_grids ? split_grids(*entry, entry == one) : std::vector<Entry>{};
        const int count = of_grids ? count_of(grids) : count_of(entry->lines);
        if (!allowed.contains(count + count_of(trails))) {
            diagnostics.error(entry->at, "write from 1 to {} {}", allowed.high,
                              of_grids ? "grids here, with a blank line between them"
                                       : "trails here, one on each line");
            continue;
        }
        for (int index = 0; index < count; ++index) {
            if (auto trail = of_grids ? read_grid_trail(grids[index], diagnostics)
                                      : read_trail_line(entry->lines[index], puzzle, diagnostics)) {
                trails.push_back(std::move(*trail));
            }
        }
    }
    return trails;
}

std::optional<Trail::Values> read_trail_numbers(const Snippet& line, Range count_allowed,
                                                Diagnostics& diagnostics) {
    Trail::Values numbers;
    for (const std::string_view word : split(line.text, separators)) {
        const auto number = parse_within(word, numbers_allowed);
        if (!number) {
            diagnostics.error(line.position_of(word),
                              "{} can't be on a trail: write whole numbers from {} to {}, with "
                              "spaces between them",
                              quote(word), numbers_allowed.low, numbers_allowed.high);
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return is_within(count_allowed, count_of(numbers), "number", line.at, diagnostics)
               ? std::optional(numbers)
               : std::nullopt;
}

std::optional<std::u32string> read_trail_letters(const Snippet& line, Diagnostics& diagnostics) {
    std::set<char32_t> letters;
    for (const std::string_view character : characters_of(line)) {
        const auto letter = capital_of(character);
        if (!letter) {
            diagnostics.error(line.position_of(character),
                              "{} is not a letter: list each one, such as A B C", quote(character));
            return std::nullopt;
        }
        letters.insert(*letter);
    }
    return is_within({1, TrailPuzzle::most_letters}, count_of(letters), "letter", line.at,
                     diagnostics)
               ? std::optional(std::u32string(letters.begin(), letters.end()))
               : std::nullopt;
}

} // namespace wonderland
