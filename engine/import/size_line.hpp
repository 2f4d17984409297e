#pragma once

#include "engine/grid/grid.hpp"
#include "engine/import/source_line.hpp"

#include <optional>
#include <span>

namespace wonderland {

/// What a file says of its grid's size.
struct StatedSize {
    Size size;
    Position at;

    /// Programs differ on which number comes first.
    [[nodiscard]] bool agrees_with(Size other) const {
        return other == size || other == transposed(size);
    }
};

/// From the line that has the role of a size.
[[nodiscard]] std::optional<StatedSize> written_size(std::span<const SourceLine> lines);

/// One or two bare numbers at the top, as programs read them, if they fit the rows below. Their
/// lines get the role of a size.
[[nodiscard]] std::optional<StatedSize> take_bare_size(std::span<SourceLine> lines);

} // namespace wonderland
