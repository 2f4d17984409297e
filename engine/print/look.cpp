#include "engine/print/look.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wonderland {

std::string look_of(const Sheet& sheet) {
    std::string look = sheet.note + std::to_string(sheet.cells.cols());
    for (const auto& cell : sheet.cells) {
        look += cell ? fmt::format("|{}^{}", cell->text, cell->corner) : "|";
    }
    for (const Cell cell : sheet.parts.cells()) {
        look += fmt::format("/{}", sheet.parts[cell]);
    }
    for (const auto [lesser, greater] : sheet.signs) {
        look += fmt::format(" {},{}<{},{}", lesser.row, lesser.col, greater.row, greater.col);
    }
    auto items = map_to_vector(sheet.items, &SheetItem::text);
    std::ranges::sort(items);
    return digest(look + join(items, "\n"));
}

} // namespace wonderland
