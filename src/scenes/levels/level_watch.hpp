#pragma once

#include "files/file_watch.hpp"
#include "scenes/route.hpp"

namespace wonderland {

/// Starts a level again whenever its file is saved.
class LevelWatch {
public:
    explicit LevelWatch(const go::Play& request)
        : path_(request.listing.path), again_(request.onward({})), watch_(path_) {
        again_.paused = request.mode == PlayMode::ranked;
    }

    /// A test play starts at once, for an author who is watching from their editor. A ranked one
    /// waits, paused, since its player may not be looking.
    [[nodiscard]] Transition poll(Instant now) {
        if (!watch_.poll(now)) {
            return {};
        }
        again_.listing = list_level(path_);
        return replace(again_);
    }

private:
    std::filesystem::path path_;
    go::Play again_;
    FileWatch watch_;
};

} // namespace wonderland
