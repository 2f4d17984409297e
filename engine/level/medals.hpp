#pragma once

#include "engine/base/time.hpp"

#include <string_view>

namespace wonderland {

/// From worst to best.
enum class Medal { none, bronze, silver, gold };

[[nodiscard]] std::string_view name_of(Medal medal);

/// The times to equal or beat.
struct Medals {
    Millis gold{0};
    Millis silver{0};
    Millis bronze{0};

    /// Gold at par, silver at one and a half times that and bronze at two and a half, each
    /// rounded up to a time that is easy to remember.
    static Medals from_par(Millis par);

    [[nodiscard]] Medal award(Millis time) const;
    [[nodiscard]] Millis time_for(Medal medal) const;

    friend bool operator==(const Medals&, const Medals&) = default;
};

} // namespace wonderland
