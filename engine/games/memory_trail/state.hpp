#pragma once

#include "engine/games/memory_trail/journey.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// Answers the current question: `answer TEXT`.
[[nodiscard]] Move answer_move(std::string_view typed);
/// At the player's own pace, is done looking at what shows: `ready`.
[[nodiscard]] Move ready_move();
/// Leaves the working for the next trail: `next`.
[[nodiscard]] Move next_move();
/// Sets the pace of the trails that have yet to show a stone: `pace NAME`.
[[nodiscard]] Move pace_move(TrailPace pace);

/// The rules of Memory Trail. Each trail is shown, then asked about, then reviewed. A wrong answer
/// ends its trail at once and costs a life.
///
/// No pace that the player sets can help a record. The time that a faster one saves is a penalty,
/// a slower one costs its own time, and in an endless level it stops the score.
class TrailState final : public GameState {
public:
    enum class Phase { showing, asking, reviewing };
    using Face = Showing::Face;

    struct Answer {
        std::string typed;
        bool right = false;
        Working working;
    };

    TrailState(const TrailPuzzle& puzzle, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override;
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] std::optional<int> score() const override { return longest_; }
    [[nodiscard]] std::vector<std::string_view> feats() const override;
    [[nodiscard]] bool is_explaining() const override {
        return status() == Status::playing && is_trail_over();
    }
    void look_away(Millis at) override { showing_.look_away(at); }
    /// A cue costs only time, which an endless level doesn't count.
    [[nodiscard]] bool offers_hints() const override { return puzzle_.is_timed(); }
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;

    [[nodiscard]] const TrailPuzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const std::optional<Journey>& journey() const { return journey_; }
    /// What this trail was dealt from: the puzzle, or what the journey planned.
    [[nodiscard]] const TrailPuzzle& recipe() const {
        return journey_ ? journey_->recipe() : puzzle_;
    }
    [[nodiscard]] Phase phase(Millis at) const;
    [[nodiscard]] const Trail& trail() const { return trail_; }
    [[nodiscard]] const std::vector<StoneSwap>& swaps() const { return swaps_; }
    /// The trail as it lies after its swaps.
    [[nodiscard]] const Trail& lying() const { return lying_; }
    [[nodiscard]] const Showing& showing() const { return showing_; }
    [[nodiscard]] Face face(int index, Millis at) const;

    [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
    /// The one to answer next. Null once the trail is over.
    [[nodiscard]] const Question* question() const;
    /// The answers so far to this trail's questions.
    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    /// Whether the answer at `index` is the last to its kind of question.
    [[nodiscard]] bool concludes(int index) const;
    /// Whether a hint has given away the answer to the next question.
    [[nodiscard]] bool is_answer_shown() const { return is_answer_shown_; }
    [[nodiscard]] int rounds_won() const { return rounds_won_; }
    [[nodiscard]] int lives() const { return lives_; }

    [[nodiscard]] TrailPace pace() const { return pace_; }
    /// Whether a slow pace has stopped the score of an endless level.
    [[nodiscard]] bool is_score_stopped() const { return is_score_stopped_; }

private:
    [[nodiscard]] Size next_shape();
    void begin_trail(Millis at);
    void begin_showing(Millis at);
    Result<Outcome> set_pace(std::string_view name, Millis at);
    Result<Outcome> answer(std::string_view typed);
    /// How much sooner the questions came than at the level's own pace. Negative if later.
    [[nodiscard]] Millis time_saved() const;
    void end_trail(bool right);
    [[nodiscard]] bool is_trail_over() const;

    const TrailPuzzle& puzzle_;
    Random random_;
    std::optional<Journey> journey_;
    int trails_begun_ = 0;
    int rounds_won_ = 0;
    int lives_;
    int longest_ = 0;
    TrailPace pace_ = trail_paces.front();
    bool is_score_stopped_ = false;

    Trail trail_;
    std::vector<StoneSwap> swaps_;
    Trail lying_;
    Showing showing_;
    std::vector<Question> questions_;
    std::vector<Answer> answers_;
    bool is_answer_shown_ = false;
};

} // namespace wonderland
