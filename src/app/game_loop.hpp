#pragma once

#include "engine/run/playthrough.hpp"
#include "files/listing.hpp"

#include <functional>

namespace wonderland {

/// Each opens the window and returns when it is closed. They throw, with a message for a person,
/// if there is no display, a font or a picture is missing, or the saved data can't be opened.

void run_park();

/// Test-plays one level, with no login and nothing saved.
void run_trial(Listing listing, std::function<void(const Playthrough&)> on_cleared);

} // namespace wonderland
