#include "engine/import/json_layout.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/json.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/import/cell_table.hpp"
#include "engine/import/headings.hpp"

#include <fmt/format.h>
#include <libxml/HTMLparser.h>

#include <algorithm>
#include <map>
#include <memory>
#include <ranges>
#include <string>

namespace wonderland {
namespace {

void gather_text(const xmlNode* node, std::string& text) {
    for (; node != nullptr; node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            text += reinterpret_cast<const char*>(node->content);
        } else if (node->type == XML_ELEMENT_NODE) {
            const htmlElemDesc* tag = htmlTagLookup(node->name);
            const bool breaks = tag != nullptr && (tag->isinline == 0 || tag->empty != 0);
            text += breaks ? "\n" : "";
            gather_text(node->children, text);
            text += breaks ? "\n" : "";
        }
    }
}

/// What a piece of HTML says, with no tags or entities. A line break in it becomes a space.
std::string text_of_html(std::string_view html) {
    if (html.find_first_of("<&") == std::string_view::npos) {
        return std::string(html);
    }
    [[maybe_unused]] static const bool is_ready = (xmlInitParser(), true); // Once, for all threads.
    const std::string page = fmt::format("<p>{}", html);
    constexpr int options =
        HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(page.data(), count_of(page), nullptr, "UTF-8", options), xmlFreeDoc);
    std::string text;
    gather_text(document ? document->children : nullptr, text);
    auto lines = split(text, "\r\n");
    std::ranges::transform(lines, lines.begin(), trim);
    std::erase(lines, "");
    return join(lines, " ");
}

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

/// A scalar's text, or that of a list of them with spaces between. An object may have either under
/// one of the names.
Snippet text_of(const JsonNode& node, Names names, Diagnostics& diagnostics) {
    if (const JsonNode* inner = any_member(node, names)) {
        return text_of(*inner, {}, diagnostics);
    }
    std::string text = node.value.text;
    for (const JsonNode& part : node.children) {
        if (node.kind == Kind::object || part.kind != Kind::scalar) {
            diagnostics.error(part.value.at, "this should be a number or a string");
            break;
        }
        text += " " + part.value.text;
    }
    return {with_plain_spaces(names.size() > 0 ? without_zero_fraction(strip(text)) : strip(text)),
            node.value.at};
}

/// Whether a list has decimals, fractions or units, so that `·` and `4.00` mean what they say.
bool has_amounts(const JsonNode& list) {
    Diagnostics ignored;
    Entry find;
    for (const JsonNode& item : list.children) {
        find.lines.push_back(text_of(item, {"text"}, ignored));
        find.lines.back().text += " = a clue";
    }
    return lists_amounts(find, Alphabet::numbers);
}

Snippet cell_of(const JsonNode& node, bool keeps_marks, Diagnostics& diagnostics) {
    if (keeps_marks && read_marked_cell(node.value.text)) {
        return node.value;
    }
    const Snippet cell = text_of(node, {"value", "letter", "char", "cell"}, diagnostics);
    return cell.text.empty() || is_hole_mark(cell.text) ? Snippet{".", cell.at} : cell;
}

/// Rows of cells, rows as strings, or all the rows in one string.
CellTable table_of(const JsonNode& grid, Diagnostics& diagnostics, bool keeps_marks = false) {
    CellTable table;
    std::vector<Row> written;
    for (const std::string_view line : split(grid.value.text, "\r\n")) {
        written.push_back(row_of(split_fields({std::string(line), grid.value.at})));
    }
    for (const JsonNode& row : grid.children) {
        if (row.kind != grid.children[0].kind ||
            (row.kind != Kind::scalar && (row.kind != Kind::array || row.children.empty()))) {
            diagnostics.error(row.value.at,
                              "this is no row: write each as a list of cells, or each as a string");
        } else if (row.kind == Kind::scalar) {
            written.push_back(row_of(split_fields(row.value)));
            for (Field& cell : written.back().cells) {
                cell.slot -= written.back().delimited ? 0 : row.value.at.column - 1;
            }
        } else {
            table.rows.push_back(map_to_vector(row.children, [&](const JsonNode& node) {
                return cell_of(node, keeps_marks, diagnostics);
            }));
        }
    }
    return written.empty() ? table : make_table(std::move(written), diagnostics);
}

