#include "cli/commands.hpp"
#include "files/categories.hpp"
#include "platform/folders.hpp"

#include <array>

namespace wonderland {
namespace {

void list_editions(const std::vector<EditionSeries>& all, std::ostream& out) {
    const auto row = [&](const auto&... cells) {
        out << fmt::format("{:<8}  {:>7}  {:>6}  {}\n", cells...);
    };
    row("TAG", "EDITION", "LEVELS", "CATEGORY");
    for (const EditionSeries& series : all) {
        for (const Category& edition : series.editions) {
            for (const Category& category : {edition, edition.with(Boards::random)}) {
                row(category.tag(), category.edition(), category.levels().size(), category.name());
            }
        }
    }
}

void write_next(const std::vector<EditionSeries>& all, std::ostream& out) {
    for (const EditionSeries& series : all) {
        if (series.has_changed) {
            out << '\n' << write_edition(series.next);
        }
    }
}

Exit run_editions(const Arguments& given, const Console& console) {
    const std::filesystem::path shipped = resource_folder() / "levels";
    const Catalog catalog(std::array{shipped});
    const ShippedSeries series = load_series(catalog, shipped);
    if (!given.flags.at("--next")) {
        list_editions(series.all, console.out);
    } else if (series.report.empty()) {
        write_next(series.all, console.out);
    }
    console.err << series.report;
    return series.report.empty() ? Exit::success : Exit::failure;
}

} // namespace

Command editions_command() {
    return {"editions",
            "List the editions of the shipped speedrun categories",
            run_editions,
            {flag("--next", "Write the new editions that the shipped levels now call for")}};
}

} // namespace wonderland
