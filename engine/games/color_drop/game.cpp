#include "engine/base/text.hpp"
#include "engine/format/document.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/color_drop/advice.hpp"
#include "engine/games/color_drop/board.hpp"
#include "engine/games/color_drop/feat.hpp"
#include "engine/games/color_drop/generator.hpp"
#include "engine/games/color_drop/puzzle.hpp"
#include "engine/games/drill_search.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

Result<char> read_tile(std::string_view text) {
    if (text == ".") {
        return drop_blank;
    }
    for (const char color : drop_colors) {
        if (ascii_lower(text) == ascii_lower({&color, 1})) {
            return color;
        }
    }
    return failure("{} is not a tile: write R, G or B, or . for an empty cell", quote(text));
}

void report_unstable_tiles(const DropBoard& board, const GridSource& source,
                           Diagnostics& diagnostics) {
    DropBoard left = board;
    blank_vertical_sequences(left);
    for (const Cell cell : board.cells()) {
        const Cell above = step(cell, Direction::up);
        const Cell below = step(cell, Direction::down);
        if (board[cell] == drop_blank) {
            continue;
        }
        if (board.contains(below) && board[below] == drop_blank) {
            diagnostics.error(source.of(cell),
                              "this tile floats over an empty cell: move it down, or "
                              "put a tile under it");
        }
        if (left[cell] == drop_blank && (!board.contains(above) || board[above] != board[cell])) {
            diagnostics.error(source.of(cell),
                              "a {} run starts here, and would vanish before the first move: "
                              "change one of its tiles",
                              drop_color_name(board[cell]));
        }
    }
}

Result<DropSwap> read_swap(std::string_view text, Size board) {
    const auto words = split(text, " \t,;");
    if (words.size() == 3) {
        const auto row = parse_integer(words[0]);
        const auto col = parse_integer(words[1]);
        const auto direction = std::ranges::find(side_directions, ascii_lower(words[2]),
                                                 [](Direction side) { return name_of(side); });
        if (row && col && direction != side_directions.end()) {
            if (Range{1, board.rows}.contains(*row) && Range{1, board.cols}.contains(*col)) {
                const Cell from{static_cast<int>(*row) - 1, static_cast<int>(*col) - 1};
                if (const Cell to = step(from, *direction); board.contains(to)) {
                    return DropSwap{from, to};
                }
            }
            return failure("this swap leaves the board: keep it within rows 1 to {} and columns 1 "
                           "to {}",
                           board.rows, board.cols);
        }
    }
    return failure("{} is not a swap: write a row, a column and up, down, left or right, such as "
                   "3 2 left",
                   quote(text));
}

/// The board must be still: no tile floats, and no run is there already.
std::optional<DropBoard> read_drop_board(const Entry& entry, Diagnostics& diagnostics) {
    auto board = read_grid<char>(entry, largest_drop_board, diagnostics, read_tile);
    if (board && !is_drop_board_still(*board)) {
        report_unstable_tiles(*board, source_of(entry), diagnostics);
        return std::nullopt;
    }
    return board;
}

/// A swap to a line: a row and a column, from 1, and a direction.
std::vector<DropSwap> read_drop_swaps(const Entry& entry, Size board, Diagnostics& diagnostics) {
    std::vector<DropSwap> swaps;
    for (const Snippet& line : entry.lines) {
        if (const auto swap = read_swap(line.text, board)) {
            swaps.push_back(*swap);
        } else {
            diagnostics.error(line.at, "{}", swap.error());
        }
    }
    return swaps;
}

struct Preset {
    Difficulty difficulty;
    Size size;
    int moves;              ///< At that size. Another size has them in proportion.
    int random_win_percent; ///< See `DropClearingRequest`.
    Millis clock;
};

/// The boards are tall because a chain stays within a column, and takes three rows for each link.
constexpr std::array<Preset, 4> presets{{
    {Difficulty::easy, {6, 3}, 3, 20, 60s},
    {Difficulty::medium, {7, 4}, 4, 5, 45s},
    {Difficulty::hard, {9, 5}, 5, 1, 30s},
    {Difficulty::wacky, {9, 6}, 7, 0, 20s},
}};