/// A list of targets, an object with targets for keys, or one string of them.
Entry list_entry(const JsonNode& list, const JsonNode& clues, Diagnostics& diagnostics) {
    std::map<std::string, std::string> clue_of;
    for (const JsonNode& clue : clues.children) {
        clue_of[clue.key] = clue.value.text;
    }
    const bool keeps_spelling = has_amounts(list);
    Entry find{"find", list.value.at, {}};
    for (const std::string_view line : split(list.value.text, "\r\n")) {
        find.lines.push_back({std::string(line), list.value.at});
    }
    for (const JsonNode& item : list.children) {
        Snippet target = list.kind == Kind::object
                             ? Snippet{item.key, item.value.at}
                             : text_of(item, {"word", "text", "target", "value"}, diagnostics);
        const JsonNode& typed = item.kind == Kind::object ? item["text"] : item;
        const bool is_amount =
            keeps_spelling && list.kind == Kind::array && read_amount(typed.value.text);
        target.text = is_amount ? typed.value.text : target.text;
        const JsonNode* own_clue = any_member(item, {"clue"});
        const std::string& clue = own_clue != nullptr ? own_clue->value.text : clue_of[target.text];
        // It is one target, so a comma must not part it in two, unless that may be a decimal mark.
        std::string& text = target.text;
        text = !is_amount && text.find(',') < text.size()
                   ? without_thousands_marks(text).value_or(text)
                   : text;
        if (text.find('=') == std::string::npos && !is_sum(text + "+0")) {
            text = join(split(text, ",;\t"), " ");
        }
        find.lines.push_back({clue.empty() ? text : fmt::format("{} = {}", text, clue), target.at});
    }
    return find;
}

/// A member as the level's key of the same name. A list is the lines of a block.
Entry setting_entry(const JsonNode& member, Diagnostics& diagnostics) {
    Entry entry{member.key, member.value.at, {}};
    for (const JsonNode& line :
         member.kind == Kind::array ? std::span(member.children) : std::span(&member, 1)) {
        entry.lines.push_back(text_of(line, {}, diagnostics));
    }
    std::erase_if(entry.lines, [&](const Snippet& line) {
        return line.text.empty() && member.kind != Kind::array;
    });
    return entry;
}

Document read_own(const JsonNode& root, Diagnostics& diagnostics) {
    Document document;
    for (const JsonNode& member : root.children) {
        if (member.key == "grid") {
            document.entries.push_back(
                table_of(member, diagnostics, has_amounts(root["find"])).entry(member.value.at));
        } else if (member.key == "find") {
            document.entries.push_back(list_entry(member, {}, diagnostics));
        } else if (member.key != json_version_key) {
            document.entries.push_back(setting_entry(member, diagnostics));
        } else if (parse_integer(member.value.text) != json_version) {
            diagnostics.error(member.value.at,
                              "this JSON is of version {}, and this program knows only {}: update "
                              "Wacky Wonderland",
                              quote(member.value.text), json_version);
        }
    }
    return document;
}

