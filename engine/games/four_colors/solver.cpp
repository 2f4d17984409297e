#include "engine/games/four_colors/solver.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wonderland {
namespace {

/// A region of a chain, with the color that the one before it forces on it.
struct ChainLink {
    Cell seat;
    int color = 0;
    int before = -1;
    int length = 1;
};

int longest_chain(int rung) {
    if (rung == MapRung::touching_pair) {
        return 2;
    }
    return rung == MapRung::pincer ? 3 : std::numeric_limits<int>::max();
}

} // namespace

MapSolver::MapSolver(const FillRivals& rivals, FillBoard board)
    : rivals_(rivals), board_(std::move(board)), blanks_(fill_blanks(board_)),
      options_(board_.size()) {
    for (const Cell seat : blanks_) {
        options_[seat] = rivals.options(board_, seat);
    }
}

/// Those of the colors that the regions which touch both of these still have as options.
std::vector<FillNote> MapSolver::between(Cell one, Cell other, FillSet colors) const {
    std::vector<FillNote> notes;
    for (const Cell seat : rivals_.of(one)) {
        const FillSet shared = options_[seat] & colors;
        if (!shared.empty() && std::ranges::count(rivals_.of(other), seat) > 0) {
            fill_add_notes(notes, seat, shared);
        }
    }
    return notes;
}

/// Supposes that `start` is not `color`, and follows what that forces, the nearest first.
std::optional<MapFinding> MapSolver::find_chain(int rung, Cell start, int color) const {
    const FillSet pair = options_[start];
    const bool keeps_pair = rung == MapRung::touching_pair || rung == MapRung::two_color_chain;
    const FillSet colors = keeps_pair ? pair : FillSet::of(color);
    std::vector<ChainLink> links{{start, (pair - FillSet::of(color)).first()}};
    for (int index = 0; index < count_of(links); ++index) {
        const ChainLink link = links[index];
        if (auto struck = between(start, link.seat, link.color == color ? colors : FillSet{});
            !struck.empty()) {
            MapFinding finding{.rung = rung, .colors = colors, .struck = std::move(struck)};
            for (int back = index; back >= 0; back = links[back].before) {
                finding.chain.insert(finding.chain.begin(), links[back].seat);
            }
            return finding;
        }
        for (const Cell next : rivals_.of(link.seat)) {
            const FillSet left = options_[next] - FillSet::of(link.color);
            if (link.length < longest_chain(rung) && left.is_single() && left != options_[next] &&
                (!keeps_pair || options_[next] == pair) &&
                std::ranges::count(links, next, &ChainLink::seat) == 0) {
                links.push_back({next, left.first(), index, link.length + 1});
            }
        }
    }
    return std::nullopt;
}

std::optional<MapFinding> MapSolver::find(int highest) const {
    for (const Cell seat : blanks_) {
        if (options_[seat].is_single()) {
            return MapFinding{MapRung::three_neighbors, {seat}, options_[seat]};
        }
    }
    for (int rung = MapRung::touching_pair; rung <= highest; ++rung) {
        for (const Cell start : blanks_) {
            for (const int color :
                 options_[start].rest().is_single() ? options_[start] : FillSet{}) {
                if (auto finding = find_chain(rung, start, color)) {
                    return finding;
                }
            }
        }
    }
    return std::nullopt;
}

void MapSolver::apply(const MapFinding& finding) {
    for (const FillNote note : finding.struck) {
        options_[note.cell].remove(note.value);
    }
    if (finding.rung == MapRung::three_neighbors) {
        const Cell seat = finding.chain.front();
        board_[seat] = finding.colors.first();
        options_[seat] = {};
        std::erase(blanks_, seat);
        for (const Cell rival : rivals_.of(seat)) {
            options_[rival].remove(board_[seat]);
        }
    }
}

FillSurvey MapSolver::survey(int highest) {
    constexpr Millis time_to_settle{5000};
    Millis par = time_to_settle;
    int hardest = -1;
    while (const auto finding = find(highest)) {
        apply(*finding);
        par += map_ladder[finding->rung].time;
        hardest = std::max(hardest, finding->rung);
    }
    return {board_, {par, map_ladder[std::max(hardest, 0)].difficulty}, hardest};
}

FillSurvey map_survey(const FillRivals& rivals, const FillBoard& givens) {
    return MapSolver(rivals, givens).survey(MapRung::forcing_chain);
}

} // namespace wonderland
