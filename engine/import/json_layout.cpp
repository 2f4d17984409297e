#include "engine/import/json_layout.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/plain_spaces.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/import/cell_table.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/html.hpp"
#include "engine/import/json_tree.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

using Kind = JsonNode::Kind;
using Names = std::initializer_list<std::string_view>;

/// The first of the members that is there, whatever the case of its name and the marks in it.
const JsonNode* any_member(const JsonNode& object, Names names) {
    for (const std::string_view name : names) {
        for (const JsonNode& member : object.children) {
            std::string key = ascii_lower(member.key);
            std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == ' '; });
            if (key == name && member.kind != Kind::null) {
                return &member;
            }
        }
    }
    return nullptr;
}

/// A scalar's text, or that of a list of them with spaces between.
Snippet text_of(const JsonNode& node, Diagnostics& diagnostics) {
    Snippet text = node.value;
    for (const JsonNode& part : node.children) {
        if (node.kind == Kind::object || part.kind != Kind::scalar) {
            diagnostics.error(part.value.at, "this should be a number or a string");
            break;
        }
        text.text += (text.text.empty() ? "" : " ") + part.value.text;
    }
    text.text = std::string(strip(text.text));
    return text;
}

Snippet cell_of(const JsonNode& node, Diagnostics& diagnostics) {
    const JsonNode* inner = any_member(node, {"value", "letter", "char", "cell"});
    Snippet cell = text_of(inner != nullptr ? *inner : node, diagnostics);
    cell.text.resize(without_zero_fraction(cell.text).size());
    if (cell.text.empty() || is_hole_mark(cell.text)) {
        cell.text = ".";
    }
    return cell;
}

/// Rows of cells, rows as strings, or all the rows in one string.
CellTable table_of(const JsonNode& grid, Diagnostics& diagnostics) {
    CellTable table;
    std::vector<Row> written;
    for (const std::string_view line : split(grid.value.text, "\r\n")) {
        written.push_back(row_of(split_fields({std::string(line), grid.value.at})));
    }
    for (const JsonNode& row : grid.children) {
        if (row.kind == Kind::scalar) {
            written.push_back(row_of(split_fields(row.value)));
            for (Field& cell : written.back().cells) {
                cell.slot -= written.back().delimited ? 0 : row.value.at.column - 1;
            }
        } else if (row.kind != Kind::array || row.children.empty()) {
            diagnostics.error(row.value.at, "this is no row: write a list of cells, or a string");
        } else {
            auto& cells = table.rows.emplace_back();
            for (const JsonNode& cell : row.children) {
                cells.push_back(cell_of(cell, diagnostics));
            }
        }
    }
    if (!written.empty() && !table.rows.empty()) {
        diagnostics.error(grid.value.at, "some rows are lists and some are not: write all alike");
    }
    return written.empty() ? table : make_table(std::move(written), diagnostics);
}

Entry grid_entry(const CellTable& table, const JsonNode& grid) {
    Entry entry = table.entry();
    entry.at = grid.value.at;
    return entry;
}

/// One target, so a comma in it must not part it in two.
Snippet item_of(Snippet target, std::string_view clue) {
    target.text = with_plain_spaces(without_zero_fraction(target.text));
    if (const auto number = without_thousands_marks(target.text);
        number && target.text.find(',') != std::string::npos) {
        target.text = *number;
    }
    if (target.text.find('=') == std::string::npos && !is_sum(target.text + "+0")) {
        std::ranges::replace_if(
            target.text, [](char c) { return c == ',' || c == ';' || c == '\t'; }, ' ');
    }
    if (!clue.empty()) {
        target.text += fmt::format(" = {}", clue);
    }
    return target;
}

/// A list of targets, an object with targets for keys, or one string of them.
Entry list_entry(const JsonNode& list, const JsonNode* clues, Diagnostics& diagnostics) {
    std::map<std::string, std::string> clue_of;
    for (const JsonNode& clue :
         clues != nullptr ? std::span(clues->children) : std::span<const JsonNode>{}) {
        clue_of[clue.key] = clue.value.text;
    }
    Entry find{"find", list.value.at, {}};
    for (const std::string_view line : split(list.value.text, "\r\n")) {
        find.lines.push_back({std::string(line), list.value.at});
    }
    for (const JsonNode& item : list.children) {
        const JsonNode* word = any_member(item, {"word", "text", "target", "value"});
        const JsonNode* clue = any_member(item, {"clue"});
        const Snippet target = list.kind == Kind::object
                                   ? Snippet{item.key, item.value.at}
                                   : text_of(word != nullptr ? *word : item, diagnostics);
        find.lines.push_back(
            item_of(target, clue != nullptr ? clue->value.text : clue_of[target.text]));
    }
    return find;
}

