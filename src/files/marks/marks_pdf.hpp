#pragma once

#include "engine/marks/mark_table.hpp"
#include "files/print/book.hpp"

namespace wonderland {

/// The whole report, across the paper's longer side.
[[nodiscard]] std::vector<print::Page> marks_pages(const MarkTable& table, PaperSize paper = {});
[[nodiscard]] Result<Pdf> marks_pdf(const MarkTable& table, PaperSize paper = {});

/// A sheet of the sums that the class found hardest, with a line for a name, and then its key.
[[nodiscard]] Result<Pdf> practice_pdf(const MarkTable& table, PaperSize paper = {});

} // namespace wonderland
