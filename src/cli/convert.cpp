#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/import/import.hpp"
#include "files/export/export.hpp"
#include "files/level_file.hpp"

#include <algorithm>

namespace wonderland {
namespace {

Result<Export> export_as(std::string_view form, const Level& level) {
    if (form == "csv") {
        return export_csv(level);
    }
    if (form == "json") {
        return export_json(level);
    }
    if (form == "ipuz") {
        return export_ipuz(level);
    }
    return Export{write_level(level), {}};
}

/// What the source has that is no part of the level, and so is in no form of it.
void note_losses(std::string_view source, std::vector<std::string>& notes) {
    if (!is_canonical(source)) {
        return;
    }
    if (std::ranges::any_of(split_lines(source),
                            [](auto line) { return trim(line).starts_with('#'); })) {
        notes.emplace_back("comments are not carried over");
    }
    Diagnostics ignored;
    if (parse_document(source, ignored).find("seed") != nullptr) {
        notes.emplace_back("the seed is not carried over: what it generates is written out");
    }
}

Exit run_convert(const Arguments& given, const Console& console) {
    const LevelFile file = load_level(given.text("FILE"), Strictness::well_formed);
    console.err << file.report();
    if (!file.level) {
        return Exit::failure;
    }
    auto converted = export_as(given.text("--to"), *file.level);
    if (!converted) {
        return console.fail(converted.error());
    }
    note_losses(file.source, converted->notes);
    for (const std::string& note : converted->notes) {
        console.report("note", note);
    }
    console.out << converted->text;
    return Exit::success;
}

} // namespace

Command convert_command() {
    return {"convert",
            "Write a level in another form to standard output",
            run_convert,
            {operand("FILE", "The level, in any layout that can be read"),
             {.name = "--to",
              .help = "The form",
              .is_required = true,
              .choices = {"level", "csv", "json", "ipuz"}}}};
}

} // namespace wonderland
