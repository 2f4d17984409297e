#pragma once

#include "engine/base/result.hpp"
#include "platform/jobs.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace wonderland {

/// A level being worked on.
struct Work {
    std::string text;
    /// The file that saving replaces. Empty until a new level, or a copy, is first saved.
    std::filesystem::path file;
    /// Where its unsaved state is kept against a crash. Empty until it has any.
    std::filesystem::path rescue;
};

/// The workshop's files under the data folder: the player's own packs, and unsaved work.
class Drafts {
public:
    explicit Drafts(const std::filesystem::path& home, Jobs& jobs = jobs_at_once())
        : jobs_(jobs), levels_(home / "levels"), rescues_(home / "unsaved") {}

    /// A level in our format among the player's own is edited in place. Any other file opens as a
    /// copy, in our format, so that the original is never overwritten.
    [[nodiscard]] Result<Work> open(const std::filesystem::path& path) const;
    [[nodiscard]] bool is_own(const std::filesystem::path& path) const;

    /// The folder of the player's own packs.
    [[nodiscard]] const std::filesystem::path& levels() const { return levels_; }

    /// Atomically. A first save goes under the level's title into `pack`, or else "My Levels".
    Result<void> save(Work& work, const std::filesystem::path& pack = {}) const;

    /// It leaves waiting for the disk to a job.
    Result<void> keep_unsaved(Work& work) const;
    static void drop_unsaved(Work& work);
    /// What was kept and never saved or dropped.
    [[nodiscard]] std::vector<Work> unsaved() const;
    /// Points the unsaved work on a level, or on any in a folder, at the name that it now has.
    Result<void> follow(const std::filesystem::path& from, const std::filesystem::path& to) const;

private:
    Jobs& jobs_;
    std::filesystem::path levels_;
    std::filesystem::path rescues_;
};

} // namespace wonderland
