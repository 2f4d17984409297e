#include "engine/base/text.hpp"
#include "files/file_name.hpp"
#include "files/print/outputs.hpp"
#include "files/zip_file.hpp"
#include "platform/exchange.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {
namespace {

constexpr std::array<std::string_view, 3> format_names{"PDF", "SVG", "PNG"};

struct Printed {
    std::filesystem::path file; ///< Empty if none was made.
    std::string news;
    std::string trouble;
};

Printed print_pdf(const go::Print& job, PrintOptions options, const std::filesystem::path& file) {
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
    return pages ? Printed{file, fmt::format("Your PDF has {}.", plural(*pages, "page")), trouble}
                 : Printed{.trouble = pages.error()};
}

/// The answers go beside the puzzles, and several pictures in a folder of their own. A download is
/// one file, so for that the folder is zipped.
Printed export_pictures(const go::Print& job, const PrintOptions& options,
                        const std::filesystem::path& folder, const std::string& extension,
                        bool is_download) {
    const bool are_several = job.levels.size() > 1 || (is_download && options.answers);
    const auto place = unused_path(folder, job.title, are_several ? "" : extension);
    const auto puzzles = are_several ? place / ("puzzle" + extension) : place;
    const auto answers = are_several
                             ? place / ("answer" + extension)
                             : unused_path(folder, "Answer to " + place.stem().string(), extension);
    const auto files =
        picture_files(job.levels, options, {puzzles, options.answers ? answers : ""});
    auto written = files.and_then([](const auto& made) { return write_files_together(made); });
    std::filesystem::path result = place;
    if (written && are_several && is_download) {
        written = zip_folder(place, result += ".zip");
    }
    return written
               ? Printed{result, fmt::format("You have {}.", plural(count_of(*files), "picture"))}
               : Printed{.trouble = written.error()};
}

class PrintOverlay final : public Overlay {
public:
    PrintOverlay(go::Print job, std::filesystem::path folder, Jobs& jobs)
        : job_(std::move(job)), folder_(std::move(folder)), jobs_(jobs) {}

    [[nodiscard]] std::string_view name() const override { return "Print"; }
    [[nodiscard]] bool is_running() const override { return printing_.is_pending(); }

    Transition fill(Form& form, Instant /*now*/) override {
        if (auto done = printing_.take()) {
            printed_ = std::move(*done);
        }
        const auto& [file, news, trouble] = printed_;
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
            form.text(news);
            show_saved_file(form, file);
        }
        if (!trouble.empty()) {
            form.note(trouble, file.empty() ? Tone::bad : Tone::warning);
        }
        if (file.empty() && job_.levels.size() == 1 &&
            form.button("A different sheet for each pupil")) {
            return replace(go::ClassSet{job_.levels.front()});
        }
        return form.button(file.empty() ? "Cancel" : "Done") ? pop() : Transition{};
    }

private:
    [[nodiscard]] std::function<Printed()> work() const {
        if (static_cast<PrintFormat>(format_) == PrintFormat::pdf) {
            return std::bind_front(print_pdf, job_, options_,
                                   unused_path(folder_, job_.title, ".pdf"));
        }
        return std::bind_front(export_pictures, job_, options_, folder_,
                               "." + ascii_lower(format_names[format_]), !can_reach_files());
    }

    void fill_options(Form& form) {
        if (form.button(printing_.is_pending() ? Phrase("Making it…")
                                               : phrase("Make the {}", format_names[format_]),
                        Emphasis::primary) &&
            !printing_.is_pending()) {
            printing_ = Task<Printed>::of(jobs_, work());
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
        form.checkbox("Lower case", options_.lower_case);
        form.tabs(format_names, format_);
        options_.per_page = std::clamp(options_.per_page, 1, options_.large_print ? 2 : 4);
    }

    go::Print job_;
    std::filesystem::path folder_;
    Jobs& jobs_;
    PrintOptions options_;
    int format_ = 0; ///< A `PrintFormat`.
    Task<Printed> printing_;
    Printed printed_;
};

} // namespace

ScenePtr print_overlay(go::Print job, std::filesystem::path folder, Jobs& jobs) {
    return std::make_unique<PrintOverlay>(std::move(job), std::move(folder), jobs);
}

} // namespace wonderland
