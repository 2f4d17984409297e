#include "engine/base/text.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/import/import.hpp"
#include "support/level_text.hpp"
#include "support/property.hpp"

#include <algorithm>

using namespace wonderland;
using namespace wonderland::test;

namespace {

using Texts = std::vector<std::string>;

/// A random puzzle whose targets are all in its grid.
struct Sketch {
    std::vector<Texts> rows;
    Texts targets; ///< Each with its clue, if it has one.
    bool is_wide = false;

    [[nodiscard]] Level level() const {
        std::string text = "grid:\n";
        for (const Texts& row : rows) {
            text += join(row, " ") + "\n";
        }
        return level_of(text + "find:\n" + join(targets, "\n"));
    }
};

/// An awkward one may be small, and have wide cells, holes or clues.
Sketch any_sketch(bool is_awkward) {
    Sketch sketch{.is_wide = is_awkward && any_int(0, 4) == 0};
    const auto symbols = sketch.is_wide
                             ? Texts{"4", "26", "-7", "100", "63", "9", "78", "555"}
                             : any_of<Texts>({{"0", "2", "3", "4", "5", "6", "7", "8", "9"},
                                              {"B", "C", "E", "J", "M", "Q", "U", "V", "X", "Z"},
                                              {"É", "Ñ", "Ж", "Ω", "K", "P", "Y"}});
    sketch.rows.resize(any_int(is_awkward ? 4 : 5, 9));
    const int width = any_int(5, 9);
    for (Texts& row : sketch.rows) {
        std::generate_n(std::back_inserter(row), width, [&] { return any_of(symbols); });
    }
    const bool has_clues = is_awkward && any_int(0, 4) == 0;
    for (int count = any_int(2, is_awkward ? 3 : 4); count > 0; --count) {
        const int down = any_int(0, 1);
        Texts cells;
        for (int step = any_int(3, 4) - 1; step >= 0; --step) {
            cells.push_back(sketch.rows[down == 1 ? step : count][step + count % 2]);
        }
        const std::string target =
            join(cells, sketch.is_wide ? " " : "") + (has_clues ? " = one, or so" : "");
        if (std::ranges::count(sketch.targets, target) == 0) {
            sketch.targets.push_back(target);
        }
    }
    if (is_awkward && any_int(0, 4) == 0) {
        sketch.rows.front().back() = "."; // No target reaches this far.
    }
    RC_PRE(sketch.targets.size() > 1);
    return sketch;
}

struct GridStyle {
    std::string left; ///< With `{}` for the row's number.
    std::string between;
    std::string right;
    std::string rule; ///< Above and below the rows.
};

/// The row in two groups, or with some of its cells picked out.
Texts any_adornment(Texts row, int kind) {
    for (int col = 0; col < count_of(row); ++col) {
        if (kind == 1 && col == 2) {
            row[col] += " ";
        } else if (kind == 2 && row[col] != "." && any_int(0, 3) == 0) {
            row[col] = "*" + row[col] + "*";
        }
    }
    return row;
}

std::string any_grid_text(const Sketch& sketch, bool is_awkward) {
    std::vector<GridStyle> styles{{"", "", ""},
                                  {"", " ", ""},
                                  {"    ", "  ", "  "},
                                  {"", "\u00A0", ""},
                                  {"", "\t", "\t"},
                                  {"", ", ", ""},
                                  {";", ";", ";;"},
                                  {"\"", "\",\"", "\""},
                                  {"[", ", ", "],"},
                                  {"['", "', '", "']"},
                                  {"| ", " | ", " |", "+---+---+\n"},
                                  {"║", "", "║", "╠══════╣\n"}};
    if (is_awkward) {
        styles.insert(styles.end(),
                      {{"Row {}: ", " ", ""}, {"{} │ ", " ", ""}, {"* ", " ", " *", "*****\n"}});
    }
    std::erase_if(styles, [&](const GridStyle& style) {
        return sketch.is_wide && (style.between.empty() || style.left == "['");
    });
    const GridStyle style = any_of(styles);
    const bool is_adorned = is_awkward && !sketch.is_wide && style.left.empty();
    const int adornment = is_adorned ? any_int(style.between.empty() ? 0 : 1, 2) : 0;
    const auto after_row = any_of<std::string>({"", "", style.rule});
    std::string text = style.rule;
    for (int number = 1; const Texts& row : sketch.rows) {
        text += fmt::format(fmt::runtime(style.left), number++) +
                join(any_adornment(row, adornment), style.between) + style.right + "\n" + after_row;
    }
    return text + (after_row.empty() ? style.rule : "");
}

std::string any_list_text(const Sketch& sketch, bool is_awkward) {
    const bool has_clues = sketch.targets[0].find('=') != std::string::npos;
    const auto marker = any_of<std::string>({"", "", "- ", "• ", "{}. ", "{}) ", "[ ] "});
    const auto between = sketch.is_wide || has_clues
                             ? "\n"
                             : any_of<std::string>({"\n", "\n", ", ", "; ", "\t", "    ", " "});
    const auto aside = is_awkward && !has_clues && !sketch.is_wide
                           ? any_of<std::string>({"", "", " (2)", " x2", " (0,1)(3,1)"})
                           : "";
    Texts items;
    for (const std::string& target : sketch.targets) {
        items.push_back(fmt::format(fmt::runtime(marker), items.size() + 1) + target + aside);
    }
    Texts headings{
        "",         "", "Find: ", "find:\n", "Word list:\n", "WORDS TO FIND\n", "## Targets\n\n",
        "[Words]\n"};
    if (is_awkward) {
        headings.push_back(fmt::format("{}\n", items.size()));
    }
    return any_of(headings) + join(items, between) + "\n";
}

/// An awkward one may have nothing between its grid and its list, and bare numbers for its size.
std::string any_layout(const Sketch& sketch, bool is_awkward) {
    const auto gap = any_of<std::string>({"\n", "\n\n", ",,,\n", is_awkward ? "" : " \t\n"});
    const std::string grid =
        any_of<std::string>({"", "", "Puzzle:\n", "grid:\n"}) + any_grid_text(sketch, is_awkward);
    const std::string list = any_list_text(sketch, is_awkward);
    auto text = any_of<std::string>({"", "Day out\n\n", "** Day out **\n\n", "Title: Day out\n\n"});
    if (any_int(0, 3) == 0) {
        const char* size =
            is_awkward ? any_of<const char*>({"{} {}\n", "{}\n{}\n"}) : "Size: {} x {}\n\n";
        text += fmt::format(fmt::runtime(size), sketch.rows.size(), sketch.rows[0].size());
    }
    text += any_int(0, 2) == 0 ? list + gap + grid : grid + gap + list;
    if (any_int(0, 2) == 0) {
        text += fmt::format("\nAnswer key:\n{} at row 1, column 2\n", sketch.targets[0]);
    }
    const auto lines = split_lines(text);
    text = join(Texts(lines.begin(), lines.end()), any_of<std::string>({"\n", "\r\n", "\r"}));
    return any_int(0, 3) == 0 ? ascii_lower(text) : text;
}

/// The level's board and list, or nothing if it is refused.
std::optional<std::string> read_back(const std::string& text) {
    Diagnostics diagnostics;
    auto level = read_any_level(text, diagnostics);
    const auto lines = split_lines(text);
    RC_LOG() << join(Texts(lines.begin(), lines.end()), "\n") << '\n'
             << render(diagnostics, "layout", text);
    if (!level) {
        return std::nullopt;
    }
    level->title.clear();
    return write_level(*level);
}

} // namespace

