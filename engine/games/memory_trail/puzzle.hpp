#pragma once

#include "engine/base/random.hpp"
#include "engine/games/game.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/games/memory_trail/showing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// A level of Memory Trail. All of its trails and questions are of one kind, unless it is a
/// journey, which makes a puzzle like this for each trail.
class TrailPuzzle final : public Puzzle {
public:
    static constexpr Range rounds_allowed{1, 99};
    static constexpr Range numbers_allowed{-9999, 9999};
    /// The rows, and the columns, of a grid or of a walk's field.
    static constexpr Range sides_allowed{2, 6};
    /// As many as the keypad can hold.
    static constexpr int most_letters = 36;
    /// The empty trail is shown this long before its first number.
    static constexpr Millis lead_in{900};
    /// In a journey there is also each trail's task to read.
    static constexpr Millis journey_lead_in{2500};

    /// A field with stones to spare for a walk of this length.
    [[nodiscard]] static Size field_for(std::int64_t length);

    /// A mixed trail needs room for a run, and for a stone of the other sort.
    [[nodiscard]] static constexpr Range lengths_allowed(TrailKind kind) {
        return {kind == TrailKind::mixed ? 3 : 1, 40};
    }

    /// The trails that come first. After them, trails are dealt from the next four.
    std::vector<Trail> trails;
    Range length; ///< Of any but a grid.
    Size size;    ///< Of a grid, or of a walk's field.
    Range numbers;
    std::u32string letters; ///< Of a mixed trail: capitals, sorted.

    /// From one stone to the next. With none, the player sets the pace.
    std::optional<Millis> pace;
    Millis hold{0}; ///< From the end of the last stone's turn until all vanish.
    /// Each stone vanishes as the next appears.
    bool one_at_a_time = false;
    /// How many pairs of stones change places once all are hidden.
    int swaps = 0;

    std::vector<QuestionKind> questions;
    /// The values that `count` asks about, and that `column` picks from. If there are none, each
    /// trail gets its own, of which `count` has `ask`.
    std::vector<std::int64_t> ask_about;
    int ask = 0;
    int back = 0; ///< How far `n-back` looks.
    /// Only one of the questions is asked, and nobody is told which until the trail has vanished.
    bool is_surprise = false;

    /// The trails to get right. With none, the level is endless.
    std::optional<int> rounds;
    int lives = 0;
    /// It is endless, and a `Journey` chooses each trail. `length` is then the first span.
    bool is_journey = false;

    void write(Writer& writer) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] std::shared_ptr<const Puzzle> reseeded(std::string_view seed) const override;
    /// The same puzzle at the player's own pace. A seed gives it the same trails.
    [[nodiscard]] std::shared_ptr<const Puzzle> relaxed() const override;
    [[nodiscard]] Goal goal() const override { return rounds ? Goal::time : Goal::score; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;

    [[nodiscard]] TrailKind kind() const { return trail_kind_for(questions.front()); }
    [[nodiscard]] bool asks(QuestionKind question) const;
    [[nodiscard]] bool asks_only(QuestionKind question) const {
        return questions.size() == 1 && asks(question);
    }
    /// Those of `lengths_allowed` that fit its field, or leave a stone to look back from.
    [[nodiscard]] Range lengths_possible() const;
    /// Every letter that a written or dealt trail can hold, sorted.
    [[nodiscard]] std::u32string alphabet() const;

    /// The shape of a trail to deal, where the level is not endless.
    [[nodiscard]] Size any_shape(Random& random) const;
    /// An endless level starts with the first. The next is a step larger than the `last` after a
    /// success and a step smaller after a miss, down to one below the start.
    [[nodiscard]] Size first_shape() const;
    [[nodiscard]] Size shape_after(const Trail& last, bool right) const;

    /// A trail that makes the questions worth asking: it has a repeat if one turns on repeats,
    /// runs to fold, or columns that differ.
    [[nodiscard]] Trail deal(Size shape, Random& random) const;

    /// The same trail always gets the same questions.
    [[nodiscard]] std::vector<Question> questions_for(const Trail& trail) const;
    /// And the same swaps, each of which moves something worth following.
    [[nodiscard]] std::vector<StoneSwap> swaps_for(const Trail& trail) const;

    /// How a trail of `count` stones is shown, with its times stretched to `percent`.
    [[nodiscard]] ShowingPlan showing_of(int count, int percent = 100) const;
    /// From the start of such a trail to its first question. There must be a pace.
    [[nodiscard]] Millis showing_time(int count) const { return showing_of(count).length(); }
};

/// Reads a level's settings, and deals the trails that its seed fixes.
[[nodiscard]] std::shared_ptr<const Puzzle> read_trail_puzzle(Settings& settings);

/// Gives a puzzle the smallest usual length, or grid, at which it is rated as wanted. It stays as
/// it is if it is so rated already, or if none would do.
void fit_to_difficulty(TrailPuzzle& puzzle, Difficulty wanted);

} // namespace wonderland
