#include "engine/games/knights_tour/techniques.hpp"

#include "engine/base/text.hpp"
#include "engine/games/knights_tour/advice.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

Advice taught(Advice advice, TourTechnique technique, std::string how,
              std::vector<Cell> cells = {}) {
    advice.technique = tour_techniques[static_cast<std::size_t>(technique)];
    advice.how = std::move(how);
    advice.cells = std::move(cells);
    return advice;
}

Advice at_the_knight(const TourWalk& walk) {
    return {"Look at the squares that are a hop from the knight.", {walk.path().back()}};
}

Advice at_the_moves(const TourWalk& walk) {
    if (walk.step() == 0) {
        return {"Think about which squares are the hardest to reach."};
    }
    return {"Compare the marked moves: where could you go on to from each?", walk.legal_moves()};
}

/// The squares that the wrong moves would strand or miss. The moves themselves are left out, since
/// they would tell which one is right.
std::vector<Cell> squares_at_risk(TourWalk walk) {
    const std::vector<Cell> moves = walk.legal_moves();
    std::vector<Cell> squares;
    for (const Cell move : moves) {
        walk.hop(move);
        if (const auto dead_end = walk.dead_end();
            dead_end && std::ranges::count(moves, dead_end->square) == 0 &&
            std::ranges::count(squares, dead_end->square) == 0) {
            squares.push_back(dead_end->square);
        }
        walk.back_to(walk.step() - 1);
    }
    return squares;
}

Advice advise_counting(const TourWalk& walk) {
    const int step = walk.board().waypoint_after(walk.step()).value();
    const Cell goal = walk.board().square_of(step).value();
    const auto ways_in = filter_to_vector(walk.board().hops_from(goal), [&](Cell square) {
        return walk.step_on(square) == 0 && walk.board().numbers()[square] == 0;
    });
    // With two hops to go, one of the ways in is the move itself.
    const int hops = step - walk.step();
    std::vector<Cell> cells = hops > 2 ? ways_in : std::vector<Cell>{};
    cells.push_back(goal);
    return taught({fmt::format("Look ahead to waypoint {}.", step), {goal}},
                  TourTechnique::count_hops,
                  fmt::format("you must land on {} in exactly {}. Work back from it: just one of "
                              "your moves gets there.",
                              step, plural(hops, "hop")),
                  std::move(cells));
}

} // namespace

Advice advise_hop(const TourWalk& walk, Cell next, const TourReason& reason) {
    using Kind = TourReason::Kind;
    switch (reason.kind) {
    case Kind::waypoint:
        return taught(
            at_the_knight(walk), TourTechnique::next_number,
            fmt::format("step {} is already written on the board, so no other square will do.",
                        walk.step() + 1));
    case Kind::only_move:
        return taught(walk.step() > 0 ? at_the_knight(walk) : at_the_moves(walk),
                      TourTechnique::only_move,
                      "leave out the squares that are visited or saved for a later step, and just "
                      "one is left.");
    case Kind::reach:
        return advise_counting(walk);
    case Kind::now_or_never:
        return taught(at_the_moves(walk), TourTechnique::now_or_never,
                      "one of your moves leads on only to the marked square. Pass it by, and it "
                      "has a way in but no way out.",
                      filter_to_vector(walk.board().hops_from(next),
                                       [&](Cell square) { return walk.step_on(square) == 0; }));
    case Kind::dead_ends:
        return taught(at_the_moves(walk), TourTechnique::dead_ends,
                      fmt::format("try each move in your head. Each wrong one {}.",
                                  tour_faults_in_words(reason.met)),
                      squares_at_risk(walk));
    case Kind::look_ahead:
        return taught(at_the_moves(walk),
                      reason.depth == Difficulty::wacky ? TourTechnique::look_far_ahead
                                                        : TourTechnique::look_ahead,
                      fmt::format("follow each move for {}. Each wrong one {}.",
                                  plural(reason.hops, "more hop"),
                                  tour_faults_in_words(reason.met)));
    case Kind::unsettled:
        break;
    }
    Advice advice = at_the_moves(walk);
    if (has_fewest_exits(walk, next, reason)) {
        return taught(std::move(advice), TourTechnique::fewest_exits,
                      "of the moves that meet no dead end, take the one with the fewest ways on, "
                      "while you still can.");
    }
    advice.how = "No short reason settles this step, and nor does counting exits. Try a move, and "
                 "ask if it is right.";
    return advice;
}

Advice advise_retreat(const TourWalk& walk, int good_step, bool is_lost) {
    constexpr int leeway = 2;
    const TourPath& path = walk.path();
    Advice advice{is_lost ? "Something has gone wrong. Look back at the marked steps."
                          : "I can't find a tour from here. Look back at the marked steps.",
                  {path.begin() + std::max(good_step - leeway, 0),
                   path.begin() + std::min(good_step + leeway, walk.step())}};
    advice.how =
        "The last step that I know a tour from is near these. See what other move each had.";
    if (const auto dead_end = walk.dead_end()) {
        advice.how = describe_dead_end(walk, *dead_end) + " Find the hop that caused it.";
        advice.cells = {dead_end->square};
        if (dead_end->other) {
            advice.cells.push_back(*dead_end->other);
        }
    }
    return advice;
}

std::string tour_faults_in_words(TourDeadEndKinds met) {
    using enum TourDeadEnd::Kind;
    std::vector<std::string_view> faults;
    for (const auto& [applies, words] :
         {std::pair{met.has(wrong_color), "is the wrong color"},
          {met.has(out_of_reach), "misses a waypoint"},
          {met.has(cut_off) || met.has(pocket) || met.has(two_ends), "strands a square"},
          {met.has(stuck), "gets you stuck"}}) {
        if (applies) {
            faults.emplace_back(words);
        }
    }
    return list_choices(faults);
}

bool has_fewest_exits(const TourWalk& walk, Cell next, const TourReason& reason) {
    return std::ranges::none_of(reason.unrefuted,
                                [&](Cell rival) { return walk.exits(rival) < walk.exits(next); });
}

} // namespace wonderland