TEST_CASE("any mix of the usual layouts gives back the puzzle that was laid out") {
    holds_always([] {
        const Sketch sketch = any_sketch(false);
        RC_ASSERT(read_back(any_layout(sketch, false)).value_or("") == write_level(sketch.level()));
    });
}

TEST_CASE(
    "any level in any layout reads back the same or is refused, and never reads differently") {
    int read = 0;
    int refused = 0;
    holds_always([&] {
        const Sketch sketch = any_sketch(true);
        const std::string meant = write_level(sketch.level());
        const auto back = read_back(any_layout(sketch, true));
        RC_ASSERT(back.value_or(meant) == meant);
        ++(back ? read : refused);
    });
    CHECK(refused < read / 4);
}

TEST_CASE("a damaged layout gives a level or an error, never both or neither") {
    holds_always([] {
        std::string text = any_layout(any_sketch(true), true);
        for (int count = any_int(1, 12); count > 0; --count) {
            text.replace(any_int(0, count_of(text)), any_int(0, 9),
                         any_of<std::string>(
                             {"", "\n", "\"", "[", "]", ":", "=", "|", ",", "#", "'", "\xC3"}));
        }
        Diagnostics diagnostics;
        const bool was_read = read_any_level(text, diagnostics).has_value();
        RC_ASSERT(was_read != diagnostics.has_errors());
    });
}
