#pragma once

#include "games/memory_trail/stone_places.hpp"

namespace wonderland {

/// A stone for each number, along a winding path or in a grid, so that a repeated number is plainly
/// two. A grid has column numbers, and the line that is asked about is marked. For a `swap`
/// question a copy slides out and turns over: blank when it is asked, and face up in the working.
/// `since_step` is the time since that question, or the working, came up.
void draw_trail_stones(Canvas& canvas, Rect box, const TrailState& state, Millis play_time,
                       Millis since_step);

/// A walk's field, on which the stones that are lit, or have been stepped on, bear their turns.
void draw_walk_field(Canvas& canvas, const StonePlaces& places, const TrailState& state,
                     Millis play_time);

/// An answer, by its place among the state's, and what is said of it.
struct ReviewedAnswer {
    int index = 0;
    std::string words;
};

/// The working of each of these answers, over its words. Runs close up as time passes from the
/// last answer.
void draw_review(Canvas& canvas, Rect box, const TrailState& state,
                 std::span<const ReviewedAnswer> reviewed, Millis since_answer);

/// The lives, these words on how far the level has come, and in a journey a bar for each span.
void draw_trail_status(Canvas& canvas, Rect box, const TrailState& state,
                       std::string_view standing);

/// A tick or a cross in a disc.
void draw_mark(Canvas& canvas, Point center, float size, bool right);

} // namespace wonderland