/// A member as the level's key of the same name. A list is the lines of a block.
Entry own_entry(const JsonNode& member, Diagnostics& diagnostics) {
    if (member.key == "grid") {
        return grid_entry(table_of(member, diagnostics), member);
    }
    if (member.key == "find") {
        return list_entry(member, nullptr, diagnostics);
    }
    Entry entry{member.key, member.value.at, {}};
    if (member.kind == Kind::array) {
        for (const JsonNode& line : member.children) {
            entry.lines.push_back(text_of(line, diagnostics));
        }
    } else if (Snippet value = text_of(member, diagnostics); !value.text.empty()) {
        entry.lines.push_back(std::move(value));
    }
    return entry;
}

Document read_own(const JsonNode& root, Diagnostics& diagnostics) {
    Document document;
    for (const JsonNode& member : root.children) {
        if (member.key != json_version_key) {
            document.entries.push_back(own_entry(member, diagnostics));
        } else if (parse_integer(member.value.text) != json_version) {
            diagnostics.error(member.value.at,
                              "this JSON is of version {}, and this program knows only {}: update "
                              "Wacky Wonderland",
                              quote(member.value.text), json_version);
        }
    }
    return document;
}

/// Says whether the puzzle is one that can be played here.
bool check_ipuz_kind(const JsonNode& root, const JsonNode& kind, Diagnostics& diagnostics) {
    const Snippet kinds = text_of(kind, diagnostics);
    if (kinds.text.find("ipuz.org/wordsearch") == std::string::npos) {
        diagnostics.error(kinds.at,
                          "this ipuz puzzle is of the kind {}: only word searches can be read",
                          quote(kinds.text));
    }
    if (const JsonNode* zigzag = root.member("zigzag");
        zigzag != nullptr && zigzag->value.text == "yes") {
        diagnostics.error(zigzag->value.at, "this puzzle's words may zigzag, and here a target "
                                            "runs in a straight line");
    }
    return !diagnostics.has_errors();
}

CellTable ipuz_table(const JsonNode& root, const JsonNode& grid, Diagnostics& diagnostics) {
    CellTable table = table_of(grid, diagnostics);
    const JsonNode* block = root.member("block");
    const JsonNode* empty = root.member("empty");
    // Unless the file says otherwise 0 is an empty cell, but among digits it is one of them.
    std::string empty_mark = empty != nullptr ? empty->value.text : "0";
    if (is_digits(empty_mark) && table.alphabet() != Alphabet::letters) {
        empty_mark.clear();
    }
    for (auto& row : table.rows) {
        for (Snippet& cell : row) {
            if (cell.text == empty_mark || (block != nullptr && cell.text == block->value.text)) {
                cell.text = ".";
            }
        }
    }
    const JsonNode* dimensions = root.member("dimensions");
    const auto agrees = [&](std::string_view name, int length) {
        const JsonNode* side = dimensions->member(name);
        return side == nullptr || parse_integer(side->value.text) == length;
    };
    if (const Size size = table.size();
        dimensions != nullptr && !table.is_ragged() &&
        !(agrees("height", size.rows) && agrees("width", size.cols))) {
        diagnostics.error(dimensions->value.at,
                          "the grid has a width of {} and a height of {}: make 'dimensions' agree",
                          size.cols, size.rows);
    }
    return table;
}

/// Makes plain text of the HTML in all of ipuz's own members.
void drop_markup(JsonNode& node) {
    node.value.text = text_of_html(node.value.text);
    for (JsonNode& child : node.children) {
        if (child.key != ipuz_extension) {
            child.key = text_of_html(child.key);
            drop_markup(child);
        }
    }
}

