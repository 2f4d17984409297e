#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/zero_hunt/puzzle.hpp"
#include "engine/games/zero_hunt/rings.hpp"
#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>

// The answer in its three forms: JSON, text and paper.

namespace wonderland {
namespace {

std::vector<SubRect> in_reading_order(std::vector<SubRect> rects) {
    std::ranges::sort(rects);
    return rects;
}

std::string answer_line(const ZeroBoard& board, SubRect rect, int index) {
    const std::string working = zero_working(board, rect);
    return fmt::format("{}. {}{}{}", index + 1, zero_place_text(rect), working.empty() ? "" : ": ",
                       working);
}

Sheet puzzle_sheet(const ZeroPuzzle& puzzle) {
    Sheet sheet = ruled_sheet(puzzle.board().map(zero_number_text));
    sheet.note = fmt::format("Ring {} whose numbers add up to 0. Rectangles may overlap, and a "
                             "lone 0 counts. ",
                             plural(puzzle.count(), "rectangle"));
    if (!puzzle.aids().sizes) {
        sheet.note +=
            fmt::format("The largest has {}.", plural(puzzle.rects().back().size().area(), "cell"));
        return sheet;
    }
    sheet.note += "The list gives their sizes, as rows × columns.";
    for (const SubRect rect : puzzle.rects()) {
        sheet.items.push_back({zero_size_text(rect.size()), SheetItem::Kind::to_tick});
    }
    return sheet;
}

Sheet answer_sheet(const ZeroPuzzle& puzzle) {
    Sheet sheet = ruled_sheet(puzzle.board().map(zero_number_text));
    const std::vector<SubRect> rects = in_reading_order(puzzle.rects());
    for (const Cell cell : sheet.cells.cells()) {
        sheet.cells[cell]->faint =
            std::ranges::none_of(rects, [&](SubRect rect) { return rect.contains(cell); });
    }
    for (const auto& [rect, depth, corner] : zero_rings_around(rects)) {
        const int index = count_of(sheet.boxes);
        sheet.boxes.push_back({rect.first, rect.last, depth, std::to_string(index + 1), corner});
        sheet.items.push_back({answer_line(puzzle.board(), rect, index)});
    }
    return sheet;
}

} // namespace

Result<void> ZeroPuzzle::write_solution_json(std::ostream& out) const {
    const auto listed = map_to_vector(in_reading_order(rects_), [](SubRect rect) -> JsonText {
        return {{"row", rect.first.row},
                {"col", rect.first.col},
                {"rows", rect.size().rows},
                {"cols", rect.size().cols}};
    });
    return write_json(out, {{"rows", board_.rows()},
                            {"cols", board_.cols()},
                            {"count", count_},
                            {"complete", count_ == count_of(rects_)},
                            {"rectangles", listed}});
}

/// Rectangles overlap too freely for colors to tell them apart, so the text has none.
std::string ZeroPuzzle::solution_text(Colors /*colors*/) const {
    std::string text =
        fmt::format("{}\n\n{} to 0.\n", join(write_cells(board_.map(zero_number_text)), "\n"),
                    plural(count_, "rectangle sums", "rectangles sum"));
    if (count_ > count_of(rects_)) {
        text += fmt::format("The list stops at its limit of {}.\n", most_listed);
    }
    const std::vector<SubRect> rects = in_reading_order(rects_);
    for (int index = 0; index < count_of(rects); ++index) {
        text += answer_line(board_, rects[index], index) + '\n';
    }
    return text;
}

std::optional<Paper> ZeroPuzzle::paper() const {
    return is_playable() ? std::optional(Paper{puzzle_sheet(*this), answer_sheet(*this)})
                         : std::nullopt;
}

} // namespace wonderland
