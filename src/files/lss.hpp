#pragma once

#include "engine/speedrun/records.hpp"

#include <string>

namespace wonderland {

/// One ranking of a history as LiveSplit's splits file: the personal best, the golds, every attempt
/// and every segment, in both game time and real time.
[[nodiscard]] std::string write_lss(const History& history, Ranking ranking = Ranking::clean);

} // namespace wonderland
