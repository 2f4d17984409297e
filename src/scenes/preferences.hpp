#pragma once

#include "engine/base/range.hpp"
#include "platform/livesplit.hpp"

#include <map>
#include <string>

namespace wonderland {

/// What the game remembers of a player's choices. Each player has their own.
struct Preferences {
    static constexpr Range text_percents{100, 150};
    static constexpr int text_step = 10;
    static constexpr Range ports{1, 65'535};

    int text_percent = 100;
    bool fullscreen = false;
    /// Whether speedruns drive a LiveSplit Server on this machine.
    bool livesplit = false;
    std::uint16_t livesplit_port = LiveSplit::default_port;
    /// The id of the category last run.
    std::string category;

    /// Takes the stored values that it knows, and keeps its own for the rest.
    void load(const std::map<std::string, std::string>& stored);
    [[nodiscard]] std::map<std::string, std::string> stored() const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace wonderland
