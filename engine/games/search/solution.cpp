#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <numeric>
#include <ostream>

namespace wonderland {
namespace {

/// About 900 MB of JSON. Nested targets on a board of one digit can have a thousand million.
constexpr std::int64_t most_places_in_json = 20'000'000;
/// People get fewer, shared out among the targets.
constexpr int most_places_in_text = 20'000;

std::string painted(const std::string& text, int target, Colors colors) {
    // Black on the terminal's six bright backgrounds.
    return styled(text, fmt::format("30;{}", 101 + target % 6), colors);
}

/// The board with only the targets' cells showing, or with colors, those cells highlighted.
std::string draw_board(const SearchPuzzle& puzzle, const Grid<std::optional<int>>& owners,
                       Colors colors) {
    int width = 1;
    for (const auto& symbol : puzzle.board) {
        width = std::max(width, symbol ? display_width(spell(*symbol, puzzle.alphabet)) : 0);
    }
    std::string text;
    for (const Cell cell : puzzle.board.cells()) {
        std::string face;
        if (const auto& symbol = puzzle.board[cell]) {
            face = owners[cell] || colors == Colors::on ? spell(*symbol, puzzle.alphabet) : "·";
        }
        face.insert(0, std::max(width - display_width(face), 0), ' ');
        text += owners[cell] ? painted(face, *owners[cell], colors) : face;
        text += cell.col + 1 < puzzle.board.cols() ? ' ' : '\n';
    }
    return text;
}

/// The places of each target in reading order, or `most` of them.
std::vector<std::vector<Line>> some_places(const SearchPuzzle& puzzle, const Matcher& matcher,
                                           int most) {
    std::vector<std::vector<Line>> places(puzzle.targets.size());
    matcher.scan_first(puzzle.board, most,
                       [&](const Match& match) { places[match.target].push_back(match.line); });
    for (auto& lines : places) {
        std::ranges::sort(lines);
        lines.resize(std::min(count_of(lines), most));
    }
    return places;
}

void write_places(std::span<const Line> places, std::ostream& out) {
    for (const Line& line : places) {
        out << fmt::format(R"({}{{"row":{},"col":{},"direction":"{}"}})",
                           &line == places.data() ? "" : ",", line.start.row, line.start.col,
                           name_of(line.direction));
    }
}

/// A target can occur all over a board, and ringing every place would bury the rest.
constexpr int most_capsules_per_target = 10;

std::string instructions(const SearchPuzzle& puzzle) {
    const bool has_clues = std::ranges::any_of(
        puzzle.targets, [](const Target& target) { return !target.clue.empty(); });
    const auto hiding = hiding_of(puzzle);
    if (hiding == Hiding::numbers) {
        return "Work out each sum, then ring its answer in the grid.";
    }
    std::string_view sought = puzzle.alphabet == Alphabet::letters ? "word" : "number";
    if (puzzle.alphabet == Alphabet::numbers) {
        sought = hiding ? "whole fact, such as 1 4 5 for 1 + 4 = 5," : "series";
    }
    const auto ways = names_in(puzzle.twists.directions);
    const std::string task =
        puzzle.has_riddles()
            ? "Each riddle has one answer, in a straight line of cells. Ring it"
            : fmt::format("{} each {} in the grid",
                          has_clues ? "Solve the clues, then ring" : "Ring", sought);
    return fmt::format("{}. They run {}.", task,
                       ways.size() == all_directions.size() ? "in all eight directions"
                                                            : list_choices(ways));
}

/// A blank for each of the secret's cells, with a gap between a phrase's words.
std::string secret_blanks(const Target& secret, Alphabet alphabet) {
    if (alphabet != Alphabet::letters) {
        return join(std::vector<std::string>(secret.series.size(), "___"), " ");
    }
    std::string blanks;
    for (const std::string_view character : split_characters(secret.text)) {
        blanks += word_symbol(character) ? "___\u00A0" : fmt::format("{}  ", character);
    }
    return blanks;
}

Sheet bare_board(const SearchPuzzle& puzzle, bool faint) {
    const auto cell_of = [&](const std::optional<Symbol>& symbol) {
        return symbol ? std::optional(SheetCell{spell(*symbol, puzzle.alphabet), faint})
                      : std::nullopt;
    };
    return {.cells = puzzle.board.map(cell_of), .ruled = puzzle.alphabet == Alphabet::numbers};
}

Sheet puzzle_sheet(const SearchPuzzle& puzzle) {
    Sheet sheet = bare_board(puzzle, false);
    sheet.note = instructions(puzzle);
    if (puzzle.secret) {
        sheet.note += fmt::format(
            " Then {}, row by row, for a secret:\n\n{}",
            puzzle.secret_step == 1
                ? "read the first leftover cells"
                : fmt::format("count the leftover cells in {}s and read the last of each",
                              puzzle.secret_step),
            secret_blanks(*puzzle.secret, puzzle.alphabet));
    }
    for (const Target& target : puzzle.targets) {
        sheet.items.push_back({target.label(), target.clue.empty() ? SheetItem::Kind::to_tick
                                                                   : SheetItem::Kind::to_answer});
    }
    return sheet;
}

Sheet answer_sheet(const SearchPuzzle& puzzle) {
    Sheet sheet = bare_board(puzzle, true);
    std::vector<int> ringed(puzzle.targets.size());
    const Matcher matcher(series_of(puzzle.targets));
    matcher.scan_first(puzzle.board, most_capsules_per_target, [&](const Match& match) {
        if (ringed[match.target] == most_capsules_per_target) {
            return;
        }
        ++ringed[match.target];
        sheet.capsules.push_back(match.line);
        for (int index = 0; index < match.line.length; ++index) {
            sheet.cells[match.line.at(index)]->faint = false;
        }
    });
    for (const Target& target : puzzle.targets) {
        if (!target.clue.empty()) {
            sheet.items.push_back(
                {fmt::format("{} → {}", target.clue, answer_to(target, puzzle.alphabet))});
        }
    }
    if (puzzle.secret) {
        sheet.note = fmt::format("The secret: {}", puzzle.secret->text);
    }
    return sheet;
}

} // namespace

/// There can be too many places to hold as text, so they are written as they come.
Result<void> SearchPuzzle::write_solution_json(std::ostream& out) const {
    const auto series = series_of(targets);
    const auto counts = Matcher(series).count_places(board);
    if (const auto total = std::reduce(counts.begin(), counts.end()); total > most_places_in_json) {
        return failure("the targets are in {} places, and JSON lists at most {}: solve it without "
                       "--json, or with fewer targets",
                       total, most_places_in_json);
    }
    const auto places = find_all(board, series);
    out << fmt::format(R"({{"rows":{},"cols":{},"targets":[)", board.rows(), board.cols());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        out << fmt::format(R"({}{{"text":{},)", index == 0 ? "" : ",",
                           JsonText(targets[index].text).text());
        if (targets[index].riddle) {
            out << fmt::format(R"("riddle":{},)", JsonText(targets[index].clue).text());
        }
        out << R"("matches":[)";
        write_places(places[index], out);
        out << "]}";
    }
    out << "]}";
    return {};
}