Document read_ipuz(JsonNode root, Diagnostics& diagnostics) {
    drop_markup(root);
    const JsonNode* grid = any_member(root, {"puzzle"});
    const JsonNode* solution = any_member(root, {"solution"});
    if (grid == nullptr || solution == nullptr) {
        diagnostics.error(root.value.at, "this ipuz puzzle has no {}",
                          grid == nullptr ? "'puzzle', which is its grid"
                                          : "'solution', which lists what to find");
        return {};
    }
    Document document;
    if (const JsonNode* title = any_member(root, {"title"}); title != nullptr) {
        if (const Snippet text = text_of(*title, diagnostics); !text.text.empty()) {
            document.entries.push_back({"title", text.at, {text}});
        }
    }
    const JsonNode* clues = nullptr;
    if (const JsonNode* extension = root.member(ipuz_extension)) {
        clues = extension->member("clues");
        for (const JsonNode& member : extension->children) {
            if (&member != clues) {
                document.entries.push_back(own_entry(member, diagnostics));
            }
        }
    }
    document.entries.push_back(grid_entry(ipuz_table(root, *grid, diagnostics), *grid));
    document.entries.push_back(list_entry(*solution, clues, diagnostics));
    return document;
}

Document read_foreign(const JsonNode& root, Diagnostics& diagnostics) {
    const JsonNode* grid =
        any_member(root, {"grid", "puzzle", "board", "matrix", "letters", "cells", "rows"});
    const JsonNode* list =
        root.kind == Kind::array
            ? &root
            : any_member(root, {"find", "words", "targets", "wordlist", "wordbank", "numbers",
                                "list", "items", "terms", "vocabulary"});
    const auto is_object = [](const JsonNode& node) { return node.kind == Kind::object; };
    if (list == nullptr && std::ranges::count_if(root.children, is_object) == 1 &&
        (grid == nullptr || is_object(*grid))) {
        return read_foreign(*std::ranges::find_if(root.children, is_object), diagnostics);
    }
    if (list == nullptr) {
        diagnostics.error(root.value.at,
                          "this JSON has no targets: list them under 'find' or 'words'");
        return {};
    }
    Document document;
    for (const JsonNode& member : root.children) {
        if (member.kind == Kind::scalar && is_setting(member.key, member.value.text) &&
            member.key != "format") {
            document.entries.push_back(own_entry(member, diagnostics));
        }
    }
    // Beside a bare list, `rows` may be a number and `puzzle` a name.
    if (grid != nullptr && (!grid->children.empty() || split_lines(grid->value.text).size() > 1 ||
                            grid->key == "grid")) {
        document.entries.push_back(grid_entry(table_of(*grid, diagnostics), *grid));
    } else {
        diagnostics.warn(root.value.at, "this JSON has no grid, so one is generated: if it has "
                                        "one, put its rows under 'grid'");
    }
    document.entries.push_back(list_entry(*list, nullptr, diagnostics));
    return document;
}

} // namespace

std::optional<std::string_view> json_in(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    constexpr std::string_view wrapper = "ipuz(";
    const auto skip_spaces = [&](std::string_view rest) {
        return rest.substr(std::min(rest.find_first_not_of(spaces), rest.size()));
    };
    text = skip_spaces(text);
    if (text.starts_with("```")) {
        text = skip_spaces(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
        text = text.substr(0, text.rfind("```"));
    }
    if (text.starts_with(wrapper)) {
        return text.substr(0, text.rfind(')')).substr(wrapper.size());
    }
    // `{{4, 8}, {9, 0}}` is a bracketed list.
    const bool is_object =
        text.starts_with('{') && skip_spaces(text.substr(1)).find_first_of("\"'}") == 0;
    const bool is_flat_list =
        text.starts_with('[') && !skip_spaces(text.substr(1)).starts_with('[');
    return is_object || (is_flat_list && is_json(text)) ? std::optional(text) : std::nullopt;
}

Document read_json_layout(std::string_view text, Diagnostics& diagnostics) {
    auto root = parse_json(text, json_in(text).value_or(text), diagnostics);
    if (!root) {
        return {};
    }
    if (root->member(json_version_key) != nullptr) {
        return read_own(*root, diagnostics);
    }
    const JsonNode* kind = root->member("kind");
    if (kind != nullptr &&
        (kind->kind == Kind::array || kind->value.text.find("ipuz") != std::string::npos)) {
        return check_ipuz_kind(*root, *kind, diagnostics) ? read_ipuz(std::move(*root), diagnostics)
                                                          : Document{};
    }
    return read_foreign(*root, diagnostics);
}

} // namespace wonderland
