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

/// The workshop's files under the data folder: the player's own pack, and unsaved work.
class Drafts {
public:
    explicit Drafts(const std::filesystem::path& home, Jobs& jobs = jobs_at_once())
        : jobs_(jobs), levels_(home / "levels"), rescues_(home / "unsaved") {}

    /// A level in our format among the player's own is edited in place. Any other file opens as a
    /// copy, in our format, so that the original is never overwritten.
    [[nodiscard]] Result<Work> open(const std::filesystem::path& path) const;
    [[nodiscard]] bool is_own(const std::filesystem::path& path) const;

    /// Atomically. A first save goes into the pack "My Levels", under the level's title.
    Result<void> save(Work& work) const;

    /// It leaves waiting for the disk to a job.
    Result<void> keep_unsaved(Work& work) const;
    static void drop_unsaved(Work& work);
    /// What was kept and never saved or dropped.
    [[nodiscard]] std::vector<Work> unsaved() const;

private:
    Jobs& jobs_;
    std::filesystem::path levels_;
    std::filesystem::path rescues_;
};

} // namespace wonderland
