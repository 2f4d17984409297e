#include "files/print/outputs.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/print/draw.hpp"
#include "files/print/level_paper.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

struct FormatMarks {
    std::string_view extension;
    std::string_view name;
    std::string_view signature; ///< It comes near the start of a file.
};

/// In the order of `PrintFormat`.
constexpr std::array<FormatMarks, 3> format_marks{
    {{".pdf", "a PDF", "%PDF"}, {".svg", "an SVG", "<svg"}, {".png", "a PNG", "\x89PNG"}}};

/// One sheet with no caption or page number, and a little white around it.
Result<print::Page> picture_of(print::Surface& surface, const Sheet& sheet,
                               const std::string& title, PrintOptions options) {
    constexpr double border = 6;
    const PaperSize paper = options.paper;
    Result<std::vector<print::Panel>> panels;
    // A picture has no next page to go on to, so it grows instead.
    for (const double growth : {1.0, 1.5, 2.0}) {
        options.paper = {paper.width * growth, paper.height * growth};
        panels = lay_out(surface, sheet, title, options, print::Share::whole);
        if (panels && panels->size() == 1) {
            const print::Box area = share_box(options, print::Share::whole);
            draw_panel(surface, sheet, panels->front(), {.title = title},
                       style_of(print::Share::whole, options), area);
            print::Page page = surface.take_page();
            const print::Box ink = ink_box(page);
            page.area = {ink.x - border, ink.y - border, ink.width + 2 * border,
                         ink.height + 2 * border};
            return page;
        }
    }
    return failure("{}", panels ? "its list is too long for one picture: make a PDF of it"
                                : panels.error());
}

std::filesystem::path numbered_path(std::filesystem::path path, int number, int count) {
    if (count > 1) {
        path.replace_filename(fmt::format("{}-{:0{}}{}", path.stem().string(), number,
                                          std::max(count_of(std::to_string(count)), 2),
                                          path.extension().string()));
    }
    return path;
}

} // namespace

PrintFormat print_format_of(const std::filesystem::path& path) {
    const auto marks = std::ranges::find(format_marks, ascii_lower(path.extension().string()),
                                         &FormatMarks::extension);
    return marks == format_marks.end() ? PrintFormat::pdf
                                       : static_cast<PrintFormat>(marks - format_marks.begin());
}

Result<void> check_replaceable(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    constexpr std::size_t longest_xml_prologue = 1000;
    const PrintFormat format = print_format_of(path);
    const auto& [extension, name, signature] = format_marks[static_cast<std::size_t>(format)];
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        return failure("{} is not a file: name the {} to write", printable(path.string()),
                       name.substr(name.find(' ') + 1));
    }
    const std::size_t start = format == PrintFormat::svg ? longest_xml_prologue : signature.size();
    if (!fs::exists(path, error) || fs::is_empty(path, error) ||
        read_file(path, start).value_or("").find(signature) != std::string::npos) {
        return {};
    }
    return failure("{} is not {}, and would be lost: give the {} another name",
                   printable(path.string()), name, name.substr(name.find(' ') + 1));
}

Result<PdfFiles> pdf_files(const Book& book, const PrintPaths& paths,
                           const PrintProgress& progress) {
    PdfFiles made;
    for (const auto& [path, pages] :
         {std::pair(paths.puzzles, paths.answers.empty() ? Pages::all : Pages::puzzles),
          std::pair(paths.answers, Pages::answers)}) {
        if (path.empty()) {
            continue;
        }
        auto pdf = book.pdf(pages, progress);
        if (!pdf) {
            return tl::unexpected(pdf.error());
        }
        made.files.push_back({path, std::move(pdf->bytes)});
        made.pages.push_back(pdf->pages);
    }
    return made;
}

Result<std::vector<std::string>> add_handouts(Book& book, std::span<const Handout> handouts) {
    std::vector<std::string> warnings;
    for (const auto& [level, label] : handouts) {
        const auto added = book.add(level, label);
        if (!added) {
            return failure("{}: {}", quote(level.title), added.error());
        }
        for (const std::string& warning : *added) {
            if (std::ranges::find(warnings, warning) == warnings.end()) {
                warnings.push_back(warning);
            }
        }
    }
    return warnings;
}

Result<std::vector<FileBytes>> picture_files(std::span<const Level> levels,
                                             const PrintOptions& options, const PrintPaths& paths,
                                             const PrintProgress& progress) {
    print::Surface surface(options.paper);
    std::vector<FileBytes> files;
    for (int number = 0; const Level& level : levels) {
        auto paper = print::paper_of(level, options);
        if (!paper) {
            return failure("{} has no paper form", quote(level.title));
        }
        ++number;
        for (const auto& [path, sheet] :
             {std::pair(paths.puzzles, &paper->puzzle), std::pair(paths.answers, &paper->answer)}) {
            if (path.empty()) {
                continue;
            }
            auto bytes = picture_of(surface, *sheet, print::printed_title(level, options), options)
                             .and_then(print_format_of(path) == PrintFormat::svg ? print::to_svg
                                                                                 : print::to_png);
            if (!bytes) {
                return failure("{}: {}", quote(level.title), bytes.error());
            }
            files.push_back({numbered_path(path, number, count_of(levels)), std::move(*bytes)});
        }
        progress(number, count_of(levels));
    }
    return files;
}

} // namespace wonderland
