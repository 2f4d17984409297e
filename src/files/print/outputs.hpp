#pragma once

#include "files/print/book.hpp"
#include "platform/disk.hpp"

#include <span>

/// The files that printing makes, as bytes, for `write_files_together`.

namespace wonderland {

enum class PrintFormat { pdf, svg, png };

/// By its extension. Any other is a PDF's.
[[nodiscard]] PrintFormat print_format_of(const std::filesystem::path& path);

/// Fails if the path holds anything but an earlier file of its format.
[[nodiscard]] Result<void> check_replaceable(const std::filesystem::path& path);

struct PrintPaths {
    std::filesystem::path puzzles;
    std::filesystem::path answers; ///< Empty unless they are to have a file of their own.
};

struct PdfFiles {
    std::vector<FileBytes> files;
    std::vector<int> pages; ///< Of each.
};

[[nodiscard]] Result<PdfFiles> pdf_files(
    const Book& book, const PrintPaths& paths, const PrintProgress& progress = [](int, int) {});

/// Adds every sheet to the book, and gives each different warning once.
[[nodiscard]] Result<std::vector<std::string>> add_handouts(Book& book,
                                                            std::span<const Handout> handouts);

/// An SVG or a PNG of each puzzle, cropped to its content, and of each answer if they have a path.
/// Several are numbered: `maze-01.svg`.
[[nodiscard]] Result<std::vector<FileBytes>> picture_files(
    std::span<const Level> levels, const PrintOptions& options, const PrintPaths& paths,
    const PrintProgress& progress = [](int, int) {});

} // namespace wonderland
