#pragma once

#include "engine/speedrun/run.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace wonderland {

/// Drives a LiveSplit Server through one run. Make one with each run, as its countdown starts.
///
/// Nothing here waits: not to connect, not to send and not to close. A server that is absent, gone
/// or far behind is given up on for the rest of the run.
class LiveSplit {
public:
    static constexpr std::uint16_t default_port = 16834;

    /// The host is a numeric address, because looking up a name can block.
    explicit LiveSplit(std::uint16_t port = default_port, const std::string& host = "127.0.0.1");
    LiveSplit(const LiveSplit&) = delete;
    LiveSplit& operator=(const LiveSplit&) = delete;
    ~LiveSplit();

    /// Sends whatever has happened since the last call. Call it in every frame, and once more after
    /// abandoning the run. Practice is not sent, since its splits would not line up.
    void follow(const Run& run, Instant now);

    [[nodiscard]] bool has_given_up() const;

private:
    class Connection;

    std::string news_of(const Run& run, Instant now);

    std::unique_ptr<Connection> connection_;
    bool started_ = false;
    bool ended_ = false;
    std::size_t splits_sent_ = 0;
    Millis split_time_{0};
    Instant refreshed_at_;
};

} // namespace wonderland
