#pragma once

#include "sound/tune.hpp"

#include <filesystem>

namespace wonderland {

/// A piece of music that goes round. assets/music/park.txt has the format of its file.
struct Score {
    Tune tune;
    double lap = 0; ///< The seconds after which it begins again, while its last notes still ring.
    /// The semitones by which it was moved from the scale of C major. The cues move with it.
    int transposition = 0;
};

/// Throws if the file is missing or has errors.
[[nodiscard]] Score read_score(const std::filesystem::path& file);

/// The file in `folder` of the game with this id, or the park's if it has none.
[[nodiscard]] std::filesystem::path score_file(const std::filesystem::path& folder,
                                               std::string_view game_id = {});

} // namespace wonderland
