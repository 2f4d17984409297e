#include "engine/games/fill/editing.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/fill/clue_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr Size any_size{limits::board_side, limits::board_side};

bool has_key(std::string_view text, std::string_view key) {
    return parse_document(text).find(key) != nullptr;
}

/// With a block of clues that may have come or gone, in which case it alone tells the variant.
std::string with_clue_block(std::string_view text, std::string_view key,
                            std::span<const std::string> lines) {
    const std::string changed = with_block(text, key, lines);
    return has_key(text, key) == lines.empty() ? with_setting(changed, "variant", "") : changed;
}

std::vector<std::string> items_under(std::string_view text, std::string_view key) {
    std::vector<std::string> items;
    for (const std::string& line : lines_of(text, key)) {
        for (const std::string_view item : split(line, ",;")) {
            items.emplace_back(trim(item));
        }
    }
    return items;
}

/// Takes out of a list the items that `is_gone` picks, and adds one if it is given, in the place of
/// the first that went. Lines that lose nothing stay as they are.
std::string with_items(std::string_view text, std::string_view key, const auto& is_gone,
                       std::string added = {}) {
    std::vector<std::string> lines;
    for (const std::string& line : lines_of(text, key)) {
        std::vector<std::string> kept;
        bool differs = false;
        for (const std::string_view item : split(line, ",;")) {
            if (!is_gone(trim(item))) {
                kept.emplace_back(trim(item));
                continue;
            }
            differs = true;
            if (!added.empty()) {
                kept.push_back(std::exchange(added, {}));
            }
        }
        if (!kept.empty()) {
            lines.push_back(differs ? join(kept, ", ") : line);
        }
    }
    if (!added.empty()) {
        lines.push_back(added);
    }
    return lines == lines_of(text, key) ? std::string(text) : with_clue_block(text, key, lines);
}

std::string without_signs(std::string_view text, const auto& is_gone, std::string added = {}) {
    return with_items(
        text, "signs",
        [&](std::string_view item) {
            const auto sign = read_fill_sign(item, any_size);
            return sign && is_gone(*sign);
        },
        std::move(added));
}

std::string cage_named_in(std::string_view total) {
    return std::string(total.substr(0, total.find_first_of(" \t=")));
}

std::string unused_name(const TextCells& parts) {
    for (int number = 1;; ++number) {
        if (std::string name = fill_part_name(number); std::ranges::count(parts, name) == 0) {
            return name;
        }
    }
}

/// A cell that the text gives no region is one of its own.
TextCells parts_in(std::string_view text, std::string_view key, Size size) {
    const auto grids = grids_in(text, key, ".");
    TextCells parts = resized(grids.empty() ? TextCells{} : grids.front().cells, size, ".");
    for (const Cell cell : parts.cells()) {
        if (key == "regions" && parts[cell] == ".") {
            parts[cell] = unused_name(parts);
        }
    }
    return parts;
}

/// A cage that has gone takes its total with it.
std::string with_parts(std::string_view text, std::string_view key, const TextCells& parts) {
    const auto grids = grids_in(text, key, ".");
    const bool has_none = std::ranges::count(parts, ".") == parts.size().area();
    const std::string changed =
        grids.empty() || has_none
            ? with_clue_block(text, key, has_none ? std::vector<std::string>{} : write_cells(parts))
            : with_cells(text, grids.front(), parts);
    return with_items(changed, "totals", [&](std::string_view total) {
        return std::ranges::count(parts, cage_named_in(total)) == 0;
    });
}

std::string with_part_spread(std::string_view text, std::string_view key, Size size, Cell from,
                             Cell to) {
    TextCells parts = parts_in(text, key, size);
    if (parts[from] == ".") {
        parts[from] = unused_name(parts);
    }
    parts[to] = parts[from];
    return with_parts(text, key, parts);
}

Result<void> refuse_beside(std::string_view text, std::string_view other) {
    if (has_key(text, other)) {
        return failure("A square has signs or cages, but not both. Take its {} away first.", other);
    }
    return {};
}

} // namespace

