#include "engine/import/import.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/import/choose.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"
#include "engine/import/other_games.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// What comes of reading a search's document.
struct Outcome {
    /// The errors that keep it from being read, and then the targets that are not in its grid.
    std::pair<int, std::ptrdiff_t> errors;
    std::pair<Board, std::vector<std::string>> cells_and_targets;
};

Outcome outcome_of(const Document& document, Diagnostics problems = {}) {
    const auto level = read_level(document, problems);
    Outcome outcome{{problems.error_count(), 0}};
    if (const auto* puzzle =
            level ? dynamic_cast<const SearchPuzzle*>(level->puzzle.get()) : nullptr) {
        outcome.errors.second =
            std::ranges::count(find_held(series_of(puzzle->targets), puzzle->board), false);
        outcome.cells_and_targets = {puzzle->board, map_to_vector(puzzle->targets, &Target::text)};
    }
    return outcome;
}

/// For a text with `grid:`, the grammar's is one more reading. Gives the other one if it has fewer
/// errors, or as few and sees more.
std::optional<Choice> better_than_grammar(const Document& document, std::string_view text) {
    const auto& rows = document.find("grid")->lines;
    // The grammar would pass over an empty cell or an indent, and keep a bullet or a full stop.
    const auto is_plain = [&](const Snippet& row) {
        return row.text.find_first_of(",;\t|") == std::string::npos &&
               row.at.column == rows.back().at.column;
    };
    const auto is_bare = [](const Snippet& line) { return strip(line.text, U"-–—.") == line.text; };
    const Outcome own = outcome_of(document);
    if (own.errors.first + own.errors.second == 0 && std::ranges::all_of(rows, is_plain) &&
        std::ranges::all_of(document.find("find")->lines, is_bare)) {
        return std::nullopt;
    }
    Choice choice = choose_reading(text);
    const Outcome other = outcome_of(choice.document, choice.diagnostics);
    const bool differs = own.cells_and_targets != other.cells_and_targets;
    const bool is_better = other.errors < own.errors || (other.errors == own.errors && differs);
    return is_better && choice.document.find("find") != nullptr ? std::optional(std::move(choice))
                                                                : std::nullopt;
}

/// A level that generates its grid, if its list has bullets, numbering or columns to lose.
std::optional<Document> with_tidied_list(Document own) {
    const auto find = std::ranges::find(own.entries, "find", &Entry::key);
    if (find == own.entries.end()) {
        return std::nullopt;
    }
    auto lines = map_to_vector(find->lines, split_fields);
    std::erase_if(lines, [](const SourceLine& line) { return is_rule(line.text); });
    // Read as wide cells, no item is split at its spaces: that is the level's own decision.
    Entry tidy{find->key, find->at, {}};
    for (const auto& items : is_word_list(*find)
                                 ? split_items(lines, Alphabet::letters, Cut::plain)
                                 : split_items(lines, Alphabet::numbers, Cut::likely_numbers)) {
        tidy.lines.insert(tidy.lines.end(), items.begin(), items.end());
    }
    const auto squeezed = [](const Entry& list) {
        std::string characters;
        for (const Snippet& line : list.lines) {
            characters += join(split(line.text, " \t,;"), "");
        }
        return characters;
    };
    std::size_t items = 0;
    for (const Snippet& line : find->lines) {
        items += split_list(split_clue(line.text).target).size();
    }
    if (squeezed(tidy) == squeezed(*find) && tidy.lines.size() <= items) {
        return std::nullopt;
    }
    *find = std::move(tidy);
    return own;
}

/// The document that a text in another layout amounts to, or nothing if it is in our own.
std::optional<Document> recognize(std::string_view text, Diagnostics& diagnostics) {
    if (json_in(text)) {
        return read_json_layout(text, diagnostics);
    }
    if (auto mended = mend_other_game(text, diagnostics)) {
        return mended;
    }
    Diagnostics strays;
    const Document own = parse_document(text, strays);
    const Game* game = guess_game(text);
    const bool is_whole = !strays.has_errors();
    const bool has_grid = own.find("grid") != nullptr;
    if (is_other_game(game) || (is_whole && own.entries.empty()) ||
        (!has_grid && own.find("shape") != nullptr)) {
        return std::nullopt;
    }
    auto choice = has_grid && is_whole ? better_than_grammar(own, text) : choose_reading(text);
    if (!choice) {
        return std::nullopt;
    }
    if (!has_grid && (game != nullptr || own.find("game") != nullptr) && !choice->has_clear_grid) {
        const auto has_stray_lines = [](const Entry& entry) {
            return entry.key != "find" && entry.lines.size() > 1;
        };
        if (is_whole && std::ranges::none_of(own.entries, has_stray_lines)) {
            return with_tidied_list(own);
        }
        if (choice->document.find("grid") == nullptr) {
            return std::nullopt;
        }
    }
    diagnostics = std::move(choice->diagnostics);
    return std::move(choice->document);
}

/// A row that was rebuilt with its holes filled in can be longer than its line, so a problem in it
/// may have a column that the text doesn't.
void add_within(std::string_view text, const Diagnostics& found, Diagnostics& diagnostics) {
    const auto lines = found.list().empty() ? std::vector<std::string_view>{} : split_lines(text);
    for (Diagnostic problem : found.list()) {
        Position& at = problem.at;
        const int length = at.line <= count_of(lines) ? count_code_points(lines[at.line - 1]) : 0;
        at.column = std::clamp(at.column, 1, length + 1);
        diagnostics.add(std::move(problem));
    }
    for (const auto& [severity, count] : {std::pair(Severity::error, found.error_count()),
                                          std::pair(Severity::warning, found.warning_count())}) {
        for (int unlisted = count - Diagnostics::most_kept; unlisted > 0; --unlisted) {
            diagnostics.add({severity});
        }
    }
}

} // namespace

bool check_level_extent(std::string_view text, Diagnostics& diagnostics) {
    // Tools write JSON with a line for each cell.
    return check_extent(text, json_in(text) ? limits::values : limits::lines, diagnostics);
}

std::optional<Level> read_any_level(std::string_view text, Diagnostics& diagnostics,
                                    Strictness strictness) {
    if (!check_level_extent(text, diagnostics)) {
        return std::nullopt;
    }
    Diagnostics found;
    const auto document = recognize(text, found);
    if (!document) {
        return read_level(text, diagnostics, strictness);
    }
    auto level = found.has_errors() ? std::nullopt : read_level(*document, found, strictness);
    add_within(text, found, diagnostics);
    return level;
}

bool is_canonical(std::string_view text) {
    Diagnostics ignored;
    return !check_level_extent(text, ignored) || !recognize(text, ignored);
}

} // namespace wonderland
