#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// A target can occur all over a board, and ringing every place would bury the rest.
constexpr int most_capsules_per_target = 10;

std::string instructions(const SearchPuzzle& puzzle) {
    const bool has_clues = std::ranges::any_of(
        puzzle.targets, [](const Target& target) { return !target.clue.empty(); });
    std::string_view sought = puzzle.alphabet == Alphabet::letters ? "word" : "number";
    if (puzzle.alphabet == Alphabet::numbers) {
        sought = "series";
    }
    const auto ways = names_in(puzzle.twists.directions);
    return fmt::format("{} each {} in the grid. They run {}.",
                       has_clues ? "Solve the clues, then ring" : "Ring", sought,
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
        sheet.note +=
            fmt::format(" Then read the first leftover cells, row by row, for a secret:\n\n{}",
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
            sheet.items.push_back({fmt::format("{} → {}", target.clue, target.text)});
        }
    }
    if (puzzle.secret) {
        sheet.note = fmt::format("The secret: {}", puzzle.secret->text);
    }
    return sheet;
}

} // namespace

std::optional<Paper> SearchPuzzle::paper() const {
    return Paper{puzzle_sheet(*this), answer_sheet(*this)};
}

} // namespace wonderland
