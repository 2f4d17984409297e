#pragma once

#include <string>

namespace wonderland {

enum class PaperSize { a4, letter };

struct PrintOptions {
    PaperSize paper = PaperSize::a4;
    int per_page = 1; ///< 1, 2 or 4. A puzzle that would be too small to read gets more room.
    bool large_print = false;
    bool answers = true;
    std::string title; ///< Unless empty, it gets a cover, and a place at the foot of each page.
};

} // namespace wonderland
