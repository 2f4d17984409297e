#pragma once

#include "app/router.hpp"
#include "platform/window.hpp"

namespace wonderland {

/// Shows the scene, and hands inputs and frames to the `App` until its last scene is left. This is
/// the one place that waits. It throws, with a message for a person, if a font or a picture is
/// missing.
void run_window(Window& window, Router& router, Route first);

} // namespace wonderland
