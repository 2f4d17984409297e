#include "engine/import/import.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/import/choose.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"
#include "engine/import/other_games.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// The errors that keep a document from being read, and then those that keep it from being played.
std::pair<int, int> errors_in(const Document& document, Diagnostics problems = {}) {
    const auto level = read_level(document, problems);
    const int unread = problems.error_count();
    if (level) {
        level->puzzle->check(problems);
    }
    return {unread, problems.error_count()};
}

/// For a text with `grid:`, the grammar's is one more reading, and it wins ties. Gives the other
/// one if that is better.
std::optional<Choice> better_than_grammar(const Document& own, std::string_view text) {
    const auto& rows = own.find("grid")->lines;
    // The grammar would pass over an empty cell or an indent, which may be a hole.
    const auto is_plain = [&](const Snippet& row) {
        return row.text.find_first_of(",;\t|") == std::string::npos &&
               row.at.column == rows.back().at.column;
    };
    const auto errors = errors_in(own);
    if (errors.second == 0 && std::ranges::all_of(rows, is_plain)) {
        return std::nullopt;
    }
    Choice choice = choose_reading(text);
    if (choice.document.find("find") == nullptr) {
        return std::nullopt;
    }
    const auto cells_of = [](const Snippet& row) { return split_cells(row.text); };
    const bool has_same_cells =
        std::ranges::equal(rows, choice.document.find("grid")->lines, {}, cells_of, cells_of);
    return has_same_cells && errors <= errors_in(choice.document, choice.diagnostics)
               ? std::nullopt
               : std::optional(std::move(choice));
}

/// A level that generates its grid, if its list has bullets, numbering or columns to lose.
std::optional<Document> with_tidied_list(Document own) {
    const auto find = std::ranges::find(own.entries, "find", &Entry::key);
    if (find == own.entries.end()) {
        return std::nullopt;
    }
    std::vector<SourceLine> lines;
    std::ranges::transform(find->lines, std::back_inserter(lines), split_fields);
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
            characters += fmt::format("{}", fmt::join(split(line.text, " \t,;"), ""));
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
