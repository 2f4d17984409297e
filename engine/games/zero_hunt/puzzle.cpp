#include "engine/games/zero_hunt/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/zero_hunt/generator.hpp"
#include "engine/games/zero_hunt/state.hpp"
#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {

ZeroPuzzle::ZeroPuzzle(ZeroBoard board, ZeroAids aids, Source source)
    : board_(std::move(board)), aids_(aids), source_(std::move(source)),
      count_(zero_rect_count(board_)), rects_(zero_rect_list(board_, most_listed)) {
    std::ranges::stable_sort(
        rects_, {}, [](SubRect rect) { return std::pair(rect.size().area(), rect.size().rows); });
}

void ZeroPuzzle::write(Writer& writer) const {
    writer.setting("running-sum", aids_.running_sum ? "yes" : "no");
    writer.setting("show-sizes", aids_.sizes ? "yes" : "no");
    writer.setting("penalty", format_seconds(aids_.penalty));
    writer.block("grid",
                 write_cells(board_.map([](std::int64_t value) { return std::to_string(value); })));
}

bool ZeroPuzzle::is_playable() const {
    Diagnostics problems;
    check_limits(problems);
    return !problems.has_errors();
}

void ZeroPuzzle::check_limits(Diagnostics& diagnostics) const {
    if (std::max(board_.rows(), board_.cols()) > longest_side) {
        diagnostics.error(
            source_.grid.at,
            "this grid is {0}x{1}, and at most {2}x{2} can be played: make it smaller",
            board_.rows(), board_.cols(), longest_side);
    }
    if (count_ == 0) {
        diagnostics.error(source_.grid.at,
                          "no rectangle sums to 0, so there is nothing to find: make "
                          "some neighbors cancel, such as 4 -7 3");
    } else if (count_ > most_rects) {
        diagnostics.error(source_.grid.at,
                          "{} rectangles sum to 0, and at most {} can be played: use larger "
                          "numbers, fewer zeros or a smaller grid",
                          count_, most_rects);
    }
    for (const Cell cell : source_.grid.cells.cells()) {
        if (!cells_allowed.contains(board_[cell])) {
            diagnostics.error(source_.grid.of(cell),
                              "{} is too long to show in a cell: use a number from {} to {}",
                              board_[cell], cells_allowed.low, cells_allowed.high);
        }
    }
}

void ZeroPuzzle::check(Diagnostics& diagnostics) const {
    check_limits(diagnostics);
    if (source_.targets && *source_.targets != count_ && count_ > 0) {
        diagnostics.error(source_.targets_at,
                          "'targets' is {}, but the grid has {} summing to 0: change one or the "
                          "other ('wonderland solve' lists them)",
                          *source_.targets, plural(count_, "rectangle"));
    }
}

std::unique_ptr<GameState> ZeroPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<ZeroState>(*this);
}

std::shared_ptr<const Puzzle> ZeroPuzzle::reseeded(std::string_view seed) const {
    // A quarter of what a level's own generation may take, since a run makes many twins at once.
    constexpr std::int64_t steps = ZeroRecipe::usual_steps / 4;
    if (!is_playable() || std::max(board_.rows(), board_.cols()) > ZeroRecipe::longest_side) {
        return nullptr;
    }
    const auto largest = std::clamp(zero_largest_of(board_), ZeroRecipe::largest_allowed.low,
                                    ZeroRecipe::largest_allowed.high);
    ZeroRecipe recipe{.size = board_.size(), .largest = static_cast<int>(largest), .steps = steps};
    recipe.shapes = map_to_vector(rects_, &SubRect::size);
    auto twin = generate_zero_board(recipe, seed);
    return twin ? std::make_shared<ZeroPuzzle>(std::move(*twin), aids_, Source{}) : nullptr;
}

std::string ZeroPuzzle::summary() const {
    return fmt::format("{}, {}", zero_size_text(board_.size()), plural(count_, "rectangle"));
}

} // namespace wonderland
