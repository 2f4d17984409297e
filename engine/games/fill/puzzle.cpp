#include "engine/games/fill/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/fill/state.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// What par allows for each blank that reasoning doesn't reach.
constexpr Millis guessed_blank = 15s;

/// The blank with the fewest options. There must be one.
Cell most_constrained_blank(const FillRivals& rivals, const FillBoard& board) {
    return std::ranges::min(fill_blanks(board), {},
                            [&](Cell cell) { return rivals.options(board, cell).size(); });
}

/// A wrong entry that shows as a clash is easier to believe, so it comes first.
std::optional<FillStep> correction(const FillPuzzle& puzzle, const FillBoard& board) {
    std::optional<FillStep> unseen;
    for (const Cell cell : board.cells()) {
        if (board[cell] == 0 || board[cell] == (*puzzle.answer())[cell]) {
            continue;
        }
        FillStep step{.technique = "mistake",
                      .entry = FillNote{cell, 0},
                      .evidence = puzzle.rivals().clashes(board, cell)};
        const std::string name = puzzle.rules().name_of_value(board[cell]);
        if (!step.evidence.empty()) {
            step.reason =
                fmt::format("The {0} in {1} is wrong: it clashes with the {0} in {2}. Erase it.",
                            name, cell_in_words(cell), cell_in_words(step.evidence.front()));
            return step;
        }
        step.reason =
            fmt::format("The {} in {} breaks no rule yet, but it leads to a dead end. Erase it.",
                        name, cell_in_words(cell));
        unseen = unseen.value_or(step);
    }
    return unseen;
}

/// As the game's rule takes it: a number or a letter, and null for a blank.
JsonText value_json(const FillRules& rules, int value) {
    if (value == 0) {
        return {};
    }
    return is_digits(rules.spell(value)) ? JsonText(value) : JsonText(rules.spell(value));
}

JsonText board_json(const FillRules& rules, const FillBoard& board) {
    return board.map([&](int value) { return value_json(rules, value); }).to_rows();
}

} // namespace

FillPuzzle::FillPuzzle(const FillRules& rules, FillBoard givens, GridSource source)
    : rules_(rules), givens_(std::move(givens)), source_(std::move(source)),
      rivals_(rules, givens_.size()), blank_count_(count_of(fill_blanks(givens_))),
      survey_(rules.survey(givens_)) {
    if (!clashing_givens().empty()) {
        return;
    }
    Budget budget(trial_budget);
    found_ = fill_by_trial(rivals_, survey_.reached, 2, budget);
    if (found_.size() > 1) {
        answers_ = Answers::several;
    } else if (budget.is_spent()) {
        answers_ = Answers::unknown;
    } else if (!found_.empty()) {
        answers_ = Answers::one;
    }
}

bool FillPuzzle::needs_guess() const {
    return answers_ == Answers::one && survey_.reached != *answer();
}

FillLesson FillPuzzle::lesson(const FillBoard& board, Cell near) const {
    if (answers_ != Answers::one || board == *answer()) {
        return {};
    }
    if (auto step = correction(*this, board)) {
        return {std::move(*step)};
    }
    if (FillLesson reasoned = rules_.lesson(board, near); !reasoned.empty()) {
        return reasoned;
    }
    const Cell cell = most_constrained_blank(rivals_, board);
    const int value = (*answer())[cell];
    return {{.technique = "trial",
             .reason = fmt::format("No pattern that I know helps here. By trial and error, only {} "
                                   "works in {}.",
                                   rules_.name_of_value(value), cell_in_words(cell)),
             .entry = FillNote{cell, value}}};
}

std::vector<FillPuzzle::Flaw> FillPuzzle::clashing_givens() const {
    std::vector<Flaw> clashes;
    for (const Cell cell : givens_.cells()) {
        const auto alike = rivals_.clashes(givens_, cell);
        if (!alike.empty() && std::ranges::min(alike) < cell) {
            clashes.push_back(
                {cell, fmt::format("the {0} in {1} clashes with the {0} in {2}, so there is no "
                                   "answer: change one of them",
                                   rules_.name_of_value(givens_[cell]), cell_in_words(cell),
                                   cell_in_words(std::ranges::min(alike)))});
        }
    }
    return clashes;
}

