#include "engine/base/text.hpp"
#include "engine/games/fill/puzzle.hpp"
#include "engine/print/words.hpp"

#include <array>

// A puzzle's solution as JSON, as text and on paper.

namespace wonderland {
namespace {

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

JsonText cell_json(Cell cell) {
    return std::vector{cell.row, cell.col};
}

void add_clues(JsonText& json, const FillClues& clues, Size size) {
    if (clues.is_map()) {
        json.add("regions", clues.parts(size).to_rows());
    }
    if (!clues.signs.empty()) {
        json.add("signs", map_to_vector(clues.signs, [](FillSign sign) {
                     return JsonText{{"lesser", cell_json(sign.lesser)},
                                     {"greater", cell_json(sign.greater)}};
                 }));
    }
    if (!clues.cages.empty()) {
        json.add("cages", map_to_vector(clues.cages, [](const FillCage& cage) {
                     return JsonText{
                         {"cells", map_to_vector(cage.cells, cell_json)},
                         {cage.kind == FillCage::Kind::sum ? "sum" : "product", cage.total}};
                 }));
    }
}

Sheet sheet_of(const FillRules& rules, const FillClues& clues, const FillBoard& board) {
    Sheet sheet = ruled_sheet(rules.spell(board, ""));
    sheet.ruled = !clues.is_map();
    if (clues.is_map() || !clues.cages.empty()) {
        sheet.parts = clues.parts(board.size());
    }
    for (const FillCage& cage : clues.cages) {
        sheet.cells[cage.cells.front()]->corner = cage.label();
    }
    for (const FillSign sign : clues.signs) {
        sheet.signs.push_back({sign.lesser, sign.greater});
    }
    return sheet;
}

/// On a map a step speaks of what the screen marks, so text must add where that is.
std::string reason_in_print(const FillClues& clues, const FillStep& step) {
    if (!clues.is_map()) {
        return step.reason;
    }
    return step.entry ? fmt::format("Star {}. {}", cell_in_words(step.entry->cell), step.reason)
                      : fmt::format("Mark from {} to {}. {}", cell_in_words(step.evidence.front()),
                                    cell_in_words(step.evidence.back()), step.reason);
}

} // namespace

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
        JsonText& json = steps.emplace_back(JsonText{{"technique", fill_keyword(step.technique)}});
        if (step.entry) {
            json.add("row", step.entry->cell.row);
            json.add("col", step.entry->cell.col);
            json.add("value", value_json(rules_, step.entry->value));
        }
        json.add("reason", reason_in_print(clues(), step));
    }
    JsonText json{{"rows", givens_.rows()},
                  {"cols", givens_.cols()},
                  {"givens", board_json(rules_, clues().spread(givens_))}};
    add_clues(json, clues(), givens_.size());
    json.add("answers", answers_names[static_cast<std::size_t>(answers_)]);
    json.add("solution",
             answer() != nullptr ? board_json(rules_, clues().spread(*answer())) : JsonText());
    json.add("steps", steps);
    return write_json(out, json);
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
        const Cell seat = clues().seat_of(cell);
        text +=
            styled(rules_.spell((*answer())[seat]), "7", givens_[seat] == 0 ? colors : Colors::off);
        text += cell.col + 1 < givens_.cols() ? ' ' : '\n';
    }
    int number = 0;
    for (const FillStep& step : walkthrough()) {
        text += number++ == 0 ? "\n" : "";
        text += fmt::format("{:3}. {}\n", number, reason_in_print(clues(), step));
    }
    return text;
}

std::optional<Paper> FillPuzzle::on_paper(const PrintedWords& words) const {
    Paper paper{sheet_of(rules_, clues(), givens_),
                sheet_of(rules_, clues(), answer() != nullptr ? *answer() : givens_),
                std::string(rules_.paper_kind),
                fmt::format("variant: {}\n{}", rules_.variant, rules_.paper_example)};
    paper.puzzle.note = words.say(paper.kind + "-note", {std::to_string(givens_.rows())});
    words.respell_colors(paper.puzzle);
    words.respell_colors(paper.answer);
    for (const Cell cell : givens_.cells()) {
        paper.answer.cells[cell]->faint = givens_[cell] != 0;
    }
    return paper;
}

} // namespace wonderland
