#include "engine/import/import.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/game.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/candidates.hpp"
#include "engine/import/evidence.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"
#include "engine/import/spreadsheet_level.hpp"
#include "engine/import/text_layout.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// An entry's lines with the indents and padding that the grammar trims off.
std::vector<SourceLine> source_of(const Entry& entry, std::span<const std::string_view> texts) {
    std::vector<SourceLine> lines;
    for (const Snippet& line : entry.lines) {
        const int number = line.at.line;
        lines.push_back(split_fields(
            number == entry.at.line ? line : Snippet{std::string(texts[number - 1]), {number, 1}}));
    }
    return lines;
}

bool is_bracketed(const Snippet& line) {
    return line.text.find_first_of("[{(") == 0;
}

/// Whether the grammar sees the same cells that this stage would.
bool has_plain_rows(const Entry& grid, const CellTable& table) {
    return std::ranges::none_of(grid.lines, is_bracketed) &&
           std::ranges::equal(grid.lines, table.rows, [](const Snippet& line, const auto& row) {
               return std::ranges::equal(split_cells(line.text), row, {}, {}, &Snippet::text);
           });
}

/// The entry with one item to a line, and no bullets, numbering or rules.
Entry tidied(const Entry& find, std::span<const std::string_view> texts, Alphabet alphabet) {
    auto lines = source_of(find, texts);
    std::erase_if(lines, [](const SourceLine& line) { return is_rule(line.whole.text); });
    Entry tidy{find.key, find.at, {}};
    for (const auto& items : split_items(lines, alphabet)) {
        tidy.lines.insert(tidy.lines.end(), items.begin(), items.end());
    }
    return tidy;
}

/// Whether the grammar sees the same targets that this stage would.
bool has_plain_items(const Entry& find, std::span<const std::string_view> texts,
                     Alphabet alphabet) {
    if (std::ranges::any_of(find.lines, is_bracketed)) {
        return false;
    }
    Diagnostics as_written;
    Diagnostics as_tidied;
    return std::ranges::equal(read_targets(find, alphabet, as_written),
                              read_targets(tidied(find, texts, alphabet), alphabet, as_tidied), {},
                              &Target::text, &Target::text) &&
           as_written.error_count() <= as_tidied.error_count();
}

/// Only the grid can tell whether `OWL BEE` is a phrase or two targets.
bool has_only_true_phrases(Entry find, const CellTable& table) {
    std::erase_if(find.lines,
                  [](const Snippet& item) { return item.text.find(' ') == std::string::npos; });
    const Evidence evidence(table, Alphabet::letters, find.lines);
    return std::ranges::all_of(
        find.lines, [&](const Snippet& item) { return evidence.targets_in(item).size() == 1; });
}

/// Whether a document with `grid:` has nothing in it that only this stage can read.
bool is_plain(const Document& document, std::string_view text) {
    const auto is_foreign = [&](const Entry& entry) {
        const auto heading = usual_heading(entry.key);
        const bool is_padded =
            !entry.lines.empty() && strip(entry.lines[0].text) != entry.lines[0].text;
        const bool is_quoted = entry.lines.size() > 1 && entry.lines[1].text.starts_with('"');
        const bool may_hold_list =
            heading == Role::list_heading || (entry.key != "grid" && entry.lines.size() > 1);
        return is_padded || is_quoted || heading == Role::answer_heading ||
               (may_hold_list && document.find("find") == nullptr);
    };
    const auto texts = split_lines(text);
    const auto rows = assign_roles(source_of(*document.find("grid"), texts));
    const CellTable table = declared_candidate(rows, 0, count_of(rows)).table;
    const Entry* find = document.find("find");
    if (std::ranges::any_of(document.entries, is_foreign) ||
        !has_plain_rows(*document.find("grid"), table)) {
        return false;
    }
    if (find == nullptr) {
        // A list may follow the rows with no key above it.
        const auto& lines = document.find("grid")->lines;
        return lines.empty() || lines.back().at.line - lines.front().at.line < count_of(lines);
    }
    const Alphabet alphabet = table.alphabet();
    return has_plain_items(*find, texts, alphabet) &&
           (alphabet != Alphabet::letters ||
            has_only_true_phrases(tidied(*find, texts, alphabet), table));
}

