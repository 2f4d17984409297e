#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/import/json_layout.hpp"
#include "files/export/export.hpp"
#include "files/export/written_level.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

using Json = nlohmann::ordered_json;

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
    std::string html;
    for (const char c : text) {
        switch (c) {
        case '&':
            html += "&amp;";
            break;
        case '<':
            html += "&lt;";
            break;
        case '>':
            html += "&gt;";
            break;
        default:
            html += c;
        }
    }
    return html;
}

} // namespace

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
