#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"

#include <algorithm>

namespace wonderland {
namespace {

void write_shapes(const TrailPuzzle& puzzle, Writer& writer) {
    const TrailKind kind = puzzle.kind();
    if (kind == TrailKind::grid || kind == TrailKind::walk) {
        writer.setting("size", fmt::format("{}x{}", puzzle.size.rows, puzzle.size.cols));
    }
    if (kind != TrailKind::grid) {
        writer.setting("length", puzzle.length);
    }
    if (kind != TrailKind::walk) {
        writer.setting("numbers", puzzle.numbers);
    }
    if (!puzzle.letters.empty()) {
        writer.setting("letters",
                       Trail::mixed({puzzle.letters.begin(), puzzle.letters.end()}).text());
    }
}

void write_asking(const TrailPuzzle& puzzle, Writer& writer) {
    const bool counts = puzzle.asks(QuestionKind::count);
    if (!puzzle.ask_about.empty() && (counts || puzzle.asks(QuestionKind::column))) {
        writer.setting("ask-about", join_numbers(puzzle.ask_about, " "));
    } else if (counts) {
        writer.setting("ask", std::to_string(puzzle.ask));
    }
    if (std::ranges::any_of(puzzle.questions, follows_swaps)) {
        writer.setting("swaps", std::to_string(puzzle.swaps));
    }
    if (puzzle.back > 0) {
        writer.setting("back", std::to_string(puzzle.back));
    }
    if (puzzle.is_surprise) {
        writer.setting("announce", "after");
    }
}

} // namespace

void TrailPuzzle::write(Writer& writer) const {
    if (is_journey) {
        writer.setting("journey", "yes");
        writer.setting("length", std::to_string(length.low));
    } else {
        writer.setting("rounds", rounds ? std::to_string(*rounds) : "endless");
    }
    writer.setting("lives", std::to_string(lives));
    if (!is_journey) {
        write_shapes(*this, writer);
    }
    if (pace) {
        writer.setting("pace", format_seconds(*pace));
        writer.setting("hold", format_seconds(hold));
    } else {
        writer.setting("pace", "own");
    }
    writer.setting("show", one_at_a_time ? "one" : "all");
    writer.setting("questions", join(names_in(questions), " "));
    if (!is_journey) {
        write_asking(*this, writer);
    }
    if (!trails.empty()) {
        writer.block(kind() == TrailKind::grid ? "grids" : "trails",
                     map_to_vector(trails, &Trail::text));
    }
}

} // namespace wonderland
