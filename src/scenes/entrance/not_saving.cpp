#include "scenes/entrance/not_saving.hpp"

#include "ui/phrase.hpp"
#include "ui/text.hpp"

namespace wonderland {
namespace {

constexpr float strip_height = 30;

std::string_view reason_of(const StoreError& trouble) {
    switch (trouble.kind()) {
    case StoreError::Kind::damaged:
        return "the saved data is damaged";
    case StoreError::Kind::refused:
        return "this version can't use the saved data";
    default:
        return trouble.what();
    }
}

} // namespace

Rect draw_not_saving(Canvas& canvas, const StoreError& trouble) {
    const Theme& theme = canvas.theme();
    const Rect strip = Rect(canvas.viewport().bounds).cut_top(strip_height);
    const bool may_pass = trouble.kind() == StoreError::Kind::unavailable;
    const auto words =
        phrase("Not saving: {}. New results {}.", reason_of(trouble),
               may_pass ? "are lost if you quit before that is fixed" : "last only until you quit");
    canvas.box(strip, 0, theme.highlight());
    draw_text(canvas, words, strip.inset(space::m, space::hair), {type::caption, theme.ink});
    return strip;
}

} // namespace wonderland
