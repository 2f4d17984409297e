#include "engine/games/zero_hunt/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/zero_hunt/generator.hpp"
#include "engine/games/zero_hunt/rings.hpp"
#include "engine/games/zero_hunt/solver.hpp"
#include "engine/games/zero_hunt/state.hpp"
#include "engine/games/zero_hunt/sums.hpp"
#include "engine/print/words.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace wonderland {
namespace {

// The model's player takes one size at a time and tries it in every place. A place whose sum is
// far from the total costs a glance, and any other is added up. With k rectangles of a size, the
// last turns up after k / (k + 1) of the places. When sizes aren't shown, every size up to the
// largest is tried. The costs, in milliseconds, are chosen to be plausible and were not measured.
constexpr std::int64_t glance = 250;
constexpr std::int64_t add_per_cell = 400;
constexpr std::int64_t read_running_sum = 1000;
constexpr std::int64_t drag = 1500;

/// The milliseconds at which medium, hard and wacky begin.
constexpr std::array<double, 3> ceilings{30'000, 65'000, 200'000};

std::int64_t cost_of_trying_everywhere(const ZeroPuzzle& puzzle, Size shape) {
    const ZeroBoard& board = puzzle.board();
    const std::int64_t largest = zero_largest_of(board);
    // Half as much again for each further digit.
    std::int64_t adding = shape.area() * add_per_cell * (1 + count_of(std::to_string(largest))) / 2;
    if (puzzle.aids().running_sum) {
        adding = std::min(adding, read_running_sum);
    }
    // Beside a total, a sum that is half as much again is plainly too much.
    const int total = puzzle.total();
    const std::int64_t near =
        total == 0 ? largest : std::min<std::int64_t>(largest, std::max(std::abs(total) / 2, 3));
    std::int64_t cost = 0;
    for (const Cell first :
         CellsOf{{board.rows() - shape.rows + 1, board.cols() - shape.cols + 1}}) {
        const SubRect place{first, {first.row + shape.rows - 1, first.col + shape.cols - 1}};
        cost += std::abs(zero_sum_of(board, place) - total) > near ? glance : adding;
    }
    return cost;
}

std::vector<SubRect> in_reading_order(std::vector<SubRect> rects) {
    std::ranges::sort(rects);
    return rects;
}

/// "2. rows 1–2, column 3".
std::string numbered_place(SubRect rect, int index, const PrintedWords& words = english_words()) {
    const auto stretch = [&](std::string_view key, int first, int last) {
        return first == last ? words.say(key, {std::to_string(first + 1)})
                             : words.form(key, 1, {fmt::format("{}–{}", first + 1, last + 1)});
    };
    return fmt::format("{}. {}, {}", index + 1, stretch("rows", rect.first.row, rect.last.row),
                       stretch("columns", rect.first.col, rect.last.col));
}

Sheet puzzle_sheet(const ZeroPuzzle& puzzle, const PrintedWords& words) {
    Sheet sheet = ruled_sheet(puzzle.board().map(zero_number_text));
    sheet.note = words.say("zero-hunt-note",
                           {words.count("rectangles", puzzle.count()), puzzle.total_text()}) +
                 " ";
    if (!puzzle.aids().sizes) {
        sheet.note += words.count("zero-hunt-largest", puzzle.rects().back().size().area());
        return sheet;
    }
    sheet.note += words.say("zero-hunt-sizes");
    for (const SubRect rect : puzzle.rects()) {
        sheet.items.push_back({zero_size_text(rect.size()), SheetItem::Kind::to_tick});
    }
    return sheet;
}

Sheet answer_sheet(const ZeroPuzzle& puzzle, const PrintedWords& words) {
    Sheet sheet = ruled_sheet(puzzle.board().map(zero_number_text));
    sheet.ruled = false; // The only lines are the rectangles'.
    const std::vector<SubRect> rects = in_reading_order(puzzle.rects());
    for (const Cell cell : sheet.cells.cells()) {
        sheet.cells[cell]->faint =
            std::ranges::none_of(rects, [&](SubRect rect) { return rect.contains(cell); });
    }
    for (const auto& [rect, depth, corner] : zero_rings_around(rects)) {
        const int index = count_of(sheet.boxes);
        sheet.boxes.push_back({rect.first, rect.last, depth, std::to_string(index + 1), corner});
        sheet.items.push_back({numbered_place(rect, index, words)});
    }
    return sheet;
}

} // namespace

ZeroPuzzle::ZeroPuzzle(ZeroBoard board, int total, ZeroAids aids, Source source)
    : board_(std::move(board)), total_(total), aids_(aids), source_(std::move(source)) {
    SummingRects found = rects_summing_to(board_, total_, most_listed);
    count_ = found.count;
    rects_ = std::move(found.listed);
    std::ranges::stable_sort(
        rects_, {}, [](SubRect rect) { return std::pair(rect.size().area(), rect.size().rows); });
}

std::string ZeroPuzzle::total_text() const {
    return zero_number_text(total_);
}

void ZeroPuzzle::write(Writer& writer) const {
    if (total_ != 0) {
        writer.setting("total", std::to_string(total_));
    }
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
                          "no rectangle sums to {}, so there is nothing to find: make some "
                          "neighbors {}",
                          total_,
                          total_ == 0 ? "cancel, such as 4 -7 3"
                                      : fmt::format("add up to it, such as {} {}",
                                                    total_ - total_ / 3, total_ / 3));
    } else if (count_ > most_rects) {
        diagnostics.error(source_.grid.at,
                          "{} rectangles sum to {}, and at most {} can be played: use larger "
                          "numbers, fewer zeros or a smaller grid",
                          count_, total_, most_rects);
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
                          "'targets' is {}, but the grid has {} summing to {}: change one or the "
                          "other ('wonderland solve' lists them)",
                          *source_.targets, plural(count_, "rectangle"), total_);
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
    // Bonds to 100 in tens have a twin in tens.
    int unit = total_ == 0 ? 1 : total_;
    for (const std::int64_t value : board_) {
        unit = std::gcd(unit, static_cast<int>(value));
    }
    const Range allowed = ZeroRecipe::largest_allowed(total_);
    const auto largest = std::clamp(zero_largest_of(board_) / unit, allowed.low, allowed.high);
    ZeroRecipe recipe{.size = board_.size(),
                      .largest = static_cast<int>(largest),
                      .total = total_ / unit,
                      .has_negatives = total_ <= 0 || std::ranges::min(board_) < 0,
                      .steps = steps};
    recipe.shapes = map_to_vector(rects_, &SubRect::size);
    const auto twin = generate_zero_board(recipe, seed);
    const auto in_units = [&](std::int64_t value) { return value * unit; };
    return twin ? std::make_shared<ZeroPuzzle>(twin->map(in_units), total_, aids_, Source{})
                : nullptr;
}

