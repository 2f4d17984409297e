#include "engine/games/fifteen/technique.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Technique = FifteenTechnique;

/// Whether one reply can change the sum of all these lines.
bool can_spoil(const FifteenPosition& position, const std::vector<Line>& threats) {
    return std::ranges::any_of(position.empty_cells(), [&](Cell reply) {
        return std::ranges::all_of(threats, [&](Line line) { return line.covers(reply); });
    });
}

/// Two rows or two columns that hold the move, and as few other empty cells as still hide it.
Advice where_to_look(const FifteenPosition& position, Cell move) {
    struct Part {
        std::string_view name;
        int Cell::* axis;
        int left_out;
    };
    constexpr std::array<Part, 4> parts{{{"top two rows", &Cell::row, 2},
                                         {"bottom two rows", &Cell::row, 0},
                                         {"left two columns", &Cell::col, 2},
                                         {"right two columns", &Cell::col, 0}}};
    const std::vector<Cell> empty = position.empty_cells();
    Advice advice{.where =
                      empty.size() > 1 ? "Try each empty cell in your head." : "One cell is left.",
                  .area = empty};
    int fewest = count_of(empty);
    for (const Part& part : parts) {
        const auto holds = [&](Cell cell) { return cell.*part.axis != part.left_out; };
        const int choices = count_of(filter_to_vector(empty, holds));
        if (holds(move) && choices > 1 && choices < fewest) {
            fewest = choices;
            advice.where = fmt::format("Look in the {}.", part.name);
            advice.area = filter_to_vector(CellsOf{FifteenPosition::size}, holds);
        }
    }
    return advice;
}

/// The lines in which the technique's win or threat lies.
std::vector<Line> lines_at_stake(const FifteenPosition& position, Cell move, Technique technique) {
    const int number = position.next_number();
    const FifteenPosition next = position.after(move);
    if (technique == Technique::open_line || technique == Technique::block) {
        return position.lines_open_to(technique == Technique::block ? number + 1 : number);
    }
    if (technique == Technique::safe_move || technique == Technique::long_trap) {
        return filter_to_vector(FifteenPosition::lines,
                                [](Line line) { return !is_diagonal(line.direction); });
    }
    std::vector<Line> lines = next.lines_open_to(number + 2);
    if (technique != Technique::double_threat) {
        for (const Cell reply : next.empty_cells()) {
            std::ranges::copy(next.after(reply).lines_open_to(number + 2),
                              std::back_inserter(lines));
        }
    }
    return lines;
}

std::string how_to_stay_safe(int number) {
    constexpr int first_that_can_win = 6;
    if (number == FifteenPosition::size.area()) {
        return "one cell is left, and a full grid with no 15 is a draw.";
    }
    if (number + 1 < first_that_can_win) {
        return fmt::format("nobody can make 15 yet. For each cell, ask whether their {} could then "
                           "set a trap.",
                           number + 1);
    }
    return fmt::format("their {} comes next, so leave no open line that adds up to {}.", number + 1,
                       FifteenPosition::goal - number - 1);
}

std::string how_it_works(Technique technique, int number) {
    const int wanted = FifteenPosition::goal - number - 2;
    switch (technique) {
    case Technique::open_line:
        return fmt::format("your {} makes 15 in a line that adds up to {} now. Both players' "
                           "numbers count.",
                           number, wanted + 2);
    case Technique::block:
        return fmt::format(
            "their {} would win in a line that adds up to {}. Change that sum first.", number + 1,
            wanted + 1);
    case Technique::safe_move:
        return how_to_stay_safe(number);
    case Technique::double_threat:
        return fmt::format("leave two open lines at {}. Their {} can spoil only one, and your {} "
                           "wins in the other.",
                           wanted, number + 1, number + 2);
    case Technique::poisoned_block:
        return fmt::format("leave an open line at {}, so that the {} that blocks it brings another "
                           "line to {} for your {}.",
                           wanted, number + 1, wanted, number + 2);
    case Technique::squeeze:
        return fmt::format("threaten nothing, but leave only cells where their {} brings a line to "
                           "{} for your {}.",
                           number + 1, wanted, number + 2);
    case Technique::long_trap:
        break;
    }
    return fmt::format("place your {} so that, wherever their {} goes, your {} can force a win for "
                       "your {}.",
                       number, number + 1, number + 2, number + 4);
}

} // namespace

FifteenTechnique fifteen_technique_of(const FifteenPosition& position, Cell move) {
    const auto moves = fifteen_moves_to_win(position, move);
    if (moves == 1) {
        return Technique::open_line;
    }
    if (position.chance_for(position.next_number() + 1)) {
        return Technique::block;
    }
    if (moves != 2) {
        return moves ? Technique::long_trap : Technique::safe_move;
    }
    const FifteenPosition next = position.after(move);
    const std::vector<Line> threats = next.lines_open_to(position.next_number() + 2);
    if (threats.empty()) {
        return Technique::squeeze;
    }
    return can_spoil(next, threats) ? Technique::poisoned_block : Technique::double_threat;
}

Advice fifteen_nudges(const FifteenPosition& position) {
    const FifteenAdvice best = fifteen_advice(position);
    Advice advice = where_to_look(position, best.cell);
    if (best.reason == FifteenAdvice::Reason::delay) {
        advice.where = "An earlier move lets them force a win. " + advice.where;
        advice.how = "No cell saves you from best play. Hold out as long as you can, and hope for "
                     "a slip!";
        return advice;
    }
    const Technique technique = fifteen_technique_of(position, best.cell);
    const std::vector<Line> lines = lines_at_stake(position, best.cell, technique);
    advice.technique = name_of(technique);
    advice.how = how_it_works(technique, position.next_number());
    advice.cells = filter_to_vector(CellsOf{FifteenPosition::size}, [&](Cell cell) {
        return !position.is_empty(cell) &&
               std::ranges::any_of(lines, [&](Line line) { return line.covers(cell); });
    });
    return advice;
}

} // namespace wonderland
