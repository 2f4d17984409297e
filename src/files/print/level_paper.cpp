#include "files/print/level_paper.hpp"

#include "engine/base/language.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace wonderland::print {
namespace {

/// For young readers: the letters of a search's grid, and the words that it lists in capitals.
/// Names such as London, and titles, clues and notes, stay as they were written.
void use_small_letters(Paper& paper, std::string_view language) {
    for (Sheet* sheet : {&paper.puzzle, &paper.answer}) {
        for (const Cell cell : sheet->cells.cells()) {
            if (auto& content = sheet->cells[cell]) {
                content->text = in_small_letters(content->text, language);
            }
        }
    }
    for (auto& [text, kind] : paper.puzzle.items) {
        if (kind == SheetItem::Kind::to_tick && text == in_capitals(text, language)) {
            text = in_small_letters(text, language);
        }
    }
}

} // namespace

std::optional<Paper> paper_of(const Level& level, const PrintOptions& options) {
    if (!options.lower_case) {
        return level.puzzle->paper(options.words_for(level.language));
    }
    PrintedWords words = options.words_for(level.language);
    words.keeps_case = true;
    auto paper = level.puzzle->paper(words);
    // The letters in a ruled grid or on a map are symbols, which its note may speak of.
    if (paper && !paper->puzzle.ruled && paper->puzzle.parts.rows() == 0) {
        use_small_letters(*paper, level.language);
    }
    return paper;
}

bool has_stock_title(const Level& level) {
    return level.title.starts_with(level.game->name) &&
           level.title.find_first_not_of(" 0123456789", level.game->name.size()) ==
               std::string::npos;
}

std::string printed_title(const Level& level, const PrintOptions& options) {
    if (!level.title.empty() && !has_stock_title(level)) {
        return printable(level.title);
    }
    return options.words_for(level.language).say(level.game->id) +
           level.title.substr(std::min(level.game->name.size(), level.title.size()));
}

} // namespace wonderland::print
