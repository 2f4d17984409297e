#pragma once

#include "files/catalog.hpp"
#include "files/workbench.hpp"
#include "store/accounts.hpp"
#include "store/progress.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

namespace wonderland {

enum class PlayMode {
    ranked,   ///< Saved for the player who is signed in.
    trial,    ///< A file, with no login and nothing saved.
    workshop, ///< The workshop's draft, with nothing saved.
};

/// What became of a finished play.
struct Tally {
    Finish finish;
    Record before;
    std::string save_error; ///< Empty unless saving failed.
};

/// The places to go. A scene names one of these and never makes another scene, so it needs nothing
/// that the next one needs.
namespace go {

struct Login {};
struct ShowTicket {
    IssuedTicket issued;
};
struct Hub {
    Account player;
};
struct ParkMenu {};
struct Settings {};
struct Levels {
    const Game* game = nullptr;
};
struct Play {
    Listing listing;
    PlayMode mode = PlayMode::ranked;
    bool paused = false;
};
struct Results {
    Play play;
    Tally tally;
};

struct WorkshopDoor {};
struct Workshop {
    Work work;
};
/// The workshop, on a file.
struct Edit {
    std::filesystem::path path;
};
struct Print {
    std::string title;
    std::vector<Level> levels;
};

} // namespace go

using Route =
    std::variant<go::Login, go::ShowTicket, go::Hub, go::ParkMenu, go::Settings, go::Levels,
                 go::Play, go::Results, go::WorkshopDoor, go::Workshop, go::Edit, go::Print>;

/// A change to the stack of scenes: leave some, then perhaps open one. Leaving all ends the game.
struct Transition {
    static constexpr int everything = 1000;

    int leave = 0;
    std::optional<Route> open;

    [[nodiscard]] bool stays() const { return leave == 0 && !open; }
};

[[nodiscard]] inline Transition push(Route route) {
    return {0, std::move(route)};
}
[[nodiscard]] inline Transition replace(Route route) {
    return {1, std::move(route)};
}
[[nodiscard]] inline Transition start_over(Route route) {
    return {Transition::everything, std::move(route)};
}
[[nodiscard]] inline Transition pop() {
    return {1};
}
[[nodiscard]] inline Transition quit() {
    return {Transition::everything};
}

} // namespace wonderland
