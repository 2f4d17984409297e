#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// Categories for a level that lists none, picked by the seed from a stock that suits any common
/// letter. `narrow_percent` of them have fewer answers to choose from. A stored format.
[[nodiscard]] std::vector<std::string> stock_clash_categories(std::string_view seed,
                                                              int narrow_percent);

} // namespace wonderland
