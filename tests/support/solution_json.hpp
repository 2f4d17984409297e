#pragma once

#include "engine/games/game.hpp"

#include <nlohmann/json.hpp>

#include <sstream>
#include <stdexcept>

namespace wonderland::test {

/// What `solve --json` writes, read back. It must be written just as the library would write it.
inline nlohmann::ordered_json solution_json(const Puzzle& puzzle) {
    std::ostringstream out;
    if (const auto written = puzzle.write_solution_json(out); !written) {
        throw std::runtime_error(written.error());
    }
    auto json = nlohmann::ordered_json::parse(out.str());
    if (json.dump() != out.str()) {
        throw std::runtime_error("this is not compact JSON: " + out.str());
    }
    return json;
}

} // namespace wonderland::test
