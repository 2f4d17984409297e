#pragma once

#include "engine/level/level.hpp"

#include <functional>

/// Different sheets of equal difficulty, one for each pupil.

namespace wonderland {

inline constexpr int most_pupils = 1000;

/// A level that sheets are modelled on.
struct Original {
    Level level;
    /// In our own format. If it leaves the board to a seed, each sheet is generated from it afresh.
    std::string text;
};

/// A twin may have other numbers to find, and a teacher's list must stay as it is. If this twin
/// has another list, a text that lays out the level's own afresh for each `seed:`. Else empty.
[[nodiscard]] std::string recipe_keeping_list(const Level& level, const Level& twin);

/// The text of a level that asks the sums of some topics, with semicolons or line ends between
/// them.
[[nodiscard]] std::string level_of_sums(std::string_view topics, std::string_view language = {});

/// Reads a level that was put together in the program, so a failure names no line. It gets the
/// newest generator, and its game's name if it has no title.
[[nodiscard]] Result<Original> read_original(std::string_view text);

struct ClassSet {
    std::vector<Original> originals; ///< Each pupil gets a sheet for each.
    std::vector<std::string> names;
    int copies = 0; ///< Those beyond the names have none. Every name gets one.
    std::string seed;

    [[nodiscard]] int pupils() const { return std::max(copies, count_of(names)); }
};

/// Whose a sheet is. Its key says the same.
struct SheetLabel {
    std::string number; ///< "7", or "7.2" for the seventh pupil's second sheet.
    std::string pupil;  ///< Empty for a name that is to be written in.
};

struct Handout {
    Level level;
    SheetLabel label;
};

/// Pupil by pupil. No two look the same, and each has a par as near as can be found to what is
/// usual for its original. Asking for more sheets leaves the earlier ones as they were.
[[nodiscard]] Result<std::vector<Handout>> deal_class_set(
    const ClassSet& set,
    const std::function<void(int done, int total)>& progress = [](int, int) {});

/// How far the longest par of a pupil's sheets is above the shortest, in percent, rounded up.
[[nodiscard]] int par_spread(std::span<const Handout> handouts, int sheets_each = 1);

} // namespace wonderland