std::vector<FillPuzzle::Flaw> FillPuzzle::flaws() const {
    if (auto clashes = clashing_givens(); !clashes.empty()) {
        return clashes;
    }
    if (blank_count_ == 0) {
        return {{{}, "there is nothing to fill: write '.' for each blank"}};
    }
    if (answers_ == Answers::one && !needs_guess()) {
        return {};
    }
    const auto name_in = [&](int found, Cell cell) {
        return rules_.name_of_value(found_[found][cell]);
    };
    if (answers_ == Answers::several) {
        const auto differs = std::ranges::mismatch(found_[0], found_[1]).in1;
        const Cell cell = givens_.size().cell_at(static_cast<int>(differs - found_[0].begin()));
        return {{cell, fmt::format("there is more than one answer, since {} can be {} or {}: give "
                                   "that cell",
                                   cell_in_words(cell), name_in(0, cell), name_in(1, cell))}};
    }
    const Cell cell = most_constrained_blank(rivals_, survey_.reached);
    if (answers_ == Answers::none) {
        return {{cell, fmt::format("there is no answer, since every {} in {} leads to a clash: "
                                   "change or remove a given",
                                   rules_.noun, cell_in_words(cell))}};
    }
    if (answers_ == Answers::unknown) {
        return {{cell, fmt::format("reasoning stops at {}, and the solver reached its bound before "
                                   "it could count the answers: add givens",
                                   cell_in_words(cell))}};
    }
    return {{cell,
             fmt::format("there is one answer, but a player must guess to get past {}: give its {}",
                         cell_in_words(cell), name_in(0, cell)),
             Severity::warning}};
}

void FillPuzzle::check(Diagnostics& diagnostics) const {
    for (Flaw& flaw : flaws()) {
        diagnostics.add({flaw.severity, source_.of(flaw.cell), std::move(flaw.message)});
    }
}

std::unique_ptr<GameState> FillPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<FillState>(*this);
}

std::shared_ptr<const Puzzle> FillPuzzle::reseeded(std::string_view seed) const {
    if (answers_ != Answers::one || blank_count_ == 0) {
        return nullptr;
    }
    Random random(seed);
    return std::make_shared<FillPuzzle>(rules_, rules_.twin(givens_, random));
}

Rating FillPuzzle::rating() const {
    if (!needs_guess()) {
        return survey_.rating;
    }
    return {survey_.rating.par + guessed_blank * count_of(fill_blanks(survey_.reached)),
            Difficulty::wacky};
}

std::string FillPuzzle::summary() const {
    return fmt::format("{}×{}, {}", givens_.rows(), givens_.cols(), plural(blank_count_, "blank"));
}

std::vector<FillStep> FillPuzzle::walkthrough() const {
    std::vector<FillStep> steps;
    FillBoard board = givens_;
    for (FillLesson next = lesson(board, {}); !next.empty();) {
        const FillNote entry = *next.back().entry;
        board[entry.cell] = entry.value;
        steps.insert(steps.end(), next.begin(), next.end());
        next = lesson(board, entry.cell);
    }
    return steps;
}

Result<void> FillPuzzle::write_solution_json(std::ostream& out) const {
    constexpr std::array answers_names{"one", "none", "several", "unknown"};
    std::vector<JsonText> steps;
    for (const FillStep& step : walkthrough()) {
        JsonText& json = steps.emplace_back(JsonText{{"technique", step.technique}});
        if (step.entry) {
            json.add("row", step.entry->cell.row);
            json.add("col", step.entry->cell.col);
            json.add("value", value_json(rules_, step.entry->value));
        }
        json.add("reason", step.reason);
    }
    return write_json(
        out, {{"rows", givens_.rows()},
              {"cols", givens_.cols()},
              {"givens", board_json(rules_, givens_)},
              {"answers", answers_names[static_cast<std::size_t>(answers_)]},
              {"solution", answer() != nullptr ? board_json(rules_, *answer()) : JsonText()},
              {"steps", steps}});
}

std::string FillPuzzle::solution_text(Colors colors) const {
    std::string text;
    for (const Flaw& flaw : flaws()) {
        text += fmt::format("Note: {}.\n", flaw.message);
    }
    if (answer() == nullptr) {
        return text;
    }
    text += text.empty() ? "" : "\n";
    for (const Cell cell : givens_.cells()) {
        text +=
            styled(rules_.spell((*answer())[cell]), "7", givens_[cell] == 0 ? colors : Colors::off);
        text += cell.col + 1 < givens_.cols() ? ' ' : '\n';
    }
    int number = 0;
    for (const FillStep& step : walkthrough()) {
        text += number++ == 0 ? "\n" : "";
        text += fmt::format("{:3}. {}\n", number, step.reason);
    }
    return text;
}

std::optional<Paper> FillPuzzle::paper() const {
    Paper paper{ruled_sheet(rules_.spell(givens_, "")),
                ruled_sheet(rules_.spell(answer() != nullptr ? *answer() : givens_, ""))};
    paper.puzzle.note = rules_.instructions(givens_.size());
    for (const Cell cell : givens_.cells()) {
        paper.answer.cells[cell]->faint = givens_[cell] != 0;
    }
    return paper;
}

} // namespace wonderland
