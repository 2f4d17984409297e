#include "scenes/search/board_picture.hpp"

#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float readable_height = 48;
constexpr float fullest = 1.25F;
constexpr float digits_across = 1.9F;

} // namespace

Point BoardPicture::center_of(Cell cell) const {
    return settled < 1
               ? mix(earlier_frame.center_of(transposed(cell)), frame.center_of(cell), settled)
               : frame.center_of(cell);
}

float BoardPicture::cell_size() const {
    return settled < 1 ? std::lerp(earlier_frame.cell_size(), frame.cell_size(), settled)
                       : frame.cell_size();
}

void BoardPicture::draw_paper(Canvas& canvas) const {
    const Rect sheet =
        settled < 1 ? mix(earlier_frame.sheet(), frame.sheet(), settled) : frame.sheet();
    if (std::ranges::all_of(board, [](const auto& symbol) { return symbol.has_value(); })) {
        wonderland::draw_paper(canvas, sheet, std::min(radius::panel, cell_size() / 2));
        return;
    }
    for (const Cell cell : board.cells()) {
        if (board[cell]) {
            draw_patch(canvas, center_of(cell), cell_size());
        }
    }
}

void BoardPicture::draw_capsule(Canvas& canvas, Line line, Color color, float grown) const {
    constexpr float opacity = 0.82F; // Lets a capsule that it crosses show through.
    const float swell = 1 + 0.25F * std::sin(grown * full_turn / 2);
    canvas.capsule(center_of(line.start), center_of(line.last()), frame.capsule_radius() * swell,
                   color.faded(opacity));
}

void BoardPicture::draw_symbols(Canvas& canvas) const {
    // One size for all, set by the widest, because mixed sizes are harder to scan.
    std::size_t widest = 1;
    if (alphabet == Alphabet::numbers) {
        for (const auto& symbol : board) {
            widest = std::max(widest, symbol ? std::to_string(*symbol).size() : 0);
        }
    }
    const float side = frame.cell_size();
    // On a large board, symbols fill more of their small cells.
    const float fill = std::min(
        canvas.viewport().roomy(std::clamp(readable_height / side, 1.0F, fullest)), fullest);
    const float height =
        side * std::min(fill, widest == 1 ? fullest : digits_across / to_float(widest));
    for (const Cell cell : board.cells()) {
        if (board[cell]) {
            draw_symbol(canvas, spell(*board[cell], alphabet),
                        Rect::around(center_of(cell), side, height), canvas.theme().ink,
                        cell_size() / side);
        }
    }
}

} // namespace wonderland
