#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/sums/sheet.hpp"

#include <algorithm>

/// Answers and their slips as cells.

namespace wonderland {
namespace {

/// A wrong answer to a target's clue.
struct Slip {
    const Target* target = nullptr;
    std::string text;
    Series cells;
};

std::vector<Slip> avoidable_slips(const SearchPuzzle& puzzle) {
    std::vector<Slip> slips;
    for (const Target& target : puzzle.targets) {
        const std::string_view clue = sum_in(target.clue);
        for (const std::string& slip : likely_slips(clue, answer_to(target, puzzle.alphabet))) {
            const auto cells = cells_of_answer(clue, slip, hiding_of(target, puzzle.alphabet));
            if (cells && std::ranges::none_of(puzzle.targets, [&](const Target& other) {
                    return lies_inside(*cells, other.series);
                })) {
                slips.push_back({&target, slip, *cells});
            }
        }
    }
    return slips;
}

} // namespace

std::optional<Series> cells_of_answer(std::string_view clue, std::string_view answer,
                                      Hiding hiding) {
    if (hiding == Hiding::facts) {
        const Series fact = whole_fact(clue, answer);
        return fact.size() > 1 ? std::optional(fact) : std::nullopt;
    }
    const auto amount = read_amount(answer, clue);
    return amount ? amount->cells(hiding == Hiding::digits ? Alphabet::digits : Alphabet::numbers)
                  : std::nullopt;
}

Hiding hiding_of(const Target& target, Alphabet alphabet) {
    if (alphabet != Alphabet::numbers) {
        return Hiding::digits;
    }
    return target.series.size() == 1 ? Hiding::numbers : Hiding::facts;
}

std::optional<Hiding> hiding_of(const SearchPuzzle& puzzle) {
    if (!puzzle.is_self_checking || puzzle.targets.empty()) {
        return std::nullopt;
    }
    const Hiding first = hiding_of(puzzle.targets.front(), puzzle.alphabet);
    const auto is_alike = [&](const Target& target) {
        return hiding_of(target, puzzle.alphabet) == first;
    };
    return std::ranges::all_of(puzzle.targets, is_alike) ? std::optional(first) : std::nullopt;
}

std::string answer_to(const Target& target, Alphabet alphabet) {
    const auto sum = hiding_of(target, alphabet) == Hiding::facts
                         ? sum_from_clue(sum_in(target.clue))
                         : std::nullopt;
    return sum && whole_fact(sum->clue, sum->answer) == target.series ? sum->answer : target.text;
}

bool lies_inside(const Series& part, const Series& whole) {
    return !std::ranges::search(whole, part).empty() ||
           !std::ranges::search(whole.begin(), whole.end(), part.rbegin(), part.rend()).empty();
}

std::vector<Series> slips_to_avoid(const SearchPuzzle& puzzle) {
    auto slips = map_to_vector(avoidable_slips(puzzle), &Slip::cells);
    std::ranges::sort(slips);
    slips.erase(std::ranges::unique(slips).begin(), slips.end());
    return slips;
}

void check_self_checking(const SearchPuzzle& puzzle, Diagnostics& diagnostics) {
    for (const Target& target : puzzle.targets) {
        const auto sum = hiding_of(target, puzzle.alphabet) == Hiding::facts
                             ? sum_from_clue(sum_in(target.clue))
                             : std::nullopt;
        const Series fact = sum ? whole_fact(sum->clue, sum->answer) : Series{};
        const auto [right, wrong] = std::ranges::mismatch(fact, target.series);
        if (right != fact.end() && wrong != target.series.end() &&
            std::to_string(*right) == sum->answer) {
            diagnostics.error(target.at, "{} is {}, not {}: correct the target or its clue",
                              quote(sum->clue), *right, *wrong);
        } else if (!fact.empty() && fact != target.series) {
            diagnostics.error(target.at,
                              "{} is {}, so its whole fact is {}: correct the target or its clue",
                              quote(sum->clue), sum->answer, spell(fact, Alphabet::numbers));
        }
    }
    const auto slips = avoidable_slips(puzzle);
    const auto is_held = find_held(map_to_vector(slips, &Slip::cells), puzzle.board);
    for (std::size_t index = 0; index < slips.size(); ++index) {
        if (is_held[index]) {
            diagnostics.warn(slips[index].target->at,
                             "{} is a likely slip for {}, and is in the grid: change one of its "
                             "cells, or generate the grid again",
                             slips[index].text, quote(slips[index].target->clue));
        }
    }
}

} // namespace wonderland
