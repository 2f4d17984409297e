#pragma once

#include <fmt/core.h>

#include <algorithm>

namespace wonderland {

/// Which part of a long list is on show.
struct Pager {
    int count = 0;
    int per_page = 1;
    int page = 0;

    [[nodiscard]] int pages() const { return std::max((count + per_page - 1) / per_page, 1); }
    [[nodiscard]] int first() const { return page * per_page; }
    [[nodiscard]] int shown() const { return std::min(per_page, count - first()); }
    /// For a label: "(2 of 3)".
    [[nodiscard]] std::string place() const { return fmt::format("({} of {})", page + 1, pages()); }

    /// Past the last page comes the first.
    void turn(int by) { page = ((page + by) % pages() + pages()) % pages(); }
    void turn_to(int index) { page = index / per_page; }
};

} // namespace wonderland
