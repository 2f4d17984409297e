#pragma once

namespace wonderland {

/// What stands for an attraction in the hub's picture of the park.
enum class Ride {
    big_top,
    wheel,
    helter_skelter,
    coaster,
    rockets,
    swings,
    balloon,
    drop_tower,
    pirate_ship,
    castle,
    carousel,
    dodgems,
};

} // namespace wonderland
