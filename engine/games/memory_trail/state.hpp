#pragma once

#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/memory_trail/question.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// Answers the current question: `answer TEXT`.
[[nodiscard]] Move answer_move(std::string_view typed);
/// At the player's own pace, is done looking at what shows: `ready`.
[[nodiscard]] Move ready_move();
/// Leaves the working for the next trail: `next`.
[[nodiscard]] Move next_move();

/// The rules of Memory Trail. Each trail is shown, then asked about, then reviewed. A wrong answer
/// ends its trail at once and costs a life.
class TrailState final : public GameState {
public:
    enum class Phase { showing, asking, reviewing };
    /// What the player can see of one number.
    enum class Face { not_yet, showing, vanished };

    struct Answer {
        std::string typed;
        bool right = false;
        Working working;
    };

    TrailState(const TrailPuzzle& puzzle, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override { return lives_ == 0 ? "Out of lives" : ""; }
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] std::optional<int> score() const override { return longest_; }
    void look_away(Millis at) override;

    [[nodiscard]] const TrailPuzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] Phase phase(Millis at) const;
    [[nodiscard]] const Trail& trail() const { return trail_; }
    [[nodiscard]] Face face(int index, Millis at) const;
    /// When the number at `index` appears.
    [[nodiscard]] Millis turn_of(int index) const;
    /// When the last of them vanishes. At the player's own pace, when they were last ready.
    [[nodiscard]] Millis questions_open() const;
    /// At the player's own pace, how many `ready` moves are left before the questions.
    [[nodiscard]] int looks_left() const;

    [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
    /// The answers so far to this trail's questions.
    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    [[nodiscard]] int rounds_won() const { return rounds_won_; }
    [[nodiscard]] int lives() const { return lives_; }

private:
    [[nodiscard]] Size next_shape();
    void begin_trail(Millis at);
    Result<Outcome> answer(std::string_view typed);
    [[nodiscard]] bool is_trail_over() const;

    const TrailPuzzle& puzzle_;
    Random random_;
    int trails_begun_ = 0;
    int rounds_won_ = 0;
    int lives_;
    int longest_ = 0;

    Trail trail_;
    Millis began_{0};
    /// The `ready` moves made on this trail, and when the latest look began.
    int looks_ = 0;
    Millis looked_at_{0};
    /// The numbers whose turn ended before a pause, which don't come back after it.
    int withheld_ = 0;
    std::vector<Question> questions_;
    std::vector<Answer> answers_;
};

} // namespace wonderland