/// The members of someone else's object that are settings of ours.
Document settings_in(const JsonNode& root, Diagnostics& diagnostics) {
    Document document;
    for (const JsonNode& member : root.children) {
        if (member.key != "format" && !member.value.text.empty() &&
            is_setting(member.key, member.value.text)) {
            document.entries.push_back(setting_entry(member, diagnostics));
        }
    }
    return document;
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

Entry ipuz_grid(const JsonNode& root, Diagnostics& diagnostics) {
    CellTable table = table_of(root["puzzle"], diagnostics, has_amounts(root["solution"]));
    // Unless the file says otherwise 0 is an empty cell, but among digits it is one of them.
    const std::string empty = root["empty"].kind == Kind::null ? "0" : root["empty"].value.text;
    const bool is_hole = !is_digits(empty) || table.alphabet() == Alphabet::letters;
    for (Snippet& cell : std::views::join(table.rows)) {
        cell.text = (is_hole && cell.text == empty) || cell.text == root["block"].value.text
                        ? "."
                        : cell.text;
    }
    const Size size = table.size();
    const JsonNode& dimensions = root["dimensions"];
    if (!table.is_ragged() &&
        (parse_integer(dimensions["height"].value.text).value_or(size.rows) != size.rows ||
         parse_integer(dimensions["width"].value.text).value_or(size.cols) != size.cols)) {
        diagnostics.error(dimensions.value.at,
                          "the grid has a width of {} and a height of {}: make 'dimensions' agree",
                          size.cols, size.rows);
    }
    return table.entry(root["puzzle"].value.at);
}

Document read_ipuz(JsonNode root, Diagnostics& diagnostics) {
    if (const Snippet kind = text_of(root["kind"], {}, diagnostics);
        kind.text.find("ipuz.org/wordsearch") == std::string::npos) {
        diagnostics.error(kind.at,
                          "this ipuz puzzle is of the kind {}: only word searches can be read",
                          quote(kind.text));
    } else if (root["zigzag"].value.text == "yes") {
        diagnostics.error(
            root["zigzag"].value.at,
            "this puzzle's words may zigzag, and here a target runs in a straight line");
    } else if (root["puzzle"].kind == Kind::null || root["solution"].kind == Kind::null) {
        diagnostics.error(root.value.at, "this ipuz puzzle needs a 'puzzle', which is its grid, "
                                         "and a 'solution', which lists what to find");
    }
    drop_markup(root);
    Document document = settings_in(root, diagnostics);
    for (const JsonNode& member : root[ipuz_extension].children) {
        if (member.key != "clues") {
            document.entries.push_back(setting_entry(member, diagnostics));
        }
    }
    if (!diagnostics.has_errors()) {
        document.entries.push_back(ipuz_grid(root, diagnostics));
        document.entries.push_back(
            list_entry(root["solution"], root[ipuz_extension]["clues"], diagnostics));
    }
    return document;
}

Document read_foreign(const JsonNode& root, Diagnostics& diagnostics) {
    const JsonNode* grid =
        any_member(root, {"grid", "puzzle", "board", "matrix", "letters", "cells", "rows"});
    const JsonNode* list = any_member(root, {"find", "words", "targets", "wordlist", "wordbank",
                                             "numbers", "list", "items", "terms", "vocabulary"});
    list = root.kind == Kind::array ? &root : list;
    const auto is_nested = [&](const JsonNode& node) {
        return node.kind == Kind::object || (node.kind == Kind::array && grid == nullptr);
    };
    if (list == nullptr && std::ranges::count_if(root.children, is_nested) == 1) {
        return read_foreign(*std::ranges::find_if(root.children, is_nested), diagnostics);
    }
    if (list == nullptr) {
        diagnostics.error(root.value.at,
                          "this JSON has no targets: list them under 'find' or 'words'");
        return {};
    }
    Document document = settings_in(root, diagnostics);
    // Beside a bare list, `rows` may be a number.
    if (grid != nullptr && (grid->value.text.size() > 2 || !grid->children.empty())) {
        document.entries.push_back(table_of(*grid, diagnostics).entry(grid->value.at));
    } else {
        diagnostics.warn(root.value.at, "this JSON has no grid, so one is generated: if it has "
                                        "one, put its rows under 'grid'");
    }
    document.entries.push_back(list_entry(*list, {}, diagnostics));
    return document;
}

} // namespace

std::optional<std::string_view> json_in(std::string_view text) {
    constexpr std::string_view wrapper = "ipuz(";
    const auto skip_spaces = [](std::string_view rest) {
        return rest.substr(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    };
    text = skip_spaces(text);
    if (text.starts_with("```")) {
        text = skip_spaces(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
        text = text.substr(0, text.rfind("```"));
    }
    if (text.starts_with(wrapper)) {
        return text.substr(0, text.rfind(')')).substr(wrapper.size());
    }
    // `{{4, 8}, {9, 0}}` and `[[4, 8], [9, 0]]` are bracketed lists.
    const auto inside = skip_spaces(text.substr(text.empty() ? 0 : 1));
    const bool is_object = text.starts_with('{') && inside.find_first_of("\"'}") == 0;
    const bool is_flat_list = text.starts_with('[') && !inside.starts_with('[') && is_json(text);
    return is_object || is_flat_list ? std::optional(text) : std::nullopt;
}

Document read_json_layout(std::string_view text, Diagnostics& diagnostics) {
    auto root = parse_json(text, json_in(text).value_or(text), diagnostics);
    if (!root || (*root)[json_version_key].kind != Kind::null) {
        return root ? read_own(*root, diagnostics) : Document{};
    }
    const JsonNode& kind = (*root)["kind"];
    const bool is_ipuz =
        kind.kind == Kind::array || kind.value.text.find("ipuz") != std::string::npos;
    return is_ipuz ? read_ipuz(std::move(*root), diagnostics) : read_foreign(*root, diagnostics);
}

} // namespace wonderland
