#include "engine/games/search/riddles/answers.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace wonderland {
namespace {

Series digits_of(std::int64_t number) {
    return map_to_vector(std::to_string(number), [](char digit) { return Symbol{digit - '0'}; });
}

/// A number of about this many digits that the clause holds of, unless it asks for a prime.
std::int64_t propose_number(Clause clause, int length, Random& random) {
    std::int64_t least = 1;
    for (int digit = 1; digit < length; ++digit) {
        least *= 10;
    }
    const std::int64_t near = random.within({least, 10 * least - 1});
    if (clause.kind == Clause::Kind::prime || clause.kind == Clause::Kind::multiple) {
        return clause.kind == Clause::Kind::prime ? near : near - near % clause.operand;
    }
    std::int64_t number = 1;
    for (std::int64_t root = 2;; ++root) {
        const std::int64_t raised = root * root * (clause.kind == Clause::Kind::cube ? root : 1);
        const std::int64_t next =
            clause.kind == Clause::Kind::power ? number * clause.operand : raised;
        if (next > near) {
            return number;
        }
        number = next;
    }
}

/// Cells that the clause is likely to hold of. `cells` is small enough for any sum of them.
Series propose_answer(Clause clause, int length, Range cells, Random& random) {
    if (clause.reads_a_number()) {
        return digits_of(propose_number(clause, length, random));
    }
    Series series(length);
    std::ranges::generate(series, [&] { return random.within(cells); });
    std::int64_t rest = clause.operand;
    switch (clause.kind) {
    case Clause::Kind::sum:
        rest -= std::reduce(series.begin(), series.end());
        for (int index = 0; index < length; ++index) {
            const Symbol moved =
                std::clamp(series[index] + rest / (length - index), cells.low, cells.high);
            rest -= moved - std::exchange(series[index], moved);
        }
        random.shuffle(series);
        break;
    case Clause::Kind::product:
        for (Symbol& factor : std::span(series).subspan(1)) {
            factor = rest == 0 ? factor : std::gcd(factor == 0 ? 1 : factor, rest);
            rest /= factor == 0 ? 1 : factor;
        }
        series.front() = rest;
        random.shuffle(series);
        break;
    case Clause::Kind::rise:
        std::ranges::sort(series);
        break;
    case Clause::Kind::fall:
        std::ranges::sort(series, std::greater{});
        break;
    case Clause::Kind::even:
    case Clause::Kind::odd:
        for (Symbol& cell : series) {
            cell += (cell % 2 == 0) == (clause.kind == Clause::Kind::even) ? 0 : 1 - 2 * (cell & 1);
        }
        break;
    case Clause::Kind::mirror:
        std::copy_n(series.begin(), length / 2, series.rbegin());
        break;
    default: // Steps, or all the same, which is steps of 0.
        for (int index = 1; index < length; ++index) {
            series[index] = series[index - 1] + clause.operand;
        }
    }
    return series;
}

Series cells_along(const Board& board, Line line) {
    Series series;
    for (int index = 0; index < line.length; ++index) {
        series.push_back(*board[line.at(index)]);
    }
    return series;
}

/// Says whether it has exactly one answer.
bool answer_riddle(Target& target, const SearchPuzzle& puzzle, Diagnostics& diagnostics) {
    const auto places = find_answers(puzzle.board, *target.riddle);
    if (places.empty()) {
        diagnostics.error(target.at, "nothing in the grid is {}: change the riddle or the grid",
                          quote(target.clue));
        return false;
    }
    const auto text_at = [&](Line line) {
        return spell(cells_along(puzzle.board, line), puzzle.alphabet);
    };
    if (places.size() > 1) {
        diagnostics.error(target.at,
                          "{} has {} answers, and a riddle must have one: {} is at {}, and {} is "
                          "at {}",
                          quote(target.clue), places.size(), text_at(places[0]),
                          describe(places[0]), text_at(places[1]), describe(places[1]));
        return false;
    }
    const Line back = places.front().reversed();
    const bool runs_back = !puzzle.twists.allows(places.front().direction) &&
                           target.riddle->fits(cells_along(puzzle.board, back));
    target.series = cells_along(puzzle.board, runs_back ? back : places.front());
    target.text = spell(target.series, puzzle.alphabet);
    return true;
}

} // namespace

void answer_riddles(SearchPuzzle& puzzle, Diagnostics& diagnostics) {
    std::set<Series> taken;
    for (const Target& target : puzzle.targets) {
        taken.insert(target.series);
    }
    std::vector<Target> kept;
    for (Target target : puzzle.targets) {
        if (target.riddle && !answer_riddle(target, puzzle, diagnostics)) {
            continue;
        }
        if (target.riddle && !taken.insert(target.series).second) {
            diagnostics.error(target.at, "{} is {}, which the list has already: remove one of them",
                              quote(target.clue), target.text);
            continue;
        }
        kept.push_back(std::move(target));
    }
    puzzle.targets = std::move(kept);
}

std::optional<Series> invent_answer(const Riddle& riddle, int length, Range cells, Random& random) {
    constexpr int most_tries = 3000;
    constexpr Symbol widest = Clause::largest_operand;
    const Range drawn{std::clamp(cells.low, -widest, widest),
                      std::clamp(cells.high, -widest, widest)};
    for (int tried = 0; tried < most_tries; ++tried) {
        const Clause clause = random.pick(riddle.clauses);
        Series series = propose_answer(clause, length, drawn, random);
        if (count_of(series) == length && riddle.fits(series) &&
            std::ranges::all_of(series, [&](Symbol cell) { return cells.contains(cell); })) {
            return series;
        }
    }
    return std::nullopt;
}

bool may_open_with(const Riddle& riddle, Symbol digit) {
    const int others = riddle.shortest - 1;
    return std::ranges::all_of(riddle.clauses, [&](Clause clause) {
        switch (clause.kind) {
        case Clause::Kind::sum:
            return Range{0, Symbol{9} * (riddle.longest - 1)}.contains(clause.operand - digit);
        case Clause::Kind::product:
            return clause.operand == 0 || (digit != 0 && clause.operand % digit == 0);
        case Clause::Kind::rise:
            return digit + others <= 9;
        case Clause::Kind::fall:
            return digit >= others;
        case Clause::Kind::steps:
            return digit + others * clause.operand <= 9;
        case Clause::Kind::even:
            return digit % 2 == 0;
        case Clause::Kind::odd:
            return digit % 2 != 0;
        default:
            return digit != 0 || !clause.reads_a_number();
        }
    });
}

} // namespace wonderland