FillSketch fill_sketch_of(std::string_view text, Size size) {
    FillSketch sketch;
    for (const std::string_view key : {"cages", "regions"}) {
        if (has_key(text, key)) {
            sketch.parts = parts_in(text, key, size);
        }
    }
    for (const std::string& item : items_under(text, "totals")) {
        if (const auto words = split(item, " \t="); !words.empty()) {
            sketch.totals[cage_named_in(item)] = join(std::span(words).subspan(1), "");
        }
    }
    for (const std::string& item : items_under(text, "signs")) {
        if (const auto sign = read_fill_sign(item, size)) {
            sketch.signs.emplace_back(sign->lesser, sign->greater);
        }
    }
    return sketch;
}

Result<std::string> with_sign_toggled(std::string_view text, Size size, Cell lesser, Cell greater) {
    const FillSign wanted{lesser, greater};
    const bool is_there =
        std::ranges::count(fill_sketch_of(text, size).signs, std::pair(lesser, greater)) > 0;
    return refuse_beside(text, "cages").map([&] {
        return without_signs(
            text,
            [&](FillSign sign) { return sign == wanted || sign == FillSign{greater, lesser}; },
            is_there ? "" : fill_sign_text(wanted));
    });
}

Result<std::string> without_signs_at(std::string_view text, Cell cell) {
    return without_signs(
        text, [&](FillSign sign) { return sign.lesser == cell || sign.greater == cell; });
}

Result<std::string> with_cage_spread(std::string_view text, Size size, Cell from, Cell to) {
    return refuse_beside(text, "signs").map([&] {
        return with_part_spread(text, "cages", size, from, to);
    });
}

Result<std::string> with_region_spread(std::string_view text, Size size, Cell from, Cell to) {
    return with_part_spread(text, "regions", size, from, to);
}

Result<std::string> with_total(std::string_view text, Size size, Cell cell,
                               std::string_view total) {
    if (total == ".") {
        TextCells parts = parts_in(text, "cages", size);
        parts[cell] = ".";
        return with_parts(text, "cages", parts);
    }
    return with_cage_spread(text, size, cell, cell).map([&](const std::string& caged) {
        FillSketch sketch = fill_sketch_of(caged, size);
        const std::string& name = sketch.parts[cell];
        std::string number = "1";
        std::string sign = "+";
        for (const std::string_view written : {std::string_view(sketch.totals[name]), total}) {
            const auto digits = std::min(written.find_first_not_of("0123456789"), written.size());
            number = digits > 0 ? written.substr(0, digits) : number;
            sign = digits < written.size() ? written.substr(digits) : sign;
        }
        return with_items(
            caged, "totals", [&](std::string_view item) { return cage_named_in(item) == name; },
            fmt::format("{} = {}{}", name, number, sign));
    });
}

Result<std::string> with_region_split(std::string_view text, Size size, Cell cell) {
    TextCells parts = parts_in(text, "regions", size);
    if (std::ranges::count(parts, parts[cell]) > 1) {
        parts[cell] = unused_name(parts);
    }
    return with_parts(text, "regions", parts);
}

std::string with_clues_resized(std::string_view text, Size size) {
    std::string changed = without_signs(text, [&](FillSign sign) {
        return !size.contains(sign.lesser) || !size.contains(sign.greater);
    });
    if (has_key(text, "cages")) {
        changed = with_parts(changed, "cages", parts_in(changed, "cages", size));
    }
    for (const TextGrid& map : grids_in(changed, "regions", ".")) {
        // The regions at its edge reach out into the new cells.
        changed = with_cells(changed, map, make_grid(size, [&](Cell cell) {
                                 return map.cells[{std::min(cell.row, map.cells.rows() - 1),
                                                   std::min(cell.col, map.cells.cols() - 1)}];
                             }));
    }
    return changed;
}

} // namespace wonderland
