#pragma once

#include "engine/level/free_play.hpp"
#include "engine/player/statistics.hpp"

/// Which sums a player is slow at or gets wrong, and boards to practice them.

namespace wonderland {

/// A try at a sum is stored under this and then the name of its fact.
inline constexpr std::string_view fact_topic = "fact: ";
/// The tag of a play that has such tries.
inline constexpr std::string_view sums_tag = "sums";
inline constexpr int plays_read_for_facts = 500;
/// One fact comes up seldom, so it is judged by fewer tries than a topic is.
inline constexpr int recent_fact_tries = 3;
inline constexpr Range times_tables{2, 12};

/// The play's sums, if it asked any.
[[nodiscard]] std::vector<StoredTry> fact_tries_of(const GameState& state);

/// From the tries of any topics, the latest first. The most missed come first, then the slowest
/// beside others of their kind.
[[nodiscard]] std::vector<FactFigure> fact_figures(std::span<const StoredTry> tries);

/// The facts for one board: the weakest, or with none weak, the slowest. No two have one answer.
[[nodiscard]] std::vector<std::string> facts_to_practice(std::span<const FactFigure> figures);

/// A board that asks just these.
[[nodiscard]] Result<Level> drill_on_facts(std::span<const std::string> facts,
                                           std::string_view seed);

/// Easy times tables, for a player who has done no sums yet.
[[nodiscard]] BoardKind first_sums();

} // namespace wonderland
