#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/marks/mark_book.hpp"
#include "files/encoding.hpp"
#include "files/marks/marker.hpp"
#include "files/marks/marks_data.hpp"
#include "files/marks/marks_pdf.hpp"
#include "files/print/outputs.hpp"

#include <algorithm>
#include <istream>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

enum class MarksForm { text, csv, json, pdf };

Result<MarksForm> marks_form_of(const Arguments& given) {
    const std::string extension = ascii_lower(fs::path(given.text("--out")).extension().string());
    MarksForm asked = given.flags.at("--csv") ? MarksForm::csv : MarksForm::text;
    asked = given.flags.at("--json") ? MarksForm::json : asked;
    for (const auto& [ending, form] : {std::pair(".csv", MarksForm::csv),
                                       {".json", MarksForm::json},
                                       {".pdf", MarksForm::pdf}}) {
        if (extension == ending) {
            return asked == MarksForm::text || asked == form
                       ? Result<MarksForm>(form)
                       : failure("--out names a {} file: leave out {}", ending,
                                 asked == MarksForm::csv ? "--csv" : "--json");
        }
    }
    return asked;
}

/// No output may take the place of results, or of the other output.
Result<void> check_marks_outputs(const Arguments& given, MarksForm form) {
    const fs::path out = given.text("--out");
    const fs::path practice = given.text("--practice");
    std::error_code error;
    if (!out.empty() && fs::absolute(out, error).lexically_normal() ==
                            fs::absolute(practice, error).lexically_normal()) {
        return failure("--out and --practice are the same file: give each a name of its own");
    }
    if (given.texts.at("--practice") && ascii_lower(practice.extension().string()) != ".pdf") {
        return failure("--practice takes the name of a PDF to write");
    }
    if (fs::is_regular_file(out, error) && holds_results(out)) {
        return failure("{} holds results, which would be lost: give the table another name",
                       out.string());
    }
    return (form == MarksForm::pdf ? check_replaceable(out) : Result<void>{}).and_then([&] {
        return check_replaceable(practice);
    });
}

Result<std::string> read_standard_input(std::istream& in) {
    std::string bytes;
    for (char byte = 0; bytes.size() <= limits::file_bytes && in.get(byte);) {
        bytes += byte;
    }
    return bytes.size() > limits::file_bytes
               ? failure("it is over {} MiB", limits::file_bytes >> 20U)
               : decode_text(std::move(bytes));
}

MarkTable mark_paths(const std::vector<std::string>& paths, const Console& console) {
    MarkBook book;
    Marker marker;
    for (const std::string& path : paths) {
        if (path != "-") {
            marker.add_path(path);
        } else if (const auto text = read_standard_input(console.in)) {
            marker.add_text(*text, "standard input");
        } else {
            book.add({"standard input", text.error()});
        }
    }
    while (!marker.is_done()) {
        marker.step();
    }
    for (MarkedSubmission& marked : marker.take()) {
        book.add(std::move(marked));
    }
    return book.table();
}

Exit deliver_pdf(const Result<Pdf>& pdf, const std::string& path, const Console& console) {
    return pdf ? console.deliver(pdf->bytes, path) : console.fail(pdf.error());
}

Exit deliver_marks(const MarkTable& table, MarksForm form, PaperSize paper,
                   const std::optional<std::string>& out, const Console& console) {
    switch (form) {
    case MarksForm::pdf:
        return deliver_pdf(marks_pdf(table, paper), *out, console);
    case MarksForm::csv:
        return console.deliver(marks_csv(table), out);
    case MarksForm::json:
        return console.deliver(marks_json(table), out);
    case MarksForm::text:
        break;
    }
    return console.deliver(marks_text(table), out);
}

Exit run_results(const Arguments& given, const Console& console) {
    const auto form = marks_form_of(given);
    const auto paper =
        given.text("--paper").empty() ? a4_paper : parse_paper_size(given.text("--paper"));
    if (!form || !paper) {
        return console.fail(form ? "--paper: " + paper.error() : form.error(), Exit::usage);
    }
    if (const auto free = check_marks_outputs(given, *form); !free) {
        return console.fail(free.error());
    }
    MarkTable table = mark_paths(given.lists.at("PATH"), console);
    table.sort(given.flags.at("--rank") ? MarkOrder::rank : MarkOrder::name);
    const std::optional<std::string>& out = given.texts.at("--out");
    // The text for a terminal lists them itself.
    if (*form != MarksForm::text || out || table.rows.empty()) {
        for (const auto& [source, reason] : table.refused) {
            console.report("warning", fmt::format("refused {}: {}", source, reason));
        }
    }
    if (table.rows.empty()) {
        return console.fail("there is no result to mark");
    }
    const Exit status = deliver_marks(table, *form, *paper, out, console);
    return status == Exit::success && given.texts.at("--practice")
               ? deliver_pdf(practice_pdf(table, *paper), given.text("--practice"), console)
               : status;
}

} // namespace

Command results_command() {
    Parameter json = flag("--json", "Write JSON");
    json.excludes = "--csv";
    return {"results",
            "Mark the results of a challenge",
            run_results,
            {operand("PATH",
                     "Results, folders of them, texts with their links, or - for standard input",
                     Parameter::Kind::list),
             flag("--csv", "Write CSV"),
             json,
             flag("--rank", "Sort by rank, and not by name"),
             out_option("OUT.pdf|OUT.csv"),
             {.name = "--practice",
              .help = "Also make a sheet of the most-missed sums",
              .value_name = "OUT.pdf"},
             {.name = "--paper",
              .help = "a4 (the default), letter, or another size that print takes",
              .value_name = "SIZE"}}};
}

} // namespace wonderland
