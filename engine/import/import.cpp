#include "engine/import/import.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/document.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/game.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/choose.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

bool has_key(const SourceLine& line) {
    return !parse_document(line.text).entries.empty();
}

bool is_row(const SourceLine& line) {
    return line.delimiter != 0 || !line.text.empty();
}

/// The lines after `grid:`, less the blank ones around them. An empty row of a spreadsheet is a row
/// of the grid, unless it is all that parts the grid from the next key.
Lines grid_rows(Lines lines) {
    const auto key = std::ranges::find(
        lines, "grid:", [](const SourceLine& line) { return ascii_lower(line.text); });
    const auto first = key == lines.end() ? key : std::find_if(key + 1, lines.end(), is_row);
    auto end = std::find_if(first, lines.end(), has_key);
    end -= end != lines.end() && end != first && end[-1].text.empty() ? 1 : 0;
    return {first,
            std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), is_row).base()};
}

/// Whether the first row is `4`, `4 4` or `4x4`, and true of the rows below it.
bool opens_with_size(Lines rows) {
    Size size;
    for (const SourceLine& row : rows.subspan(1)) {
        size.rows += is_row(row) ? 1 : 0;
        const bool has_columns = row.fields.size() > 1 && row.delimiter != '|';
        size.cols = std::max(size.cols, has_columns ? row.fields.back().slot + 1
                                                    : count_of(split_cells(row.text)));
    }
    const auto counts = counts_on(rows[0]);
    const Size stated = counts.empty() ? Size{} : Size{counts.front(), counts.back()};
    return (stated == size || stated == transposed(size)) && counts.size() < 3 && size.cols > 2;
}

/// Writes the rows into the text with their empty cells filled in, if they are a table with any.
void fill_rows(Lines rows, std::vector<std::string>& text) {
    std::set<int> used;
    int fields = 0;
    for (const SourceLine& row : rows) {
        if (row.delimiter != rows.front().delimiter || row.slots != rows.front().slots ||
            row.delimiter == '|' || row.slots > limits::board_side) {
            return;
        }
        std::ranges::transform(row.fields, std::inserter(used, used.end()), &Field::slot);
        fields += count_of(row.fields);
    }
    // Columns of nothing are padding at the end. With tabs, they are spacing anywhere.
    const int width = used.empty() ? 0 : *used.rbegin() + 1;
    if (used.empty() || rows.front().delimiter == '\0' ||
        fields == count_of(rows) * (rows.front().delimiter == '\t' ? count_of(used) : width)) {
        return;
    }
    for (const SourceLine& row : rows) {
        std::vector<std::string> cells(width, ".");
        for (const Field& field : row.fields) {
            cells[field.slot] = field.text;
        }
        text[row.at.line - 1] = join(cells, " ");
    }
}

/// Other people's layouts are all of the two searches.
bool is_other_game(const Game* game) {
    return game != nullptr && game != &numbers_search && game != &word_search_game;
}

/// A level that names its game, put back as it was meant: without a spreadsheet's padding and
/// quotes, with a dot in each empty cell of its `grid:`, and without a size above the rows. Nothing
/// if the text is no such level, or needs none of that.
std::optional<Document> repair_level(std::string_view text, bool is_search,
                                     Diagnostics& diagnostics) {
    const auto records = split_records(text);
    const auto game = std::ranges::find_if(records, [](const Snippet& record) {
        return ascii_lower(strip(record.text.substr(0, record.text.find(':')), U"\",;")) == "game";
    });
    const Game* named = game != records.end() ? guess_game(split_fields(*game).text) : nullptr;
    if (is_search ? named != &numbers_search : !is_other_game(named)) {
        return std::nullopt;
    }
    const auto lines = map_to_vector(records, split_fields);
    const auto written = split_lines(text);
    std::vector<std::string> repaired(written.begin(), written.end());
    const auto is_quoted = [](const Snippet& record) { return record.text.starts_with('"'); };
    if (lines[game - records.begin()].text != trim(game->text) ||
        (is_search && std::ranges::any_of(records, is_quoted))) {
        repaired.assign(written.size(), "");
        for (const SourceLine& line : lines) {
            repaired[line.at.line - 1] = line.text;
        }
    }
    auto rows = grid_rows(lines);
    if (!rows.empty() && opens_with_size(rows)) {
        repaired[rows[0].at.line - 1].clear();
        rows = rows.subspan(1);
    }
    for (const SourceLine& row : rows) {
        if (row.fields.size() > 1 && written[row.at.line - 1].find('"') != std::string_view::npos) {
            repaired[row.at.line - 1] = join(map_to_vector(row.fields, &Field::text), " ");
        }
    }
    fill_rows(rows, repaired);
    return std::ranges::equal(repaired, written)
               ? std::nullopt
               : std::optional(parse_document(join(repaired, "\n"), diagnostics));
}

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
        outcome.cells_and_targets = {puzzle->board,
                                     map_to_vector(puzzle->targets, [](const Target& target) {
                                         return with_plain_number(target.text);
                                     })};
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

/// Whether it has what no other layout has: sums to deal or to check, or a sound grid of amounts.
bool is_level_of_sums(const Document& document) {
    const Entry* find = document.find("find");
    return document.find("sums") != nullptr || document.find("self-checking") != nullptr ||
           (find != nullptr && document.find("grid") != nullptr &&
            lists_amounts(*find, Alphabet::digits) &&
            outcome_of(document).errors == Outcome{}.errors);
}

/// Such a level, if a spreadsheet has padded or quoted it.
std::optional<Document> repair_sums(std::string_view text) {
    Diagnostics strays;
    auto repaired = repair_level(text, /*is_search=*/true, strays);
    return repaired && !strays.has_errors() && is_level_of_sums(*repaired) ? repaired
                                                                           : std::nullopt;
}

/// The document that a text in another layout amounts to, or nothing if it is in our own.
std::optional<Document> recognize(std::string_view text, Diagnostics& diagnostics) {
    if (json_in(text)) {
        return read_json_layout(text, diagnostics);
    }
    if (auto repaired = repair_level(text, /*is_search=*/false, diagnostics)) {
        return repaired;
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
    if (auto repaired = repair_sums(text); repaired || (is_whole && is_level_of_sums(own))) {
        return repaired;
    }
    // No other layout has riddles, and each would take them for words.
    if (const Entry* find = own.find("find");
        is_whole && game == &numbers_search && find != nullptr && has_riddles(*find)) {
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
