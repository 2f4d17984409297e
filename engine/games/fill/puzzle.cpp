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
Cell most_constrained_blank(const FillRivals& rivals, const FillBoard& board) {
    return std::ranges::min(fill_blanks(board), {},
                            [&](Cell cell) { return rivals.options(board, cell).size(); });
}

/// "breaks a sign", for a value that clashes with no rival and is in conflict all the same.
std::string broken_clue(const FillClues& clues, Cell cell) {
    const FillCage* cage = clues.cage_of(cell);
    return cage == nullptr ? "breaks a sign"
                           : fmt::format("keeps its cage from making {}", cage->label());
}

/// The first step of a hint about a cell: its row, or on a map its surroundings.
Advice advice_toward(const FillRivals& rivals, Cell cell, std::string_view opening) {
    if (rivals.clues().is_map()) {
        Advice advice{fmt::format("{} in the marked part of the map.", opening), rivals.of(cell)};
        advice.area.push_back(cell);
        return advice;
    }
    return {fmt::format("{} in row {}.", opening, cell.row + 1),
            filter_to_vector(CellsOf{rivals.size()},
                             [&](Cell other) { return other.row == cell.row; })};
}

/// A map has no rows or columns to count.
std::string place_in_hint(const FillClues& clues, Cell cell) {
    return clues.is_map() ? "the starred region" : cell_in_words(cell);
}

FillStep correction_of(const FillPuzzle& puzzle, const FillBoard& board, Cell cell) {
    const FillRivals& rivals = puzzle.rivals();
    const std::string name = puzzle.rules().name_of_value(board[cell]);
    FillStep step{.technique = "mistake",
                  .entry = FillNote{cell, 0},
                  .evidence = rivals.clashes(board, cell),
                  .advice = advice_toward(rivals, cell, "There is a mistake")};
    std::string fault = "breaks no rule yet, but it leads to a dead end";
    step.advice.how = "The marked entry breaks no rule yet. What does it leave for the blanks?";
    if (!step.evidence.empty() && puzzle.clues().is_map()) {
        fault = fmt::format("is wrong: it touches another {} one", name);
    } else if (!step.evidence.empty()) {
        fault = fmt::format("is wrong: it clashes with the {} in {}", name,
                            cell_in_words(step.evidence.front()));
    } else if (rivals.is_in_conflict(board, cell)) {
        fault = "is wrong: it " + broken_clue(puzzle.clues(), cell);
        step.evidence = rivals.partners_of(cell);
    }
    if (!step.evidence.empty()) {
        step.advice.how = "What is marked breaks a rule, so some of it is wrong.";
    }
    step.reason =
        fmt::format("The {} in {} {}. Erase it.", name, place_in_hint(puzzle.clues(), cell), fault);
    step.advice.cells = step.evidence;
    step.advice.cells.push_back(cell);
    return step;
}

/// A wrong entry that shows as a conflict is easier to believe, so it comes first.
std::optional<Cell> plainest_mistake(const FillPuzzle& puzzle, const FillBoard& board) {
    std::optional<Cell> unseen;
    for (const Cell cell : board.cells()) {
        if (board[cell] != 0 && board[cell] != (*puzzle.answer())[cell]) {
            if (puzzle.rivals().is_in_conflict(board, cell)) {
                return cell;
            }
            unseen = unseen.value_or(cell);
        }
    }
    return unseen;
}

/// The kind that all the cages are of, if they are of one.
std::optional<FillCage::Kind> only_kind_of(const std::vector<FillCage>& cages) {
    const bool are_alike = !cages.empty() && std::ranges::count(cages, cages.front().kind,
                                                                &FillCage::kind) == count_of(cages);
    return are_alike ? std::optional(cages.front().kind) : std::nullopt;
}

} // namespace

