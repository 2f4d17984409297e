#include "gallery/exhibits.hpp"

namespace wonderland::test {

/// A sheet for each way of hiding answers.
std::vector<Exhibit> sums_exhibits() {
    return {
        {"sums-numbers", [](Park& park) { park.play("sums: times 6..9; fractions; decimals"); }},
        {"sums-facts", [](Park& park) { park.play("sums: missing times 2..12"); }},
        {"sums-digits", [](Park& park) { park.play("sums: money 1,00..9,00 €\nhide: digits"); }},
    };
}

} // namespace wonderland::test