/// Other people's layouts are all of word searches.
bool is_another_game(const Game* game) {
    return game != nullptr && game != &numbers_search && game != &word_search_game;
}

bool mentions_game_key(std::string_view text) {
    constexpr std::string_view key = "game";
    for (auto colon = text.find(':', key.size()); colon != std::string_view::npos;
         colon = text.find(':', colon + 1)) {
        if (ascii_lower(text.substr(colon - key.size(), key.size())) == key) {
            return true;
        }
    }
    return false;
}

std::optional<std::string> another_game_from_spreadsheet(std::string_view text) {
    auto mended = mentions_game_key(text) ? from_spreadsheet(text) : std::nullopt;
    return mended && is_another_game(guess_game(*mended)) ? mended : std::nullopt;
}

/// A level that generates its grid, with its list tidied if need be.
std::optional<Document> tidied_recipe(Document document, std::string_view text) {
    const auto find = std::ranges::find(document.entries, "find", &Entry::key);
    if (find == document.entries.end()) {
        return std::nullopt;
    }
    const auto texts = split_lines(text);
    // Read as numbers, no item is split at its spaces: that is the level's own decision.
    const Alphabet alphabet = is_mostly_letters(*find) ? Alphabet::letters : Alphabet::numbers;
    Entry tidy = tidied(*find, texts, alphabet);
    const auto starts_alike = [&](const Snippet& line) {
        return std::ranges::binary_search(tidy.lines, line.at, {}, &Snippet::at);
    };
    const bool is_same = alphabet == Alphabet::letters
                             ? has_plain_items(*find, texts, alphabet)
                             : std::ranges::all_of(find->lines, starts_alike);
    if (is_same || std::ranges::any_of(find->lines, is_bracketed)) {
        return std::nullopt;
    }
    *find = std::move(tidy);
    return document;
}

/// The document that a text in another layout amounts to, or nothing if it is in our own.
std::optional<Document> recognize(std::string_view text, Diagnostics& diagnostics) {
    if (json_object_in(text)) {
        return read_json_layout(text, diagnostics);
    }
    Diagnostics strays;
    const Document document = parse_document(text, strays);
    const Game* game = guess_game(text);
    const bool is_named_search =
        game != nullptr && !is_another_game(game) && document.find("game") != nullptr;
    if (const auto mended = is_named_search ? std::nullopt : another_game_from_spreadsheet(text)) {
        return parse_document(*mended, diagnostics);
    }
    if (is_another_game(game)) {
        return std::nullopt;
    }
    const bool has_grid = document.find("grid") != nullptr;
    if (has_grid ? !strays.has_errors() && is_plain(document, text)
                 : (game != nullptr && document.find("shape") != nullptr) ||
                       (document.entries.empty() && !strays.has_errors())) {
        return std::nullopt;
    }
    TextLayout layout = read_text_layout(assign_roles(read_source_lines(text)));
    const bool has_our_keys = game != nullptr || document.find("game") != nullptr;
    if (!has_grid && has_our_keys && !layout.has_clear_grid) {
        const auto has_stray_lines = [](const Entry& entry) {
            return entry.key != "find" && entry.lines.size() > 1;
        };
        if (!strays.has_errors() && std::ranges::none_of(document.entries, has_stray_lines)) {
            return tidied_recipe(document, text);
        }
        if (layout.document.find("grid") == nullptr) {
            return std::nullopt;
        }
    }
    for (const Diagnostic& diagnostic : layout.diagnostics.list()) {
        diagnostics.add(diagnostic);
    }
    return std::move(layout.document);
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
    return check_extent(text, json_object_in(text) ? limits::values : limits::lines, diagnostics);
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
