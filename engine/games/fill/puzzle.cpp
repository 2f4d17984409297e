#include "engine/games/fill/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/fill/state.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// What par allows for each blank that reasoning doesn't reach.
constexpr Millis guessed_blank = 15s;

/// The blank with the fewest options. There must be one.
Cell tightest_blank(const FillRivals& rivals, const FillBoard& board) {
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
    const Cell cell = tightest_blank(rivals_, board);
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
    const Cell cell = tightest_blank(rivals_, survey_.reached);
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

} // namespace wonderland