FillPuzzle::FillPuzzle(const FillRules& rules, FillProblem problem, GridSource source)
    : rules_(rules), givens_(std::move(problem.givens)), source_(std::move(source)),
      rivals_(rules, givens_.size(), std::move(problem.clues)),
      blank_count_(count_of(fill_blanks(givens_))), survey_(rules.survey(rivals_, givens_)) {
    // Reasoning runs into a conflict only if there is no answer.
    if (rivals_.first_conflict(survey_.reached)) {
        survey_.reached = givens_;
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
    if (const auto mistake = plainest_mistake(*this, board)) {
        return {correction_of(*this, board, *mistake)};
    }
    if (FillLesson reasoned = rules_.lesson(rivals_, board, near); !reasoned.empty()) {
        return reasoned;
    }
    const Cell cell = most_constrained_blank(rivals_, board);
    const int value = (*answer())[cell];
    Advice advice = advice_toward(rivals_, cell, "Look");
    advice.how = "No pattern that I know helps here. Try each option of the marked blank.";
    advice.cells = {cell};
    return {{.technique = "trial",
             .reason = fmt::format("No pattern that I know helps here. By trial and error, only {} "
                                   "works in {}.",
                                   rules_.name_of_value(value), place_in_hint(clues(), cell)),
             .entry = FillNote{cell, value},
             .advice = std::move(advice)}};
}

std::vector<FillPuzzle::Flaw> FillPuzzle::clashing_givens() const {
    std::vector<Flaw> clashes;
    for (const Cell cell : givens_.cells()) {
        const auto alike = rivals_.clashes(givens_, cell);
        if (!alike.empty() && std::ranges::min(alike) < cell) {
            clashes.push_back(
                {cell, fmt::format("the {0} in {1} clashes with the {0} in {2}, so there is no "
                                   "answer: change one of them",
                                   rules_.name_of_value(givens_[cell]), clues().name_of(cell),
                                   clues().name_of(std::ranges::min(alike)))});
        } else if (alike.empty() && rivals_.is_in_conflict(givens_, cell)) {
            clashes.push_back(
                {cell, fmt::format("the {} in {} {}, so there is no answer: change it",
                                   rules_.name_of_value(givens_[cell]), clues().name_of(cell),
                                   broken_clue(clues(), cell))});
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
                                   "that {}",
                                   clues().name_of(cell), name_in(0, cell), name_in(1, cell),
                                   clues().is_map() ? "region" : "cell")}};
    }
    const Cell cell = most_constrained_blank(rivals_, survey_.reached);
    if (answers_ == Answers::none) {
        return {{cell, fmt::format("there is no answer, since every {} in {} leads to a clash: "
                                   "change or remove a given{}",
                                   rules_.noun, clues().name_of(cell),
                                   rules_.clue_key.empty()
                                       ? ""
                                       : fmt::format(", or check the {}", rules_.clue_key))}};
    }
    if (answers_ == Answers::unknown) {
        return {{cell, fmt::format("reasoning stops at {}, and the solver reached its bound before "
                                   "it could count the answers: add givens",
                                   clues().name_of(cell))}};
    }
    return {{cell,
             fmt::format("there is one answer, but a player must guess to get past {}: give its {}",
                         clues().name_of(cell), name_in(0, cell)),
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
    if (rules_.twin == nullptr) {
        // The seed may be the very one that this puzzle was generated from.
        Random random(fmt::format("twin {}", seed));
        return generate_twin(random);
    }
    Random random(seed);
    return std::make_shared<FillPuzzle>(rules_, FillProblem{rules_.twin(givens_, random)});
}

/// One that needs the same technique, or else one of the same difficulty, or else a mirror image.
std::shared_ptr<const Puzzle> FillPuzzle::generate_twin(Random& random) const {
    const Difficulty difficulty = rating().difficulty;
    std::vector aims{rules_.aim_at(difficulty)};
    if (!needs_guess() && rules_.rungs.has(survey_.hardest)) {
        aims.insert(aims.begin(), rules_.aim_at(survey_.hardest));
    }
    for (FillAim aim : aims) {
        aim.size = givens_.size();
        aim.most_blanks = difficulty == Difficulty::easy ? blank_count_ : aim.most_blanks;
        aim.regions = count_of(fill_blanks(clues().blank_board(aim.size)));
        aim.cages = only_kind_of(clues().cages);
        auto twin = std::make_shared<FillPuzzle>(rules_, rules_.generate(rules_, aim, random));
        if (twin->blank_count() > 0 && twin->rating().difficulty == difficulty) {
            return twin;
        }
    }
    const int flips = 1 + random.below(3);
    return std::make_shared<FillPuzzle>(
        rules_, FillProblem{givens_, clues()}.mirrored(flips != 1, flips != 2));
}

Rating FillPuzzle::rating() const {
    if (!needs_guess()) {
        return survey_.rating;
    }
    return {survey_.rating.par + guessed_blank * count_of(fill_blanks(survey_.reached)),
            Difficulty::wacky};
}

std::string FillPuzzle::summary() const {
    if (clues().is_map()) {
        return fmt::format(
            "{}, {}", plural(count_of(fill_blanks(clues().blank_board(givens_.size()))), "region"),
            plural(blank_count_, "blank"));
    }
    const std::string size = fmt::format("{}×{}, ", givens_.rows(), givens_.cols());
    if (!clues().signs.empty()) {
        return size + plural(count_of(clues().signs), "sign");
    }
    return size + (clues().cages.empty() ? plural(blank_count_, "blank")
                                         : plural(count_of(clues().cages), "cage"));
}

} // namespace wonderland
