#pragma once

#include <emscripten/val.h>

namespace wonderland {

/// What the page does for the game. `services`, in page/main.ts, lists it.
[[nodiscard]] inline emscripten::val browser() {
    return emscripten::val::module_property("page");
}

} // namespace wonderland
