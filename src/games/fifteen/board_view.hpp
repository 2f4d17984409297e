#pragma once

#include "games/fifteen/picture.hpp"
#include "games/state_view.hpp"
#include "ui/board/board_cursor.hpp"

namespace wonderland {

/// The grid and its cursor, which matches and puzzles share.
class FifteenBoardView : public StateView<FifteenPlay> {
public:
    FifteenBoardView(const FifteenPlay& state, Audience audience);

    std::optional<Move> handle(const Input& input, Millis play_time) override;
    void react(const Act& act, const Result<Outcome>& outcome) override;
    void draw(Canvas& canvas, Moment moment) const override;
    void describe(Description& words, Moment moment) const override;

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return picture_.frame().box_of(cell);
    }
    /// What there is to say of a refused move or a hinted one.
    [[nodiscard]] std::string coaching() const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, "Place"}};
    }

protected:
    /// Puts the cursor in the middle, or else on the first empty cell.
    void reset_cursor();
    /// The line that was won, as a sum. Empty if none was.
    [[nodiscard]] std::string winning_sum() const;

    FifteenPicture picture_{state_};
    bool has_used_cursor_ = false;

private:
    [[nodiscard]] std::optional<Cell> aim() const;
    void draw_bands(Canvas& canvas, Millis since_move) const;
    void draw_cell(Canvas& canvas, Cell cell, Millis since_move, Instant now) const;
    void draw_marks(Canvas& canvas) const;

    BoardCursor cursor_;
    MoveFeedback placement_;
    MoveFeedback refusal_; ///< Of a taken cell, or a miss.
};

} // namespace wonderland
