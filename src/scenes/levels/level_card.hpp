#pragma once

#include "engine/player/record.hpp"
#include "files/listing.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// What a card tells of its level that takes work to find out, and so is kept between frames.
struct CardFacts {
    std::string summary;
    Medals medals;

    [[nodiscard]] static CardFacts of(const Listing& listing);
};

struct CardLook {
    Color accent;
    Medal medal = Medal::none;
    bool focused = false;
    bool relaxed = false; ///< It shows no times.
    bool under_way = false;
};

/// A level in its pack's list, with the player's medal and best.
void draw_level_card(Canvas& canvas, Rect box, int number, const Listing& listing,
                     const CardFacts& facts, const Record& record, CardLook look);

/// More about one level: its tip and medal times, or what is wrong with it.
void draw_level_details(Canvas& canvas, Rect box, const Listing& listing, const CardFacts& facts,
                        bool relaxed);

} // namespace wonderland
