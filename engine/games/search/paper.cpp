#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/print/words.hpp"
#include "engine/search/matcher.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// A target can occur all over a board, and ringing every place would bury the rest.
constexpr int most_capsules_per_target = 10;

std::string riddle_in_words(const Riddle& riddle, const PrintedWords& words) {
    // In the order of `Clause::Kind`.
    constexpr std::array names{"square", "cube", "prime", "multiple", "power", "sum",  "product",
                               "rise",   "fall", "steps", "even",     "odd",   "same", "mirror"};
    const bool has_length = riddle.shortest == riddle.longest;
    const bool has_noun = riddle.clauses.front().reads_a_number();
    const bool is_one = has_noun || !has_length;
    const auto said = [&](Clause clause) {
        return words.form(fmt::format("riddle-{}", names.at(static_cast<std::size_t>(clause.kind))),
                          is_one ? 0 : 1, {std::to_string(clause.operand)});
    };
    std::string text = words.form("riddle-cells", riddle.shortest - 1);
    if (is_one) {
        const std::string noun =
            has_noun ? said(riddle.clauses.front()) : words.say("riddle-number");
        text = has_length ? words.form("riddle-digits", riddle.shortest - 1, {noun})
                          : words.say("riddle-any", {noun});
    }
    std::string_view link = "riddle-that";
    for (const Clause clause : std::span(riddle.clauses).subspan(has_noun ? 1 : 0)) {
        text = words.say(std::exchange(link, "riddle-and"),
                         {text, clause.reads_a_number() ? words.say("riddle-is", {said(clause)})
                                                        : said(clause)});
    }
    return text;
}

/// An author's own clue stays as it is.
std::string printed_label(const Target& target, const PrintedWords& words) {
    constexpr std::string_view of = " of ";
    const std::string_view clue = target.clue;
    if (target.riddle) {
        return riddle_in_words(*target.riddle, words);
    }
    if (const auto at = clue.find(of);
        at != std::string_view::npos && sum_from_clue(sum_in(clue))) {
        return words.say("share-of", {clue.substr(0, at), clue.substr(at + of.size())});
    }
    return target.label();
}

std::string instructions(const SearchPuzzle& puzzle, const PrintedWords& words) {
    const bool has_clues = std::ranges::any_of(
        puzzle.targets, [](const Target& target) { return !target.clue.empty(); });
    const auto hiding = hiding_of(puzzle);
    if (hiding == Hiding::numbers) {
        return words.say("ring-answers");
    }
    std::string_view task = puzzle.alphabet == Alphabet::letters ? "ring-words" : "ring-numbers";
    if (puzzle.alphabet == Alphabet::numbers) {
        task = hiding ? "ring-facts" : "ring-series";
    }
    const auto ways = map_to_vector(puzzle.twists.directions,
                                    [&](Direction way) { return words.say(name_of(way)); });
    return fmt::format(
        "{} {}", words.form(puzzle.has_riddles() ? "ring-riddles" : task, has_clues ? 1 : 0),
        ways.size() == all_directions.size() ? words.say("run-anyhow")
                                             : words.say("run", {words.choices(ways)}));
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

Sheet puzzle_sheet(const SearchPuzzle& puzzle, const PrintedWords& words) {
    Sheet sheet = bare_board(puzzle, false);
    sheet.note = instructions(puzzle, words);
    if (puzzle.secret) {
        sheet.note += fmt::format(" {}\n\n{}", words.count("secret-note", puzzle.secret_step),
                                  secret_blanks(*puzzle.secret, puzzle.alphabet));
    }
    for (const Target& target : puzzle.targets) {
        sheet.items.push_back({printed_label(target, words), target.clue.empty()
                                                                 ? SheetItem::Kind::to_tick
                                                                 : SheetItem::Kind::to_answer});
    }
    return sheet;
}

Sheet answer_sheet(const SearchPuzzle& puzzle, const PrintedWords& words) {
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
            sheet.items.push_back({fmt::format("{} → {}", printed_label(target, words),
                                               answer_to(target, puzzle.alphabet))});
        }
    }
    if (puzzle.secret) {
        sheet.note = words.say("secret", {puzzle.secret->text});
    }
    return sheet;
}

} // namespace

std::optional<Paper> SearchPuzzle::on_paper(const PrintedWords& words) const {
    Paper paper{puzzle_sheet(*this, words), answer_sheet(*this, words), "numbers-search",
                "size: 5\nfind: 2718, 314, 1609"};
    const auto is_sum = [](const Target& target) {
        return sum_from_clue(sum_in(target.clue)).has_value();
    };
    if (alphabet == Alphabet::letters) {
        paper.kind = "word-search";
        paper.example = "size: 5\nfind: " + words.say("example-words");
    } else if (has_riddles()) {
        paper.kind = "riddles";
        paper.example = "size: 4\nfind: three that sum to 24, four that rise";
    } else if (std::ranges::all_of(targets, is_sum)) {
        paper.kind = "sums";
        paper.example = "size: 4\ntargets: 3\nsums: times 3..5";
    }
    return paper;
}

} // namespace wonderland
