#include "engine/games/search/winding/state.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/advice.hpp"

#include <algorithm>

namespace wonderland {

Move trace_move(const WindingPath& path) {
    return BoardMove{"trace", path}.text();
}

WindingState::WindingState(const WindingPuzzle& puzzle)
    : puzzle_(puzzle), open_(puzzle.board), finds_(puzzle.targets.size()) {
    for (const FoundPaths& found : puzzle.places(1)) {
        places_.push_back(found.paths.empty() ? WindingPath{} : found.paths.front());
    }
}

Result<Outcome> WindingState::apply(std::string_view move, Millis at) {
    const auto parsed = BoardMove::parse(move, open_.size());
    if (!parsed || !parsed->is("trace", parsed->cells.size())) {
        return failure("{} is not a move on this board", quote(move));
    }
    WindingPath path = parsed->cells;
    auto series = read_path(open_, path);
    if (!series) {
        return failure("a path goes from side to side through free cells, and has none twice");
    }
    Event event{Event::Kind::missed};
    // If both a target and its reverse are listed, the way of the path picks between them.
    for (int turned = 0; turned < 2; ++turned) {
        const auto listed = std::ranges::find(puzzle_.targets, *series, &Target::series);
        const int target = static_cast<int>(listed - puzzle_.targets.begin());
        if (listed != puzzle_.targets.end() && finds_[target].empty()) {
            for (const Cell cell : path) {
                open_[cell] = puzzle_.is_tiled ? std::nullopt : open_[cell];
            }
            finds_[target] = std::move(path);
            facts_.found(target, at);
            hinted_ = hinted_ == target ? std::nullopt : hinted_;
            return Outcome{{{Event::Kind::found, target}}};
        }
        if (listed != puzzle_.targets.end()) {
            event = {Event::Kind::repeated, target};
        }
        std::ranges::reverse(path);
        std::ranges::reverse(*series);
    }
    if (event.kind == Event::Kind::missed) {
        facts_.guessed(*series, at);
    }
    return Outcome{{event}};
}

int WindingState::found_count() const {
    return count_of(finds_) - static_cast<int>(std::ranges::count_if(finds_, &WindingPath::empty));
}

Status WindingState::status() const {
    return found_count() == count_of(finds_) ? Status::cleared : Status::playing;
}

double WindingState::progress() const {
    return static_cast<double>(found_count()) / count_of(finds_);
}

std::vector<Cell> WindingState::possible_starts(int target) const {
    const Target& listed = puzzle_.targets[target];
    return filter_to_vector(open_.cells(), [&](Cell cell) {
        return listed.clue.empty() && open_[cell] == listed.series.front();
    });
}

std::optional<WindingState::Lead> WindingState::lead() const {
    std::optional<Lead> best;
    for (int target = 0; target < count_of(finds_); ++target) {
        if (!finds_[target].empty() || (hinted_ && hinted_ != target)) {
            continue;
        }
        for (const Cell cell : places_[target]) {
            const auto ways_out = static_cast<int>(std::ranges::count_if(
                side_directions, [&](Direction way) { return is_open(step(cell, way)); }));
            if (!best || (puzzle_.is_tiled && ways_out < best->ways_out)) {
                best = Lead{target, cell, ways_out};
            }
        }
    }
    return best;
}

std::optional<PlannedMove> WindingState::best_move() const {
    const auto next = lead();
    return next ? std::optional(PlannedMove{trace_move(places_[next->target])}) : std::nullopt;
}

std::optional<Advice> WindingState::advice() const {
    const auto next = lead();
    if (!next) {
        return std::nullopt;
    }
    const Target& target = puzzle_.targets[next->target];
    const Cell start = places_[next->target].front();
    Advice advice = advise_area(puzzle_.board, target, start);
    const auto face = [&](Symbol symbol) { return spell(symbol, puzzle_.alphabet); };
    if (!target.clue.empty()) {
        advise_on_clue(advice, puzzle_.board, target, puzzle_.alphabet);
    } else if (puzzle_.is_tiled) {
        advice.technique = search_technique::tight_corner;
        advice.how = fmt::format("some target must use the marked {}, which has {} out. Read on "
                                 "from it, and match the list.",
                                 face(*puzzle_.board[next->cell]), plural(next->ways_out, "way"));
        advice.cells = {next->cell};
    } else {
        const Symbol second = target.series[std::min(1, count_of(target.series) - 1)];
        advice.technique = search_technique::neighbors;
        advice.how = fmt::format("only the marked {}s have {} on one of their four sides. Follow "
                                 "each, one cell at a time.",
                                 face(target.series.front()), face(second));
        advice.cells = filter_to_vector(possible_starts(next->target), [&](Cell cell) {
            return cell == start || std::ranges::any_of(side_directions, [&](Direction way) {
                       return is_open(step(cell, way)) && open_[step(cell, way)] == second;
                   });
        });
    }
    return advice;
}

std::optional<int> WindingState::question_to_help() const {
    const auto next = lead();
    return next ? std::optional(next->target) : std::nullopt;
}

bool WindingState::hint() {
    const auto next = lead();
    if (!next || hinted_) {
        return false;
    }
    hinted_ = next->target;
    facts_.given_away(next->target);
    return true;
}

} // namespace wonderland
