#pragma once

#include "engine/grid/grid.hpp"
#include "platform/geometry.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// What a screen shows just now, in words. It starts as what was read from the picture and the
/// form, and a `describe` adds what those can't tell. The `Narrator` says whatever differs from the
/// last one, so nothing here needs to know what has been said.
class Description {
public:
    /// Words that are new when either they or their id are, so that the same thing can happen
    /// twice.
    struct Line {
        std::string words;
        std::int64_t id = 0;

        friend bool operator==(const Line&, const Line&) = default;
    };

    /// Words that were drawn.
    struct Text {
        std::string words;
        Rect box;
        bool is_quiet = false; ///< Said only on request, or when it has the focus.
    };

    struct Board {
        Size size;
        std::optional<Cell> cursor;
        std::function<std::string(Cell)> words_at; ///< Brief, since whole rows are read.
    };

    /// Another title is another screen.
    Line title;
    /// Said on coming to the screen.
    std::vector<std::string> summary;
    /// What has just happened. Each is said when it is new, before the focus.
    std::vector<Line> events;
    Line focus;
    /// The text of the field that has the focus. Only what changes in it is said.
    std::optional<std::string> typed;
    /// What stands on the screen to be noticed. Each is said when it is new, after the focus.
    std::vector<Line> remarks;
    std::string host; ///< What her bubble says, which counts as a remark.
    /// Said on coming to the screen, and when an input has brought them up.
    std::vector<Text> texts;
    /// Read on request.
    Board board;
    /// The key hints: "Esc: Pause".
    std::vector<Line> keys;

    /// Gives the board, and puts the focus on its cursor: "Row 2, column 5: 7" and then `more`.
    void show_board(Board shown, std::string_view more = {});

    /// Makes quiet the texts in the box, or with none, all of them.
    void hush(std::optional<Rect> box = std::nullopt);
    /// With commas between them.
    [[nodiscard]] std::string texts_in(Rect box) const;
    void drop_texts(Rect box);
};

/// With a space between characters, so that a voice says each: "0 0 7".
[[nodiscard]] std::string spelled_out(std::string_view text);

/// A few cells one by one, and a block or a crowd of them by its rows and columns.
[[nodiscard]] std::string cells_in_words(std::span<const Cell> cells);

} // namespace wonderland