/// How much of a generated board to clear is covered.
constexpr int fill_percent = 75;
constexpr Range moves_allowed{1, DropPuzzle::most_moves};
constexpr Range points_allowed{1, 10'000};

enum class Aim { clear, score, endless };

/// What the one-line settings ask for.
struct Request {
    Preset preset;
    Aim aim = Aim::clear;
    std::optional<int> points;
    std::optional<int> moves;
    std::optional<Size> size;
    std::optional<std::string> seed;
    Millis clock{0};
};

void read_goal(Request& request, Settings& settings) {
    const Snippet* goal = settings.value("goal");
    if (goal == nullptr) {
        return;
    }
    const std::string word = ascii_lower(goal->text);
    if (const auto points = parse_within(word, points_allowed)) {
        request.aim = Aim::score;
        request.points = points;
    } else if (word == "score" && !settings.has("grid")) {
        request.aim = Aim::score;
    } else if (word == "endless") {
        request.aim = Aim::endless;
    } else if (word != "clear") {
        settings.diagnostics().error(
            goal->at, "{} is not a goal here: write clear, endless or a score from {} to {}",
            quote(goal->text), points_allowed.low, points_allowed.high);
    }
}

void warn_of_unused_keys(const Request& request, Settings& settings) {
    if (request.aim == Aim::endless) {
        settings.warn_unused({"moves", "solution"}, "in an endless level: remove it");
    } else {
        settings.warn_unused({"clock"}, "without 'goal: endless': remove it");
    }
    if (settings.has("grid")) {
        settings.warn_unused({"size", "seed"}, "beside 'grid:': remove it");
    } else if (request.aim != Aim::endless) {
        settings.warn_unused({"solution"}, "without 'grid:': remove it");
    }
}

Request read_request(Settings& settings) {
    Request request{read_preset(settings, presets)};
    read_goal(request, settings);
    // `targets` is what `wonderland generate --targets` sets in every game.
    const auto targets = settings.integer("targets", moves_allowed);
    const auto moves = settings.integer("moves", moves_allowed);
    request.moves = moves ? moves : targets;
    request.size = settings.size("size");
    request.seed = settings.text("seed");
    request.clock = settings.time("clock", 5s, 10min).value_or(request.preset.clock);
    warn_of_unused_keys(request, settings);
    return request;
}

void require_room_to_deal(Size size, Position at, Diagnostics& diagnostics) {
    if (!can_deal_drop_board(size)) {
        diagnostics.error(at, "tiles can't be dealt on {}x{}: choose a size from {}x{} to {}x{}",
                          size.rows, size.cols, smallest_dealt_drop_board.rows,
                          smallest_dealt_drop_board.cols, largest_drop_board.rows,
                          largest_drop_board.cols);
    }
}

int usual_moves(const Preset& preset, Size size) {
    const int usual = preset.size.area();
    return std::max((preset.moves * size.area() + usual / 2) / usual, 1);
}

void generate(DropPuzzle& puzzle, const Request& request, Size size, int moves,
              std::string_view seed) {
    Random random(seed);
    if (request.aim == Aim::endless) {
        puzzle.task.board =
            request.seed ? deal_drop_board(size, random) : DropBoard(size, drop_blank);
        return;
    }
    const Preset& preset = request.preset;
    const int tiles = size.area() * fill_percent / 100;
    DropDeal deal =
        request.aim == Aim::clear
            ? deal_drop_clearing({size, tiles, moves, preset.random_win_percent}, random)
            : deal_drop_scoring(size, moves, preset.random_win_percent, random);
    puzzle.task = std::move(deal.task);
    puzzle.task.moves = request.moves.value_or(puzzle.task.moves);
    if (request.points) {
        puzzle.task.points = request.points;
    } else {
        puzzle.solution = std::move(deal.solution);
    }
}

/// Starts an endless level's clock, or proves any other.
std::shared_ptr<const Puzzle> finished(DropPuzzle puzzle, const Request& request) {
    if (request.aim == Aim::endless) {
        puzzle.clock = request.clock;
    } else {
        puzzle.prove();
    }
    return std::make_shared<DropPuzzle>(std::move(puzzle));
}

/// If the level leaves the moves open, a try that came out too hard makes the next have fewer,
/// and one too easy, more.
std::shared_ptr<const Puzzle> generate_graded(const DropPuzzle& blank, const Request& request,
                                              Size size, Settings& settings) {
    // A score that the level names takes a search to prove, at every try.
    constexpr int cells_tried = 900;
    const int tries = request.points ? 3 : std::clamp(cells_tried / size.area(), 1, 30);
    int moves = request.moves.value_or(usual_moves(request.preset, size));
    return deal_graded(settings, request.seed.value_or(""), tries, [&](std::string_view seed) {
        DropPuzzle dealt = blank;
        generate(dealt, request, size, moves, seed);
        auto puzzle = finished(std::move(dealt), request);
        if (!request.moves) {
            const int change = std::max(moves / 4, 1);
            const bool was_too_hard = puzzle->rating().difficulty > request.preset.difficulty;
            moves = std::clamp(moves + (was_too_hard ? -change : change), 2,
                               size.area() / shortest_vertical_run);
        }
        return puzzle;
    });
}

void read_written(DropPuzzle& puzzle, const Request& request, const Entry& grid,
                  const Entry* solution, Diagnostics& diagnostics) {
    auto board = read_drop_board(grid, diagnostics);
    if (solution != nullptr && request.aim != Aim::endless) {
        puzzle.solution =
            read_drop_swaps(*solution, board ? board->size() : largest_drop_board, diagnostics);
        puzzle.places.solution = map_to_vector(solution->lines, &Snippet::at);
    }
    if (!board) {
        return;
    }
    const int tiles = count_drop_tiles(*board);
    if (request.aim == Aim::endless) {
        require_room_to_deal(board->size(), grid.at, diagnostics);
    } else if (tiles == 0) {
        diagnostics.error(grid.at, "this grid has no tiles: write some as R, G and B");
    }
    puzzle.places.grid = source_of(grid);
    puzzle.task = {std::move(*board),
                   request.moves.value_or(std::max(tiles / shortest_vertical_run, 1)),
                   request.points};
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    Diagnostics& diagnostics = settings.diagnostics();
    const int errors_before = diagnostics.error_count();
    const Request request = read_request(settings);
    const Entry* grid = settings.block("grid");
    const Entry* solution = settings.block("solution");
    const Size size = request.size.value_or(request.preset.size);

    DropPuzzle puzzle;
    puzzle.places = {{settings.position_of("grid")},
                     settings.position_of("goal"),
                     settings.position_of("moves")};
    if (grid != nullptr) {
        read_written(puzzle, request, *grid, solution, diagnostics);
    } else {
        require_room_to_deal(size, settings.position_of("size"), diagnostics);
    }
    if (diagnostics.error_count() > errors_before) {
        return nullptr;
    }
    return grid != nullptr ? finished(std::move(puzzle), request)
                           : generate_graded(puzzle, request, size, settings);
}

std::string drop_drill(std::string_view technique, std::string_view seed) {
    return std::ranges::count(drop_techniques, technique) == 0
               ? ""
               : search_for_drill(color_drop, technique, "size: 6x3\nmoves: 3", seed);
}

constexpr std::array<DealChoice, 5> size_choices{{{"6×3", "size: 6x3"},
                                                  {"7×4", "size: 7x4"},
                                                  {"9×5", "size: 9x5"},
                                                  {"9×6", "size: 9x6"},
                                                  {"9×8", "size: 9x8"}}};
constexpr std::array<DealChoice, 3> goal_choices{{{"Clear the board", "goal: clear"},
                                                  {"Reach a score", "goal: score"},
                                                  {"Endless", "goal: endless"}}};
constexpr std::array<DealOption, 2> drop_options{{{"Size", size_choices}, {"Goal", goal_choices}}};

} // namespace

const Game color_drop{.id = "color-drop",
                      .name = "Color Drop",
                      .score_name = "Score",
                      .read = read_puzzle,
                      .drill = drop_drill,
                      .techniques = drop_techniques,
                      .deal_options = drop_options,
                      .feats = {&triple_chain_feat, 1},
                      .star_scores = {200, 800, 2000}};

} // namespace wonderland
