#include "files/print/small_letters.hpp"

#include "engine/base/language.hpp"

namespace wonderland::print {

void use_small_letters(Paper& paper, std::string_view language) {
    // The letters in a ruled grid are symbols, which its note may speak of.
    if (paper.puzzle.ruled) {
        return;
    }
    for (Sheet* sheet : {&paper.puzzle, &paper.answer}) {
        for (const Cell cell : sheet->cells.cells()) {
            if (auto& content = sheet->cells[cell]) {
                content->text = in_small_letters(content->text, language);
            }
        }
    }
    for (auto& [text, kind] : paper.puzzle.items) {
        if (kind == SheetItem::Kind::to_tick) {
            text = in_small_letters(text, language);
        }
    }
}

} // namespace wonderland::print
