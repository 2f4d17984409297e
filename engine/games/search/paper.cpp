#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/print/words.hpp"
#include "engine/search/matcher.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>
#include <set>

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

/// Whether its clue is a sum, and no mere question with a number in it.
bool asks_a_sum(const Target& target) {
    return !target.riddle && sum_from_clue(sum_in(target.clue));
}

/// With the signs that the language's schools use.
std::string sum_in_print(std::string sum, const PrintedWords& words) {
    using Sign = std::pair<std::string_view, std::string_view>;
    for (const auto& [sign, key] :
         {Sign{" of ", "share-of"}, Sign{" × ", "times-by"}, Sign{" ÷ ", "divided-by"}}) {
        // From the right, so that a sign which stays as it is isn't met again.
        for (auto at = sum.rfind(sign); at != std::string::npos && at > 0;
             at = sum.rfind(sign, at - 1)) {
            sum = words.say(key, {sum.substr(0, at), sum.substr(at + sign.size())});
        }
    }
    return sum;
}

/// An author's own clue stays as it is.
std::string printed_label(const Target& target, Alphabet alphabet, const PrintedWords& words) {
    if (target.riddle) {
        return riddle_in_words(*target.riddle, words);
    }
    if (asks_a_sum(target)) {
        const bool is_open = target.clue.find('=') == std::string::npos;
        return sum_in_print(target.clue, words) + (is_open ? "\u00A0=" : "");
    }
    return alphabet == Alphabet::letters && target.clue.empty()
               ? word_in_print(target, words.keeps_case)
               : target.label();
}

/// The different units of the answers, with an empty one for plain numbers.
std::vector<NumberStyle> units_of_answers(const SearchPuzzle& puzzle) {
    std::vector<NumberStyle> units;
    std::set<std::string> seen;
    for (const Target& target : puzzle.targets) {
        if (NumberStyle unit = NumberStyle::of(target.text);
            puzzle.alphabet != Alphabet::letters && seen.insert(unit.before + unit.after).second) {
            units.push_back(std::move(unit));
        }
    }
    return units;
}

/// What every cell is printed with: `£`, if each is a whole price.
std::optional<NumberStyle> unit_of_cells(const SearchPuzzle& puzzle) {
    const auto units = units_of_answers(puzzle);
    return units.size() == 1 && hiding_of(puzzle) == Hiding::numbers ? std::optional(units.front())
                                                                     : std::nullopt;
}

/// What a pupil must know to match an answer with the grid. Each sentence follows a space.
std::string notes_on_answers(const SearchPuzzle& puzzle, const PrintedWords& words) {
    const auto is_simplified = [](const Target& target) {
        const auto value = value_of_number(target.text, DecimalMark::point);
        return value && target.text.ends_with(fmt::format("/{}", value->denominator));
    };
    const auto fractions = filter_to_vector(puzzle.targets, [](const Target& target) {
        return target.text.find('/') != std::string::npos && asks_a_sum(target);
    });
    std::string notes;
    if (!fractions.empty()) {
        notes += " " + words.say(std::ranges::all_of(fractions, is_simplified) ? "simplify"
                                                                               : "unsimplified");
    }
    std::vector<std::string> left_out;
    for (const NumberStyle& unit : units_of_answers(puzzle)) {
        if (const std::string sign = unit.before + unit.after; !sign.empty()) {
            left_out.emplace_back(trim(sign));
        }
    }
    if (!left_out.empty() && !unit_of_cells(puzzle)) {
        notes += " " + words.say("without-units", {words.choices(left_out)});
    }
    return notes;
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
    const NumberStyle unit = unit_of_cells(puzzle).value_or(NumberStyle{});
    const auto cell_of = [&](const std::optional<Symbol>& symbol) -> std::optional<SheetCell> {
        if (!symbol) {
            return std::nullopt;
        }
        const std::string text = spell(*symbol, puzzle.alphabet);
        const bool is_negative = text.starts_with('-');
        return SheetCell{fmt::format("{}{}{}{}", is_negative ? "−" : "", unit.before,
                                     text.substr(is_negative ? 1 : 0), unit.after),
                         faint};
    };
    return {.cells = puzzle.board.map(cell_of), .ruled = puzzle.alphabet == Alphabet::numbers};
}

Sheet puzzle_sheet(const SearchPuzzle& puzzle, const PrintedWords& words) {
    Sheet sheet = bare_board(puzzle, false);
    sheet.note = instructions(puzzle, words) + notes_on_answers(puzzle, words);
    if (puzzle.secret) {
        sheet.note += fmt::format(" {}\n\n{}", words.count("secret-note", puzzle.secret_step),
                                  secret_blanks(*puzzle.secret, puzzle.alphabet));
    }
    for (const Target& target : puzzle.targets) {
        sheet.items.push_back(
            {printed_label(target, puzzle.alphabet, words),
             target.clue.empty() ? SheetItem::Kind::to_tick : SheetItem::Kind::to_answer});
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
            const std::string label = printed_label(target, puzzle.alphabet, words);
            const std::string answer = puzzle.alphabet == Alphabet::letters
                                           ? word_in_print(target, words.keeps_case)
                                           : answer_to(target, puzzle.alphabet);
            sheet.items.push_back(
                {fmt::format("{} {}{}", label, label.ends_with('=') ? "" : "→ ", answer)});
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
    if (alphabet == Alphabet::letters) {
        paper.kind = "word-search";
        paper.example = "size: 5\nfind: " + words.say("example-words");
    } else if (has_riddles()) {
        paper.kind = "riddles";
        paper.example = "size: 4\nfind: three that sum to 24, four that rise";
    } else if (std::ranges::all_of(targets, asks_a_sum)) {
        paper.kind = "sums";
        paper.example = "size: 4\ntargets: 3\nsums: times 3..5";
    }
    return paper;
}

} // namespace wonderland
