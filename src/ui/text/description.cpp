#include "ui/text/description.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

std::string lines_in_words(std::string_view noun, int first, int last) {
    return first == last ? fmt::format("{} {}", noun, first + 1)
                         : fmt::format("{}s {} to {}", noun, first + 1, last + 1);
}

} // namespace

void Description::show_board(Board shown, std::string_view more) {
    board = std::move(shown);
    focus = {};
    if (const auto& cell = board.cursor) {
        focus.words = fmt::format("{}: {}{}", cell_in_words(*cell), board.words_at(*cell), more);
    }
}

void Description::hush(std::optional<Rect> box) {
    for (Text& text : texts) {
        text.is_quiet = text.is_quiet || !box || box->contains(text.box.center());
    }
}

std::string Description::texts_in(Rect box) const {
    const auto is_inside = [&](const Text& text) { return box.contains(text.box.center()); };
    return join(map_to_vector(filter_to_vector(texts, is_inside), &Text::words), ", ");
}

void Description::drop_texts(Rect box) {
    std::erase_if(texts, [&](const Text& text) { return box.contains(text.box.center()); });
}

std::string spelled_out(std::string_view text) {
    return join(split_characters(text), " ");
}

std::string cells_in_words(std::span<const Cell> cells) {
    constexpr int most_listed = 12;
    if (cells.empty()) {
        return "no cells";
    }
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
    std::string block = fmt::format("{}, {}", lines_in_words("row", top.row, bottom.row),
                                    lines_in_words("column", left.col, right.col));
    if (count_of(cells) == (bottom.row - top.row + 1) * (right.col - left.col + 1)) {
        return block;
    }
    return count_of(cells) > most_listed ? fmt::format("{} cells in {}", cells.size(), block)
                                         : join(map_to_vector(cells, cell_in_words), "; ");
}

} // namespace wonderland
