#pragma once

#include "files/file_watch.hpp"
#include "scenes/route.hpp"

namespace wonderland {

/// Starts a level again whenever its file is saved.
class LevelWatch {
public:
    explicit LevelWatch(const go::Play& request)
        : path_(request.listing.path), mode_(request.mode), watch_(path_) {}

    /// A test play starts at once, for an author who is watching from their editor. A ranked one
    /// waits, paused, since its player may not be looking.
    [[nodiscard]] Transition poll(Instant now) {
        return watch_.poll(now)
                   ? replace(go::Play{list_level(path_), mode_, mode_ == PlayMode::ranked})
                   : Transition{};
    }

private:
    std::filesystem::path path_;
    PlayMode mode_;
    FileWatch watch_;
};

} // namespace wonderland
