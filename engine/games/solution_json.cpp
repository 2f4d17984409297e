#include "engine/games/solution_json.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace wonderland {

Result<void> write_solution_json(const Puzzle& puzzle, std::ostream& out) {
    if (const auto* streamed = dynamic_cast<const StreamedSolution*>(&puzzle)) {
        return streamed->stream_solution(out);
    }
    out << puzzle.solution_json().dump();
    return {};
}

} // namespace wonderland
