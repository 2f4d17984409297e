#pragma once

#include "engine/games/game.hpp"
#include "engine/games/knights_tour/reasoning.hpp"

#include <array>
#include <string>
#include <string_view>

/// The reasons for a hop, put as the first two steps of a hint: named, and with the hop left out.

namespace wonderland {

enum class TourTechnique {
    only_move,
    next_number,
    count_hops,
    dead_ends,
    now_or_never,
    look_ahead,
    look_far_ahead,
    fewest_exits
};

/// In the order of `TourTechnique`.
inline constexpr std::array<std::string_view, 8> tour_techniques{
    "only move",    "next number", "count the hops", "dead ends",
    "now or never", "look ahead",  "look far ahead", "fewest exits"};

/// Leads toward `next`, which `reason` is the reason for.
[[nodiscard]] Advice advise_hop(const TourWalk& walk, Cell next, const TourReason& reason);

/// Leads toward the hop after `good_step`, the last step from which a tour is known. `is_lost` is
/// whether the walk is proved to lead to none.
[[nodiscard]] Advice advise_retreat(const TourWalk& walk, int good_step, bool is_lost);

/// What goes wrong with the rivals: "misses a waypoint or strands a square".
[[nodiscard]] std::string tour_faults_in_words(TourDeadEndKinds met);

/// Whether no move that `reason` leaves open has fewer exits than `next`.
[[nodiscard]] bool has_fewest_exits(const TourWalk& walk, Cell next, const TourReason& reason);

} // namespace wonderland
