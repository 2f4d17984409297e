#pragma once

#include "engine/daily/results.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// One month of the Daily, laid out in a panel, with weeks from Monday.
class Calendar {
public:
    struct Day {
        std::chrono::sys_days date;
        Rect box;
        DailyResult result;
        bool is_forgiven = false;
        bool is_today = false;
        bool is_open = false; ///< Its page is on show.

        void draw(Canvas& canvas, bool focused) const;
    };

    struct Dates {
        std::chrono::year_month month;
        std::chrono::sys_days today;
        std::chrono::sys_days open;
    };
    void arrange(Rect panel, bool is_upright, const Dates& dates, const DailyHistory& history,
                 const DailyStreak& streak);

    /// Those that can be played.
    [[nodiscard]] std::span<const Day> past() const { return std::span(days_).first(past_); }
    /// Of the button that turns the month by -1 or 1.
    [[nodiscard]] Rect arrow(int by) const;

    /// All but the past days and the arrows, which are a menu's to draw.
    void draw(Canvas& canvas) const;
    static void draw_turn(Canvas& canvas, Rect box, int by, bool can_turn, bool focused);

private:
    Rect panel_;
    Rect title_;
    Rect weekdays_;
    Rect legend_;
    std::string name_;
    std::vector<Day> days_;
    int past_ = 0;
};

} // namespace wonderland
