#pragma once

#include <emscripten/val.h>

namespace wonderland {

/// What the page does for the game. `services`, in page/main.ts, lists it.
[[nodiscard]] inline const emscripten::val& page() {
    static const auto services = emscripten::val::module_property("page");
    return services;
}

} // namespace wonderland
