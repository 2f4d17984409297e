#pragma once

#include "engine/run/playthrough.hpp"
#include "files/listing.hpp"

#include <functional>

namespace wonderland {

/// Each opens the window and returns when it is closed. They throw, with a message for a person,
/// if there is no display, or a font or a picture is missing.

/// `on_refused` is told at once why, if the saved data is refused. The window says so too.
void run_park(const std::function<void(const std::string&)>& on_refused);

/// Test-plays one level, with no login and nothing saved.
void run_trial(Listing listing, std::function<void(const Playthrough&)> on_cleared);

} // namespace wonderland
