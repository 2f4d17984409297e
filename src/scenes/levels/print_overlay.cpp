#include "engine/base/text.hpp"
#include "files/file_name.hpp"
#include "files/print/book.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {
namespace {

struct Printed {
    std::filesystem::path file; ///< Empty if none was made.
    int pages = 0;
    std::string trouble;
};

Printed print(const go::Print& job, PrintOptions options, const std::filesystem::path& file) {
    options.title = job.levels.size() > 1 ? job.title : "";
    Book book(options);
    std::string trouble;
    for (const Level& level : job.levels) {
        const auto added = book.add(level);
        if (trouble.empty() && (!added || !added->empty())) {
            trouble = fmt::format("{}: {}", level.title, added ? added->front() : added.error());
        }
    }
    const auto pages = book.puzzle_count() > 0 ? book.write(file) : failure("{}", trouble);
    return pages ? Printed{file, *pages, trouble} : Printed{.trouble = pages.error()};
}

class PrintOverlay final : public Overlay {
public:
    PrintOverlay(go::Print job, std::filesystem::path folder, Jobs& jobs)
        : job_(std::move(job)), folder_(std::move(folder)), jobs_(jobs) {}

    [[nodiscard]] std::string_view name() const override { return "Print"; }

    Transition fill(Form& form, Instant /*now*/) override {
        if (auto done = printing_.take()) {
            printed_ = std::move(*done);
        }
        const auto& [file, pages, trouble] = printed_;
        form.begin_dialog(name());
        form.text(phrase("{}: {}", job_.title, plural(count_of(job_.levels), "puzzle")),
                  Tone::muted);
        if (job_.left_out > 0) {
            form.note(phrase("{} broken {} left out.", job_.left_out,
                             job_.left_out == 1 ? "level" : "levels"),
                      Tone::warning);
        }
        if (file.empty()) {
            fill_options(form);
        } else {
            form.text(phrase("Your PDF has {}.", plural(pages, "page")));
            show_saved_file(form, file);
        }
        if (!trouble.empty()) {
            form.note(trouble, file.empty() ? Tone::bad : Tone::warning);
        }
        return form.button(file.empty() ? "Cancel" : "Done") ? pop() : Transition{};
    }

private:
    void fill_options(Form& form) {
        if (form.button(printing_.is_pending() ? "Making it…" : "Make the PDF",
                        Emphasis::primary) &&
            !printing_.is_pending()) {
            printing_ =
                Task<Printed>::of(jobs_, std::bind_front(print, job_, options_,
                                                         unused_path(folder_, job_.title, ".pdf")));
        }
        const bool is_a4 = options_.paper == a4_paper;
        if (form.stepper("Paper", is_a4 ? "A4" : "Letter") != 0) {
            options_.paper = is_a4 ? letter_paper : a4_paper;
        }
        if (const int step = form.stepper("Puzzles on a page", std::to_string(options_.per_page));
            step != 0) {
            options_.per_page = step > 0 ? options_.per_page * 2 : options_.per_page / 2;
        }
        form.checkbox("Large print", options_.large_print);
        form.checkbox("Answer pages", options_.answers);
        options_.per_page = std::clamp(options_.per_page, 1, options_.large_print ? 2 : 4);
    }

    go::Print job_;
    std::filesystem::path folder_;
    Jobs& jobs_;
    PrintOptions options_;
    Task<Printed> printing_;
    Printed printed_;
};

} // namespace

ScenePtr print_overlay(go::Print job, std::filesystem::path folder, Jobs& jobs) {
    return std::make_unique<PrintOverlay>(std::move(job), std::move(folder), jobs);
}

} // namespace wonderland
