#pragma once

#include "engine/run/playthrough.hpp"

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A play in progress, kept in a file so that it can go on after a quit or a kill.
///
/// The file only grows, a line at a time, and is never synced: keeping it must not delay a move.
/// Whatever is wrong with it, the play goes on from the last line that makes sense.
class Bookmark {
public:
    /// Each player has a folder, and each level a file in it.
    Bookmark(const std::filesystem::path& folder, std::string_view content_id);

    /// The content ids of the levels that have one, the latest first.
    [[nodiscard]] static std::vector<std::string> list(const std::filesystem::path& folder);

    /// Whether the level's written board has ever been opened. That outlasts a `discard`.
    [[nodiscard]] bool was_seen() const;
    void note_seen() const;

    /// Which board the play that is kept was on: the written one, or the twin of `twin_seed`.
    struct Place {
        std::optional<std::string> twin_seed;
    };
    [[nodiscard]] std::optional<Place> place() const;
    /// Before the first `keep`.
    void set_place(Place place) { place_ = std::move(place); }

    struct Resumed {
        Playthrough play; ///< Paused at `now`, with its clock where it was.
        bool relaxed = false;
    };
    [[nodiscard]] std::optional<Resumed> resume(const Level& level, Instant now) const;
    /// The same, from the text of a file.
    [[nodiscard]] static std::optional<Resumed> replay(std::string_view text, const Level& level,
                                                       Instant now);

    /// Brings the file up to date, from the first move on. Cheap enough for every frame.
    void keep(const Playthrough& play, bool relaxed, Instant now);
    /// Does so even before the first move. From then on, `keep` misses nothing.
    void keep_now(const Playthrough& play, bool relaxed, Instant now);
    void discard();

private:
    std::filesystem::path path_;
    Place place_;
    std::ofstream file_;
    std::size_t acts_kept_ = 0;
    Instant kept_at_;
    bool is_begun_ = false;
};

} // namespace wonderland
