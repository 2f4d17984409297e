#pragma once

#include "engine/games/fill/rules.hpp"

#include <array>
#include <optional>
#include <vector>

/// The reasoning that rows and columns allow.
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

/// A square, and the options that are left for its blanks.
class LatinCube {
public:
    explicit LatinCube(const FillBoard& board);

    [[nodiscard]] const FillBoard& board() const { return board_; }
    [[nodiscard]] FillSet options(Cell cell) const {
        return places_[0][cell.row + 1][cell.col + 1];
    }
    [[nodiscard]] bool allows(FillNote note) const { return options(note.cell).has(note.value); }

    /// A pattern of so many lines that makes an entry or rules something out.
    [[nodiscard]] std::optional<LatinPattern> find(LatinView::Kind kind, int size) const;
    /// The options that a pattern rules out.
    [[nodiscard]] std::vector<FillNote> ruled_out_by(const LatinPattern& pattern) const;
    void apply(const LatinPattern& pattern);
    /// It must be an option.
    void strike(FillNote note) { toggle(note); }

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

} // namespace wonderland
