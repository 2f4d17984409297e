#pragma once

#include "files/catalog.hpp"
#include "scenes/levels/scorecard.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wonderland {

struct Suggestion {
    std::string_view reason; ///< "Next up".
    Listing listing;
    bool is_under_way = false;
};

/// What to play next. In order of choice: a level that was left half done; an attraction not yet
/// tried, after a long spell at one; the next level not cleared; the one nearest a better medal.
/// `bookmarks` are content ids, the latest first.
[[nodiscard]] std::optional<Suggestion> suggest(const Catalog& catalog, const Progress& progress,
                                                const Scorecard& card,
                                                std::span<const std::string> bookmarks);

} // namespace wonderland