std::string SearchPuzzle::solution_text(Colors colors) const {
    const Matcher matcher(series_of(targets));
    const auto counts = matcher.count_places(board);
    const auto places =
        some_places(*this, matcher, most_places_in_text / std::max(count_of(targets), 1));
    auto owners = owners_of_cells(board, matcher);
    int width = 0;
    for (const Target& target : targets) {
        width = std::max(width, display_width(target.text));
    }
    std::string list;
    for (int index = 0; index < count_of(targets); ++index) {
        const std::string& text = targets[index].text;
        const std::string label =
            painted(text, index, colors) + std::string(width - display_width(text), ' ');
        if (places[index].empty()) {
            list += fmt::format("{}  not in the grid\n", label);
        }
        for (const Line line : places[index]) {
            list += fmt::format("{}  {}{}\n", label, describe(line),
                                targets[index].riddle ? ": " + targets[index].clue : "");
            // So that a target inside another shows in its own color.
            for (int step = 0; step < line.length; ++step) {
                owners[line.at(step)] = index;
            }
        }
        if (const auto rest = counts[index] - count_of(places[index]); rest > 0) {
            list += fmt::format("{}  and {}\n", label, plural(rest, "more place"));
        }
    }
    if (secret) {
        list += fmt::format("\nThe leftover cells spell: {}\n", secret->text);
    }
    return fmt::format("{}\n{}", draw_board(*this, owners, colors), list);
}

std::optional<Paper> SearchPuzzle::paper() const {
    return Paper{puzzle_sheet(*this), answer_sheet(*this)};
}

} // namespace wonderland
