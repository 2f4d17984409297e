#include "scenes/not_saving.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float strip_height = 30;

} // namespace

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

float not_saving_height(const Viewport& viewport, const Saves& saves, bool is_guest,
                        std::string_view unkept) {
    if (!saves.trouble() && !is_guest && unkept.empty()) {
        return 0;
    }
    return viewport.is_upright() ? 1.5F * strip_height : strip_height;
}

float draw_not_saving(Canvas& canvas, const Saves& saves, bool is_guest, std::string_view unkept) {
    const float height = not_saving_height(canvas.viewport(), saves, is_guest, unkept);
    if (height == 0) {
        return 0;
    }
    Phrase words = "Playing as a guest. To keep your results, sign out and take a ticket.";
    if (!unkept.empty()) {
        words = phrase("Not saving: {}. Download your profile from the menu.", unkept);
    } else if (saves.trouble()) {
        // A folder that can't be written is unlikely to take the files in which results wait.
        const bool is_untried =
            saves.trouble()->kind() == StoreError::Kind::unwritable &&
            !std::ranges::any_of(saves.waiting().changes(),
                                 [](const auto& change) { return !change.file.empty(); });
        words = phrase("Not saving: {}. {}", reason_of(*saves.trouble()),
                       is_guest || saves.waiting().count_at_risk() > 0 || is_untried
                           ? "New results are lost if you leave before that is fixed."
                           : "Results are kept until that is fixed.");
    }
    const Theme& theme = canvas.theme();
    const Rect strip = Rect(canvas.viewport().bounds).cut_top(height);
    canvas.box(strip, 0, theme.highlight());
    draw_text(canvas, words, strip.inset(space::m, space::hair), {type::caption, theme.ink});
    canvas.label(LabelRole::remark, words, strip);
    return strip.h;
}

} // namespace wonderland
