#pragma once

#include "engine/daily/results.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// What the Daily's page says of one puzzle.
struct PuzzleCard {
    const Game* game = nullptr;
    std::string picture;
    std::string kind;   ///< "Cages, medium".
    std::string figure; ///< Its time, or what choosing it does.
    std::string standing;
    bool is_solved = false;
    bool makes_par = false;
    bool is_next = false;

    /// It has no `par` until it is dealt.
    [[nodiscard]] static PuzzleCard of(const DailyPuzzle& puzzle, std::optional<Millis> par,
                                       const std::optional<DailyClear>& clear, bool is_begun);

    void draw(Canvas& canvas, Rect box, bool focused) const;
};

} // namespace wonderland
