#pragma once

#include "engine/level/level.hpp"
#include "engine/share/link.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The levels of a link, in the order of play.
struct SharedLevels {
    std::string title; ///< Of their pack. One level needs none.
    std::vector<Level> levels;
};

/// One level is the text of its file. A pack is that of its `pack.txt`, and then each level below a
/// line `# level`. Generated boards are written out, and no comment goes with them.
[[nodiscard]] Shared share_levels(const SharedLevels& shared);

/// Reads that text a level at a time, so that a job can take it in steps. Each level is playable,
/// fits the screen and has a title, and so has their pack.
class SharedLevelsReader {
public:
    explicit SharedLevelsReader(std::string_view text);

    /// Gives the levels after the last step, or the first fault.
    [[nodiscard]] std::optional<Result<SharedLevels>> step();

private:
    std::vector<std::string> texts_;
    SharedLevels read_;
};

/// All at once.
[[nodiscard]] Result<SharedLevels> read_shared_levels(std::string_view text);

} // namespace wonderland
