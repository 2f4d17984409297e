#include "scenes/levels/print_overlay.hpp"

#include "engine/base/text.hpp"
#include "files/file_name.hpp"
#include "scenes/saved_file.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {

Transition PrintOverlay::fill(Form& form, Instant /*now*/) {
    form.begin_dialog(name());
    form.text(phrase("{}: {}", job_.title, plural(count_of(job_.levels), "puzzle")), Tone::muted);
    if (job_.left_out > 0) {
        form.note(phrase("{} broken {} left out.", job_.left_out,
                         job_.left_out == 1 ? "level" : "levels"),
                  Tone::warning);
    }
    if (made_.empty()) {
        if (form.button("Make the PDF", Emphasis::primary)) {
            make();
        }
        fill_options(form);
    } else {
        form.text(phrase("Your PDF has {}.", plural(pages_, "page")));
        show_saved_file(form, made_);
    }
    if (!trouble_.empty()) {
        form.note(trouble_, made_.empty() ? Tone::bad : Tone::warning);
    }
    return form.button(made_.empty() ? "Cancel" : "Done") ? pop() : Transition{};
}

void PrintOverlay::fill_options(Form& form) {
    const bool is_a4 = options_.paper == PaperSize::a4;
    if (form.stepper("Paper", is_a4 ? "A4" : "Letter") != 0) {
        options_.paper = is_a4 ? PaperSize::letter : PaperSize::a4;
    }
    if (const int step = form.stepper("Puzzles on a page", std::to_string(options_.per_page));
        step != 0) {
        options_.per_page = step > 0 ? options_.per_page * 2 : options_.per_page / 2;
    }
    form.checkbox("Large print", options_.large_print);
    form.checkbox("Answer pages", options_.answers);
    options_.per_page = std::clamp(options_.per_page, 1, options_.large_print ? 2 : 4);
}

void PrintOverlay::make() {
    options_.title = job_.levels.size() > 1 ? job_.title : "";
    Book book(options_);
    trouble_.clear();
    for (const Level& level : job_.levels) {
        const auto added = book.add(level);
        if (trouble_.empty() && (!added || !added->empty())) {
            trouble_ = fmt::format("{}: {}", level.title, added ? added->front() : added.error());
        }
    }
    if (book.puzzle_count() == 0) {
        return;
    }
    const auto path = unused_path(folder_, job_.title, ".pdf");
    if (const auto pages = book.write(path)) {
        made_ = path;
        pages_ = *pages;
    } else {
        trouble_ = pages.error();
    }
}

} // namespace wonderland
