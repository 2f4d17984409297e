#pragma once

#include "files/drafts.hpp"
#include "files/pack.hpp"

namespace wonderland {

/// Makes, names and orders the packs under the player's `levels` folder, and no others.
///
/// Each change looks at the folder afresh, and is made of renames that never replace a file. So
/// wherever it stops, every level is there once, and if it fails it is undone. Unsaved work follows
/// its level. Records and bookmarks need not, since a level's content keys them.
class OwnPacks {
public:
    using Path = std::filesystem::path;

    explicit OwnPacks(const Drafts& drafts) : drafts_(drafts) {}

    /// In their order, with those that have no levels yet.
    [[nodiscard]] std::vector<Pack> list() const;

    /// The pack that the author last chose, for a new level to go in. Empty if it is gone.
    [[nodiscard]] Path last_chosen() const;
    /// If this can't be written, the choice is only forgotten.
    void remember_choice(const Path& folder) const;

    // Each of these gives the path that its subject then has.

    Result<Path> make(std::string_view title) const;
    /// A pack from anywhere, which is left as it is. The copy's title has `suffix` after it.
    Result<Path> copy(const Path& folder, std::string_view suffix = " (copy)") const;
    /// It changes `pack.txt` alone.
    Result<Path> rename(const Path& folder, std::string_view title) const;
    /// To the end of another pack.
    Result<Path> move(const Path& level, const Path& folder) const;
    /// A level within its pack, or a pack among those beside it: -1 is one place earlier.
    Result<Path> shift(const Path& path, int by) const;

private:
    struct Rename {
        Path from;
        Path to;
    };

    [[nodiscard]] Result<void> check_own(const Path& path) const;
    [[nodiscard]] Path new_folder(std::string_view title) const;
    [[nodiscard]] Result<void> keep_title(const Rename& rename) const;
    [[nodiscard]] Result<void> rename_all(std::span<const Rename> renames) const;

    const Drafts& drafts_;
};

/// A level's title, without the cost of making its board.
[[nodiscard]] std::string title_in_file(const std::filesystem::path& level);

} // namespace wonderland
