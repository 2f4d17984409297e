#include "engine/games/search/winding/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/games/search/winding/state.hpp"
#include "engine/print/words.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// A solution lists no more of one target.
constexpr int most_paths_listed = 20;

/// The straight stretches between a path's bends.
std::vector<Line> stretches_of(const WindingPath& path) {
    std::vector<Line> lines{Line{path.front()}};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Line next = *line_between(path[index - 1], path[index]);
        if (index == 1) {
            lines.back() = next;
        } else if (next.direction == lines.back().direction) {
            ++lines.back().length;
        } else {
            lines.push_back(next);
        }
    }
    return lines;
}

void check_tiling(const WindingPuzzle& puzzle, std::span<const FoundPaths> places,
                  Diagnostics& diagnostics) {
    Grid<const Target*> owners(puzzle.board.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Target& target = puzzle.targets[index];
        for (const Cell cell : places[index].paths.front()) {
            if (const Target* other = std::exchange(owners[cell], &target)) {
                diagnostics.error(target.at,
                                  "{} and {} share {}, which 'tiled' rules out: change one",
                                  quote(other->text), quote(target.text), cell_in_words(cell));
                return;
            }
        }
    }
    for (const Cell cell : owners.cells()) {
        if (puzzle.board[cell] && owners[cell] == nullptr) {
            diagnostics.error(puzzle.targets.front().at,
                              "no target covers {}: list one that does, or remove 'tiled'",
                              cell_in_words(cell));
            return;
        }
    }
}

} // namespace

std::string describe(const WindingPath& path) {
    std::string text = cell_in_words(path.front());
    for (std::size_t index = 1; index < path.size(); ++index) {
        text += fmt::format(", {}{}", index == 1 ? "then " : "",
                            name_of(line_between(path[index - 1], path[index])->direction));
    }
    return text;
}

std::vector<FoundPaths> WindingPuzzle::places(int most) const {
    constexpr std::int64_t most_steps = 100'000;
    return map_to_vector(targets, [&](const Target& target) {
        return find_paths(board, target.series, most, most_steps);
    });
}

void WindingPuzzle::write(Writer& writer) const {
    writer.setting("winding", "yes");
    if (is_tiled) {
        writer.setting("tiled", "yes");
    }
    writer.block("grid", write_board(board, alphabet));
    writer.block("find", map_to_vector(targets, write_target));
}

void WindingPuzzle::check(Diagnostics& diagnostics) const {
    const auto found = places(2);
    bool each_has_one = !targets.empty();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const auto& paths = found[index].paths;
        check_sum(target, alphabet, diagnostics);
        each_has_one = each_has_one && paths.size() == 1;
        if (found[index].gave_up) {
            diagnostics.error(target.at,
                              "{} has too many false trails to follow: vary the grid's cells",
                              quote(target.text));
        } else if (paths.empty()) {
            diagnostics.error(target.at,
                              "{} is not in the grid, going from side to side with no cell twice: "
                              "correct it, or take it off the list",
                              quote(target.text));
        } else if (paths.size() > 1) {
            diagnostics.add(
                {is_tiled ? Severity::error : Severity::warning, target.at,
                 fmt::format("{} has more than one path, {}: from {}; and from {}",
                             quote(target.text),
                             is_tiled ? "which 'tiled' rules out" : "and any of them counts",
                             describe(paths[0]), describe(paths[1]))});
        }
    }
    if (is_tiled && each_has_one) {
        check_tiling(*this, found, diagnostics);
    }
}

std::unique_ptr<GameState> WindingPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<WindingState>(*this);
}

Rating WindingPuzzle::rating() const {
    // The model's player sweeps for a target's first symbol and follows every trail from it. The
    // target turns up halfway. The costs, in milliseconds, were chosen and not measured.
    constexpr std::int64_t sweep_per_cell = 40;
    constexpr std::int64_t follow_per_step = 500;
    constexpr std::int64_t select_base = 1200;
    constexpr std::int64_t select_per_cell = 350;
    constexpr std::int64_t solve_clue = 5000;
    // For the whole board, and not for each target: on a tiled one, each find eases the next.
    constexpr std::array<double, 3> ceilings{35'000, 75'000, 125'000};

    const auto cells =
        std::ranges::count_if(board, [](const auto& each) { return each.has_value(); });
    const auto found = places(most_paths_listed);
    std::int64_t effort = 0;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        effort += (cells * sweep_per_cell + found[index].steps * follow_per_step) / 2;
        effort += select_base + count_of(target.series) * select_per_cell;
        effort += target.clue.empty() ? 0 : solve_clue;
    }
    return {Millis{effort}, grade(static_cast<double>(effort), ceilings)};
}

std::string WindingPuzzle::summary() const {
    return fmt::format("{}×{}, {} {}", board.rows(), board.cols(), targets.size(),
                       is_tiled ? "tiled" : "winding");
}

Result<void> WindingPuzzle::write_solution_json(std::ostream& out) const {
    const auto found = places(most_paths_listed);
    std::vector<JsonText> listed;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const auto paths = map_to_vector(found[index].paths, [](const WindingPath& path) {
            return JsonText(map_to_vector(
                path, [](Cell cell) { return JsonText{{"row", cell.row}, {"col", cell.col}}; }));
        });
        listed.push_back({{"text", targets[index].text}, {"paths", paths}});
    }
    return write_json(out, {{"rows", board.rows()}, {"cols", board.cols()}, {"targets", listed}});
}

std::string WindingPuzzle::solution_text(Colors colors) const {
    const auto found = places(most_paths_listed);
    Grid<bool> starts(board.size());
    std::string list;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (found[index].paths.empty()) {
            list += fmt::format("{}  not in the grid\n", targets[index].text);
        }
        for (const WindingPath& path : found[index].paths) {
            starts[path.front()] = true;
            list += fmt::format("{}  {}\n", targets[index].text, describe(path));
        }
    }
    const auto faces = board.map([&](const std::optional<Symbol>& symbol) {
        return symbol ? spell(*symbol, alphabet) : std::string();
    });
    return fmt::format("{}\n{}", draw_grid(faces, starts, "1;7", colors), list);
}

std::optional<Paper> WindingPuzzle::on_paper(const PrintedWords& words) const {
    Sheet sheet{
        .note = words.say("winding-note") + (is_tiled ? " " + words.say("winding-tiled") : ""),
        .cells = board.map([&](const std::optional<Symbol>& symbol) {
            return symbol ? std::optional(SheetCell{spell(*symbol, alphabet)}) : std::nullopt;
        }),
        .ruled = alphabet == Alphabet::numbers};
    Sheet answer{.cells = sheet.cells, .ruled = sheet.ruled};
    const auto found = places(1);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const std::string text =
            alphabet == Alphabet::letters ? word_in_print(target, words.keeps_case) : target.text;
        sheet.items.push_back(
            {target.clue.empty() ? text : target.clue,
             target.clue.empty() ? SheetItem::Kind::to_tick : SheetItem::Kind::to_answer});
        for (const WindingPath& path : found[index].paths) {
            std::ranges::copy(stretches_of(path), std::back_inserter(answer.capsules));
            answer.items.push_back({words.say("winding-from", {text, words.place(path.front())})});
        }
    }
    const bool has_words = alphabet == Alphabet::letters;
    return Paper{sheet, answer, has_words ? "winding-words" : "winding-numbers",
                 "winding: yes\nsize: 5\nfind: " +
                     (has_words ? words.say("example-words") : "2718, 31415, 1609")};
}

} // namespace wonderland
