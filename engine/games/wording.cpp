#include "engine/games/wording.hpp"

#include <fmt/core.h>

namespace wonderland {

std::string cell_in_words(Cell cell) {
    return fmt::format("row {}, column {}", cell.row + 1, cell.col + 1);
}

std::string styled(std::string_view text, std::string_view style, Colors colors) {
    return colors == Colors::on ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

std::string draw_grid(const Grid<std::string>& texts, const Grid<bool>& marked,
                      std::string_view style, Colors colors) {
    std::string lines;
    for (const Cell cell : texts.cells()) {
        lines +=
            marked[cell] ? styled("[" + texts[cell] + "]", style, colors) : " " + texts[cell] + " ";
        if (cell.col + 1 == texts.cols()) {
            lines.erase(lines.find_last_not_of(' ') + 1).push_back('\n');
        }
    }
    return lines;
}

} // namespace wonderland
