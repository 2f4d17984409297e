#include "engine/marks/report.hpp"
#include "files/file_name.hpp"
#include "files/marks/marks_data.hpp"
#include "files/marks/marks_pdf.hpp"
#include "platform/disk.hpp"
#include "scenes/marks/scenes.hpp"
#include "scenes/overlay.hpp"

#include <array>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using MarksFile = go::ExportMarks::File;

constexpr float marks_dialog_width = 560;

Result<fs::path> save_marks(const go::ExportMarks& request, const fs::path& folder) {
    const MarkTable& table = *request.table;
    const bool is_practice = request.file == MarksFile::practice;
    const fs::path path =
        unused_path(folder, title_of(table) + (is_practice ? " practice" : " results"),
                    request.file == MarksFile::csv ? ".csv" : ".pdf");
    const auto bytes =
        request.file == MarksFile::csv
            ? Result<std::string>(marks_csv(table))
            : (is_practice ? practice_pdf(table) : marks_pdf(table)).map([](Pdf pdf) {
                  return std::move(pdf.bytes);
              });
    return bytes
        .and_then([&](const std::string& made) { return write_file_atomically(path, made); })
        .map([&] { return std::filesystem::path(path); });
}

class MarksExport final : public Overlay {
public:
    MarksExport(go::ExportMarks request, const fs::path& folder, Jobs& jobs)
        : file_(request.file), saving_(Task<Result<fs::path>>::of(
                                   jobs, std::bind_front(save_marks, std::move(request), folder))) {
    }

    [[nodiscard]] std::string_view name() const override {
        return file_ == MarksFile::practice ? "Practice sheet" : "Export the table";
    }
    [[nodiscard]] bool is_running() const override { return saving_.is_pending(); }

    Transition fill(Form& form, Instant /*now*/) override {
        constexpr std::array<std::string_view, 3> news{
            "The table is in a CSV file, for any spreadsheet.", "The table is in a PDF.",
            "Here is a sheet of the sums that were hardest, with its key."};
        if (auto done = saving_.take()) {
            saved_ = std::move(done);
        }
        form.begin_dialog(name(), marks_dialog_width);
        if (!saved_) {
            form.text("Making it…", Tone::muted);
        } else if (*saved_) {
            form.text(news[static_cast<std::size_t>(file_)]);
            show_saved_file(form, **saved_);
        } else {
            form.text(printable_phrase(phrase("It can't be made: {}.", saved_->error())),
                      Tone::bad);
        }
        return form.button("Done", Emphasis::primary) ? pop() : Transition{};
    }

private:
    MarksFile file_;
    Task<Result<fs::path>> saving_;
    std::optional<Result<fs::path>> saved_;
};

std::string totals_in_words(const MarkedResult& result) {
    const std::string trouble = trouble_in_words(result.total);
    return fmt::format("{} done · {} · {}", levels_done_in_words(result),
                       outcome_in_words(result.total, {}), trouble.empty() ? "no misses" : trouble);
}

} // namespace

ScenePtr marks_export(go::ExportMarks request, const fs::path& folder, Jobs& jobs) {
    return std::make_unique<MarksExport>(std::move(request), folder, jobs);
}

ScenePtr marked_entry_prompt(const MarkRow& row, bool is_signed_in) {
    auto run = replay_to_race(*row.result);
    const auto replay = run ? std::make_shared<const Replay>(std::move(*run)) : nullptr;
    const std::string totals = totals_in_words(*row.result);
    const std::string origin =
        fmt::format("{}{}from {}", row.tag(), row.tag().empty() ? "" : " · ", row.source);
    const auto fill = [=](Form& form) {
        form.text(row.result->player);
        form.text(totals);
        form.note(origin);
        if (!row.doubt.empty()) {
            form.note(phrase("Worth a look: {}.", row.doubt), Tone::warning);
        }
        if (!row.result->plays.empty() && form.button("Watch it", Emphasis::primary)) {
            return replace(go::Watch{
                replay ? replay : std::make_shared<const Replay>(replay_of_level(*row.result, 0))});
        }
        if (replay && !is_signed_in) {
            form.note("Sign in to race it. The table will keep.");
        } else if (replay && form.button("Race it")) {
            return replace(go::Race{.category = replay->course.category,
                                    .seed = replay->course.seed,
                                    .compare = Compare::rival,
                                    .rival = {replay}});
        }
        return form.button("Back") ? pop() : Transition{};
    };
    return dialog("A verified result", fill, marks_dialog_width);
}

} // namespace wonderland
