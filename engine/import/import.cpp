#include "engine/import/import.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/choose.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"
#include "engine/import/other_games.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

/// Whether the grammar alone reads a plain grid that holds its whole list, as in all that we write.
bool proves_itself(const Document& own) {
    const Entry& grid = *own.find("grid");
    const Entry* find = own.find("find");
    const bool letters = is_mostly_letters(grid);
    Diagnostics problems;
    const auto board = read_board(grid, letters, problems);
    if (!board || find == nullptr) {
        return false;
    }
    const Alphabet alphabet = letters ? Alphabet::letters : alphabet_of_numbers(*board);
    // An empty cell or an indent may be a hole.
    const auto is_plain_row = [&](const Snippet& row) {
        return row.text.find_first_of(",;\t|") == std::string::npos &&
               (alphabet == Alphabet::numbers || row.at.column == grid.lines.back().at.column);
    };
    const auto is_plain_entry = [](const Entry& entry) {
        return entry.key == "grid" || entry.key == "find" ||
               (entry.lines.size() == 1 && !usual_heading(entry.key));
    };
    const auto held = find_held(series_of(read_targets(*find, alphabet, problems)), *board);
    return !problems.has_errors() && std::ranges::count(held, false) == 0 &&
           std::ranges::all_of(grid.lines, is_plain_row) &&
           std::ranges::all_of(own.entries, is_plain_entry);
}

bool has_same_targets(const Entry& own, const Entry& tidied, Alphabet alphabet) {
    Diagnostics as_written;
    Diagnostics as_tidied;
    return std::ranges::equal(read_targets(own, alphabet, as_written),
                              read_targets(tidied, alphabet, as_tidied), {}, &Target::text,
                              &Target::text) &&
           as_written.error_count() <= as_tidied.error_count();
}

/// Whether the three stages saw nothing in a text with `grid:` that the grammar doesn't.
bool adds_nothing(const Document& imported, const Document& own) {
    if (imported.find("find") == nullptr || own.find("find") == nullptr) {
        return imported.find("find") == nullptr;
    }
    const auto keys_of = [](const Document& document) {
        std::set<std::string> keys{"size", "title"};
        std::ranges::transform(document.entries, std::inserter(keys, keys.end()), &Entry::key);
        return keys;
    };
    const Entry& grid = *own.find("grid");
    const auto cells_of = [](const Snippet& row) { return split_cells(row.text); };
    Diagnostics ignored;
    const Alphabet numbers =
        alphabet_of_numbers(read_board(grid, false, ignored).value_or(Board{}));
    return keys_of(imported) == keys_of(own) &&
           std::ranges::equal(grid.lines, imported.find("grid")->lines, {}, cells_of, cells_of) &&
           has_same_targets(*own.find("find"), *imported.find("find"),
                            is_mostly_letters(grid) ? Alphabet::letters : numbers);
}

/// A level that generates its grid, if its list has bullets, numbering or columns to lose.
std::optional<Document> with_tidied_list(Document own) {
    const auto find = std::ranges::find(own.entries, "find", &Entry::key);
    if (find == own.entries.end()) {
        return std::nullopt;
    }
    std::vector<SourceLine> lines;
    std::ranges::transform(find->lines, std::back_inserter(lines), split_fields);
    std::erase_if(lines, [](const SourceLine& line) { return is_rule(line.whole.text); });
    // Read as wide cells, no item is split at its spaces: that is the level's own decision.
    const bool letters = is_word_list(*find);
    const ListStyle style =
        letters ? ListStyle{}
                : ListStyle{.alphabet = Alphabet::numbers, .grouping = Grouping::likely};
    Entry tidy{find->key, find->at, {}};
    for (const auto& items : split_items(lines, style)) {
        tidy.lines.insert(tidy.lines.end(), items.begin(), items.end());
    }
    const auto is_kept = [&](const Snippet& line) {
        const auto item = std::ranges::lower_bound(tidy.lines, line.at, {}, &Snippet::at);
        return item != tidy.lines.end() && item->at == line.at &&
               (line.text.find_first_of("(x=") == std::string::npos || item->text == line.text);
    };
    if (letters ? has_same_targets(*find, tidy, style.alphabet)
                : std::ranges::all_of(find->lines, is_kept)) {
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
        (has_grid ? is_whole && proves_itself(own) : own.find("shape") != nullptr)) {
        return std::nullopt;
    }
    Choice choice = choose_reading(text);
    if (has_grid && is_whole && adds_nothing(choice.document, own)) {
        return std::nullopt;
    }
    if (!has_grid && (game != nullptr || own.find("game") != nullptr) && !choice.has_clear_grid) {
        const auto has_stray_lines = [](const Entry& entry) {
            return entry.key != "find" && entry.lines.size() > 1;
        };
        if (is_whole && std::ranges::none_of(own.entries, has_stray_lines)) {
            return with_tidied_list(own);
        }
        if (choice.document.find("grid") == nullptr) {
            return std::nullopt;
        }
    }
    diagnostics = std::move(choice.diagnostics);
    return std::move(choice.document);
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
