#pragma once

#include "engine/games/fill/rules.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

/// The reasoning of Latin Square.
///
/// The options of a square make a cube, whose axes are row, column and number, and the answer has
/// one point on every line through it. So there is only one pattern: within a slice of the cube,
/// if k lines have their options in just k places, no other line can have those places. Singles,
/// pairs, triples, X-wings and swordfish are that pattern seen from different sides.

namespace wonderland {

inline constexpr int latin_largest_side = 9;

/// A way to slice the cube. Slices, lines and places all count from 1.
struct LatinView {
    enum class Kind {
        naked,  ///< A slice is a row, its lines are cells, and their places are numbers.
        hidden, ///< A slice is a row, its lines are numbers, and their places are cells.
        fish,   ///< A slice is a number, its lines are rows, and their places are cells.
    };
    Kind kind = Kind::naked;
    bool is_turned = false; ///< Read "column" for "row".

    [[nodiscard]] FillNote note_at(int slice, int line, int place) const;
};

/// In one slice, `lines` have no options outside `places`, of which there are as many.
struct LatinPattern {
    LatinView view;
    int slice = 0;
    FillSet lines;
    FillSet places;

    [[nodiscard]] std::vector<FillNote> notes(FillSet of_lines, FillSet in_places) const;
    /// The entry that a pattern of one line makes.
    [[nodiscard]] FillNote entry() const {
        return view.note_at(slice, lines.first(), places.first());
    }
};

/// A pattern of one kind and size, as players know it.
struct LatinTechnique {
    std::string_view name;
    LatinView::Kind kind;
    int size;
    Difficulty difficulty;
    /// The time that par allows to spot one, for each row of the square.
    Millis time_per_row;
};

/// From the plainest up.
inline constexpr std::array<LatinTechnique, 8> latin_techniques{{
    {"naked-single", LatinView::Kind::naked, 1, Difficulty::easy, Millis{550}},
    {"hidden-single", LatinView::Kind::hidden, 1, Difficulty::medium, Millis{1200}},
    {"naked-pair", LatinView::Kind::naked, 2, Difficulty::hard, Millis{4000}},
    {"hidden-pair", LatinView::Kind::hidden, 2, Difficulty::hard, Millis{5000}},
    {"x-wing", LatinView::Kind::fish, 2, Difficulty::wacky, Millis{7000}},
    {"naked-triple", LatinView::Kind::naked, 3, Difficulty::wacky, Millis{7000}},
    {"hidden-triple", LatinView::Kind::hidden, 3, Difficulty::wacky, Millis{9000}},
    {"swordfish", LatinView::Kind::fish, 3, Difficulty::wacky, Millis{12'000}},
}};

struct LatinFinding {
    const LatinTechnique* technique = nullptr;
    LatinPattern pattern;
};

/// A square, and the options that are left for its blanks.
class LatinCube {
public:
    explicit LatinCube(const FillBoard& board);

    [[nodiscard]] const FillBoard& board() const { return board_; }
    [[nodiscard]] FillSet options(Cell cell) const {
        return places_[0][cell.row + 1][cell.col + 1];
    }
    [[nodiscard]] bool allows(FillNote note) const { return options(note.cell).has(note.value); }

    /// The plainest pattern that makes an entry or rules something out.
    [[nodiscard]] std::optional<LatinFinding> find(Difficulty hardest) const;
    /// The options that a pattern rules out.
    [[nodiscard]] std::vector<FillNote> ruled_out_by(const LatinPattern& pattern) const;
    void apply(const LatinPattern& pattern);

private:
    using Slice = std::array<FillSet, latin_largest_side + 1>;

    [[nodiscard]] const Slice& slice_of(LatinView view, int slice) const;
    [[nodiscard]] std::optional<LatinPattern> grow(const LatinPattern& pattern, FillSet spare,
                                                   int size) const;
    [[nodiscard]] std::optional<LatinPattern> find_in(LatinView view, int size) const;
    void toggle(FillNote note);

    FillBoard board_;
    /// The same options from all six views: by view, slice and line.
    std::array<std::array<Slice, latin_largest_side + 1>, 6> places_{};
};

[[nodiscard]] FillSurvey latin_survey(const FillBoard& givens);

/// The next entry, after just those eliminations that it rests on.
[[nodiscard]] FillLesson latin_lesson(const FillBoard& board, Cell near);

} // namespace wonderland
