#pragma once

#include "gallery/exhibits.hpp"

namespace wonderland::test {

/// The computer's rivals, and the advice after a run.
[[nodiscard]] std::vector<Exhibit> rivals_exhibits();

} // namespace wonderland::test
