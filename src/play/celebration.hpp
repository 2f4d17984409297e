#pragma once

#include "games/game_view.hpp"

#include <array>

namespace wonderland {

/// How much an act's find and finale amount to. Sound and sight both grow with these.
struct Fanfare {
    std::optional<int> find;   ///< From 0 to 7.
    std::optional<int> finale; ///< From 0 to 5.
};

/// From the cells that it spans, the finds before it with no miss, and the share that is done.
[[nodiscard]] int find_size(int cells, int streak, double progress);
/// From the board's difficulty, and its par, which stands for its size in any game.
[[nodiscard]] int finale_size(Rating rating);

/// The confetti, stars and fireworks of one play, in any game. They are thin and brief, so that
/// the board shows through, and nothing waits for them.
class Celebration {
public:
    /// `is_hurried` in a run, where the next board soon follows, so that finales are the smallest.
    explicit Celebration(bool is_hurried = false) : is_hurried_(is_hurried) {}

    void arrange(Rect board) { board_ = board; }
    /// Takes an act that has just been made in the play, and shown to the view.
    Fanfare react(const Act& act, const Result<Outcome>& outcome, const Playthrough& play,
                  const GameView& view);
    void draw(Canvas& canvas, Instant now) const;

private:
    struct Burst {
        std::optional<Instant> at;
        int size = 0;
        Point from;
        Point to;
        bool may_flash = true;

        [[nodiscard]] Millis age(Instant now) const { return at ? now - *at : Millis{0}; }
    };

    int add_find(const Act& act, const Playthrough& play, const GameView& view);
    static void draw_find(Canvas& canvas, const Burst& find, Instant now);
    void draw_combo(Canvas& canvas, Instant now) const;

    bool is_hurried_;
    Rect board_;
    int streak_ = 0;
    std::array<Burst, 3> finds_; ///< The latest first, since a quick player's overlap.
    Burst combo_;
    Burst finale_;
};

} // namespace wonderland
