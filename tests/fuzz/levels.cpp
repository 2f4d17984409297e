#include "engine/base/unicode.hpp"
#include "engine/run/proof.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace wonderland::fuzz {

void levels(std::string_view bytes) {
    if (!is_utf8(bytes) || orders_much(bytes)) {
        return;
    }
    Diagnostics diagnostics;
    const auto level = read_level(bytes, diagnostics);
    expect_explained(level.has_value(), diagnostics, bytes);
    if (!level) {
        return;
    }
    expect_round_trip(*level);

    // What `solve` and `check` go on to do with it.
    const Puzzle& puzzle = *level->puzzle;
    expect_plain(puzzle.solution_text(Colors::off));
    std::ostringstream json;
    expect(!puzzle.write_solution_json(json) || nlohmann::json::accept(json.str()),
           "a solution is JSON");
    puzzle.check(diagnostics);
    expect_explained(!diagnostics.has_errors(), diagnostics, bytes);
    if (!diagnostics.has_errors()) {
        expect_plain(puzzle.summary());
        const Medals medals = level->medals();
        expect(medals.gold <= medals.bronze, "gold is the hardest medal");
        const auto proof = prove_winnable(*level);
        expect(proof.has_value(), "a level that passes its checks can be won",
               proof ? "" : proof.error());
    }
}

} // namespace wonderland::fuzz
