#include "engine/games/wording.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace wonderland {

std::string cell_in_words(Cell cell) {
    return fmt::format("row {}, column {}", cell.row + 1, cell.col + 1);
}

std::string list_in_words(std::span<const std::string> words) {
    if (words.size() < 2) {
        return join(words, "");
    }
    return fmt::format("{} and {}", join(words.first(words.size() - 1), ", "), words.back());
}

} // namespace wonderland