std::string ZeroPuzzle::summary() const {
    return fmt::format("{}, {}{}", zero_size_text(board_.size()), plural(count_, "rectangle"),
                       total_ == 0 ? "" : " of " + total_text());
}

Rating ZeroPuzzle::rating() const {
    if (!is_playable()) {
        return {};
    }
    std::int64_t effort = drag * count_;
    for (const Cell last : board_.cells()) {
        const Size shape{last.row + 1, last.col + 1};
        const auto wanted = std::ranges::count(rects_, shape, &SubRect::size);
        if (!aids_.sizes && shape.area() <= rects_.back().size().area()) {
            effort += cost_of_trying_everywhere(*this, shape) * count_ / (count_ + 1);
        } else if (wanted > 0) {
            effort += cost_of_trying_everywhere(*this, shape) * wanted / (wanted + 1);
        }
    }
    return {Millis{effort}, grade(static_cast<double>(effort), ceilings)};
}

Result<void> ZeroPuzzle::write_solution_json(std::ostream& out) const {
    const auto listed = map_to_vector(in_reading_order(rects_), [](SubRect rect) -> JsonText {
        return {{"row", rect.first.row},
                {"col", rect.first.col},
                {"rows", rect.size().rows},
                {"cols", rect.size().cols}};
    });
    JsonText json{{"rows", board_.rows()},
                  {"cols", board_.cols()},
                  {"count", count_},
                  {"complete", count_ == count_of(rects_)},
                  {"rectangles", listed}};
    if (total_ != 0) {
        json.add("total", total_);
    }
    return write_json(out, json);
}

/// Rectangles overlap too freely for colors to tell them apart, so the text has none.
std::string ZeroPuzzle::solution_text(Colors /*colors*/) const {
    std::string text =
        fmt::format("{}\n\n{} to {}.\n", join(write_cells(board_.map(zero_number_text)), "\n"),
                    plural(count_, "rectangle sums", "rectangles sum"), total_text());
    if (count_ > count_of(rects_)) {
        text += fmt::format("The list stops at its limit of {}.\n", most_listed);
    }
    const std::vector<SubRect> rects = in_reading_order(rects_);
    for (int index = 0; index < count_of(rects); ++index) {
        const std::string working = zero_working(board_, rects[index], total_);
        text += fmt::format("{}{}{}\n", numbered_place(rects[index], index),
                            working.empty() ? "" : ": ", working);
    }
    return text;
}

std::optional<Paper> ZeroPuzzle::on_paper(const PrintedWords& words) const {
    if (!is_playable()) {
        return std::nullopt;
    }
    return Paper{puzzle_sheet(*this, words), answer_sheet(*this, words),
                 total_ == 0 ? "zero-hunt" : "total-hunt",
                 total_ == 0 ? "size: 4\ntargets: 2" : "size: 4\ntargets: 2\ntotal: 10"};
}

} // namespace wonderland
