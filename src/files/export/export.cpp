#include "files/export/export.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/import/json_layout.hpp"
#include "files/export/csv_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using Json = nlohmann::ordered_json;

/// The level as it would be written. Exports work from this, so they need to know no game.
Document written_level(const Level& level) {
    Diagnostics none;
    return parse_document(write_level(level), none);
}

/// The same, if it has a `grid` and a `find`. `form` is named in the refusal.
Result<Document> written_search(const Level& level, std::string_view form) {
    Document document = written_level(level);
    if (document.find("grid") == nullptr || document.find("find") == nullptr) {
        return failure("{} holds a grid and a list of targets, and a {} level has no such list: "
                       "convert it to json or level",
                       form, level.game->name);
    }
    return document;
}

std::string grid_row(std::string_view line) {
    std::vector<std::string> fields;
    std::ranges::transform(split_cells(line), std::back_inserter(fields), csv_field);
    return join(fields, ",") + (line.ends_with(',') ? "," : "");
}

/// Spaces keep 007 as text, where a spreadsheet would make it 7.
std::string target_row(std::string_view target, bool cells_are_digits) {
    const bool would_change = cells_are_digits && is_digits(target) &&
                              (target.starts_with('0') || target.size() > longest_csv_number);
    return would_change ? fmt::format("{}", fmt::join(target, " ")) : csv_field(target);
}

/// Cells are strings, because many readers of JSON round a number of 64 bits. A hole is null.
Json rows_of(const Entry& grid) {
    Json rows = Json::array();
    for (const Snippet& line : grid.lines) {
        Json& row = rows.emplace_back(Json::array());
        for (const std::string_view cell : split_cells(line.text)) {
            row.push_back(cell == "." ? Json() : Json(cell));
        }
    }
    return rows;
}

std::string_view target_of(std::string_view item) {
    return trim(item.substr(0, item.find('=')));
}

std::string_view clue_of(std::string_view item) {
    const auto equals = item.find('=');
    return equals == std::string_view::npos ? "" : trim(item.substr(equals + 1));
}

/// A setting is a string, and a block is a list of its lines.
Json value_of(const Entry& entry) {
    if (entry.key == "grid") {
        return rows_of(entry);
    }
    if (entry.lines.size() == 1 && entry.lines[0].at.line == entry.at.line) {
        return entry.lines[0].text;
    }
    Json lines = Json::array();
    for (const Snippet& line : entry.lines) {
        const std::string_view clue = entry.key == "find" ? clue_of(line.text) : "";
        lines.push_back(clue.empty() ? Json(line.text)
                                     : Json{{"text", target_of(line.text)}, {"clue", clue}});
    }
    return lines;
}

/// A member to a line, and of a list an element to a line, so that a grid looks like one.
std::string laid_out(const Json& object) {
    std::vector<std::string> members;
    for (const auto& [key, value] : object.items()) {
        std::vector<std::string> elements;
        if (value.is_array()) {
            for (const Json& element : value) {
                elements.push_back(element.dump());
            }
        }
        members.push_back(fmt::format("  {}: {}", Json(key).dump(),
                                      elements.size() > 1
                                          ? fmt::format("[\n    {}\n  ]", join(elements, ",\n    "))
                                          : value.dump()));
    }
    return fmt::format("{{\n{}\n}}\n", join(members, ",\n"));
}

std::string as_html(std::string_view text) {
    constexpr std::array entities{"&amp;", "&lt;", "&gt;"};
    std::string html;
    for (const char c : text) {
        const auto special = std::string_view("&<>").find(c);
        html += special < entities.size() ? entities[special] : std::string(1, c);
    }
    return html;
}

} // namespace

Result<Export> export_csv(const Level& level) {
    const auto document = written_search(level, "CSV");
    if (!document) {
        return tl::unexpected(document.error());
    }
    const bool cells_are_digits =
        std::ranges::all_of(document->find("grid")->lines, [](const Snippet& line) {
            return std::ranges::all_of(split_cells(line.text),
                                       [](auto cell) { return cell.size() == 1; });
        });
    std::vector<std::string> rows;
    for (const Entry& entry : document->entries) {
        if (entry.key != "grid" && entry.key != "find") {
            // With its key in front, no value can be taken for a formula, a number or a time.
            rows.push_back(csv_field(fmt::format("{}: {}", entry.key, entry.lines.front().text)));
            continue;
        }
        rows.insert(rows.end(), {"", entry.key + ":"});
        for (const Snippet& line : entry.lines) {
            rows.push_back(entry.key == "grid" ? grid_row(line.text)
                                               : target_row(line.text, cells_are_digits));
        }
    }
    return Export{csv_file(rows), {}};
}

Result<Export> export_json(const Level& level) {
    Json object{{json_version_key, json_version}};
    for (const Entry& entry : written_level(level).entries) {
        object[entry.key] = value_of(entry);
    }
    return Export{laid_out(object), {}};
}

Result<Export> export_ipuz(const Level& level) {
    const auto document = written_search(level, "ipuz");
    if (!document) {
        return tl::unexpected(document.error());
    }
    Json extension = Json::object();
    for (const Entry& entry : document->entries) {
        // The cells tell the game.
        if (entry.key != "title" && entry.key != "game" && entry.key != "format" &&
            entry.key != "grid" && entry.key != "find") {
            extension[entry.key] = value_of(entry);
        }
    }
    Json solution = Json::array();
    nlohmann::json clues; // Sorted: an ordered object takes quadratic time to fill.
    for (const Snippet& line : document->find("find")->lines) {
        solution.push_back(target_of(line.text));
        if (!clue_of(line.text).empty()) {
            clues[std::string(target_of(line.text))] = clue_of(line.text);
        }
    }
    if (!clues.empty()) {
        extension["clues"] = clues;
    }

    const Json rows = rows_of(*document->find("grid"));
    Json object{{"version", "http://ipuz.org/v2"},
                {"kind", Json::array({fmt::format("{}#1", ipuz_word_search)})},
                {"title", as_html(level.title)},
                {"dimensions", {{"width", rows.front().size()}, {"height", rows.size()}}},
                {"empty", "."}, // By default it is 0, which may be a cell here.
                {"puzzle", rows},
                {"solution", solution}};
    Export result;
    if (!extension.empty()) {
        std::vector<std::string> keys;
        for (const auto& member : extension.items()) {
            keys.push_back(member.key());
        }
        result.notes.push_back(fmt::format("ipuz can't hold {}: written under \"{}\", which only "
                                           "Wacky Wonderland reads",
                                           join(keys, ", "), ipuz_extension));
        object[std::string(ipuz_extension)] = extension;
    }
    result.text = laid_out(object);
    return result;
}

} // namespace wonderland
