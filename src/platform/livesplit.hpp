#pragma once

#include "engine/speedrun/run.hpp"

#include <cstdint>
#include <functional>
#include <string_view>

namespace wonderland {

/// Sends text to a server, and never waits: not to connect, not to send and not to close. Says
/// whether it still can, which it can't once the server is absent, gone or far behind.
using Sender = std::function<bool(std::string_view text)>;

/// To a port of this machine.
[[nodiscard]] Sender connect_locally(std::uint16_t port);

/// Drives a LiveSplit Server through one run. Make one with each run, as its countdown starts.
class LiveSplit {
public:
    static constexpr std::uint16_t default_port = 16834;

    /// With no sender it does nothing.
    explicit LiveSplit(Sender send) : send_(std::move(send)) {}

    /// Sends whatever has happened since the last call. Call it in every frame, and once more after
    /// abandoning the run. Practice is not sent, since its splits would not line up.
    void follow(const Run& run, Instant now);

private:
    std::string news_of(const Run& run, Instant now);

    Sender send_;
    bool started_ = false;
    bool ended_ = false;
    std::size_t splits_sent_ = 0;
    Millis split_time_{0};
    Instant refreshed_at_;
};

} // namespace wonderland
