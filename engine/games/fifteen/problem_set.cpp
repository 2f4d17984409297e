#include "engine/games/fifteen/problem_set.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fifteen/problem_state.hpp"
#include "engine/print/words.hpp"

#include <algorithm>

namespace wonderland {
namespace {

Grid<std::string> texts_of(const FifteenPosition& position) {
    return make_grid(FifteenPosition::size,
                     [&](Cell cell) { return std::to_string(position[cell]); });
}

std::string task_of(const FifteenProblem& problem, const PrintedWords& words = english_words()) {
    return words.say("fifteen-task", {std::to_string(problem.position.next_number()),
                                      std::to_string(problem.moves)});
}

std::string main_line_in_words(const FifteenProblem& problem,
                               const PrintedWords& words = english_words()) {
    int number = problem.position.placed();
    const auto move_in = [&](Cell cell) {
        return words.say("fifteen-move", {std::to_string(++number), words.place(cell)});
    };
    return join(map_to_vector(problem.main_line(), move_in), "; ");
}

/// The grids stand in rows, with a gap between them.
Sheet sheet_of(std::span<const FifteenProblem> problems, bool has_answers,
               const PrintedWords& words) {
    constexpr int pitch = FifteenPosition::size.cols + 1;
    const int count = count_of(problems);
    const int across = count == 4 ? 2 : std::min(count, 3);
    const Size size{(count + across - 1) / across * pitch - 1, across * pitch - 1};
    Sheet sheet{.cells = Grid<std::optional<SheetCell>>(size), .ruled = true};
    for (int index = 0; index < count; ++index) {
        const FifteenProblem& problem = problems[index];
        const FifteenPosition shown =
            has_answers ? problem.position.after(problem.answer) : problem.position;
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            sheet.cells[{index / across * pitch + cell.row, index % across * pitch + cell.col}] =
                SheetCell{shown.is_empty(cell) ? "" : std::to_string(shown[cell]),
                          has_answers && cell != problem.answer};
        }
        sheet.items.push_back(
            {words.say("fifteen-grid",
                       {std::to_string(index + 1), has_answers ? main_line_in_words(problem, words)
                                                               : task_of(problem, words)})});
    }
    return sheet;
}

} // namespace

Difficulty difficulty_of(FifteenTechnique technique) {
    using enum Difficulty;
    constexpr std::array grades{easy, medium, medium, medium, hard, wacky, wacky};
    return grades[static_cast<std::size_t>(technique)];
}

void FifteenProblemSet::write(Writer& writer) const {
    std::vector<std::string> lines;
    for (const FifteenProblem& problem : problems) {
        if (!lines.empty()) {
            lines.emplace_back();
        }
        std::ranges::move(write_cells(texts_of(problem.position)), std::back_inserter(lines));
    }
    writer.block("grid", lines);
}

std::unique_ptr<GameState> FifteenProblemSet::start(std::string_view /*seed*/) const {
    return std::make_unique<FifteenProblemState>(problems);
}

std::shared_ptr<const Puzzle> FifteenProblemSet::reseeded(std::string_view seed) const {
    Random random(seed);
    auto twin = std::make_shared<FifteenProblemSet>();
    std::vector<FifteenProblem> seen = problems;
    for (const FifteenProblem& problem : problems) {
        seen.push_back(
            FifteenProblem::deal(problem.technique, problem.position.placed(), seen, random));
        twin->problems.push_back(seen.back());
    }
    return twin;
}

Rating FifteenProblemSet::rating() const {
    /// In the order of `FifteenTechnique`.
    constexpr std::array usual_seconds{6, 12, 12, 20, 25, 30, 60};
    Rating rating;
    for (const FifteenProblem& problem : problems) {
        rating.par += std::chrono::seconds{usual_seconds[static_cast<int>(problem.technique)]};
        rating.difficulty = std::max(rating.difficulty, difficulty_of(problem.technique));
    }
    return rating;
}

std::string FifteenProblemSet::summary() const {
    const auto [least, most] = std::ranges::minmax(map_to_vector(problems, &FifteenProblem::moves));
    return fmt::format("{}, win in {}{}", plural(count_of(problems), "grid"), least,
                       least == most ? "" : fmt::format(" to {}", most));
}

Result<void> FifteenProblemSet::write_solution_json(std::ostream& out) const {
    const auto json_of = [](const FifteenProblem& problem) -> JsonText {
        int number = problem.position.placed();
        const auto moves = map_to_vector(problem.main_line(), [&](Cell cell) -> JsonText {
            return {{"number", ++number}, {"row", cell.row}, {"col", cell.col}};
        });
        return {
            {"win_in", problem.moves}, {"technique", name_of(problem.technique)}, {"moves", moves}};
    };
    return write_json(out, {{"puzzles", map_to_vector(problems, json_of)}});
}

std::string FifteenProblemSet::solution_text(Colors colors) const {
    std::vector<std::string> parts;
    for (const FifteenProblem& problem : problems) {
        const auto is_answer =
            make_grid(FifteenPosition::size, [&](Cell cell) { return cell == problem.answer; });
        parts.push_back(fmt::format(
            "Grid {}: {} ({})\n{}{}\n", parts.size() + 1, task_of(problem),
            name_of(problem.technique),
            draw_grid(texts_of(problem.position.after(problem.answer)), is_answer, "1;7", colors),
            main_line_in_words(problem)));
    }
    return join(parts, "\n");
}

std::optional<Paper> FifteenProblemSet::on_paper(const PrintedWords& words) const {
    Paper paper{sheet_of(problems, false, words), sheet_of(problems, true, words), "fifteen",
                "puzzles: 1\nwin-in: 1"};
    paper.puzzle.note = words.say("fifteen-note");
    return paper;
}

} // namespace wonderland
