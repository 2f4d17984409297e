#pragma once

#include "app/park.hpp"
#include "engine/grid/grid.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace wonderland::test {

/// A player who has a keyboard, and knows nothing of the screen but what is announced.
class Listener {
public:
    /// The park must be open.
    explicit Listener(Park& park);

    // Each of these gives what was said in answer.
    std::string hear();
    std::string press(const std::string& key);
    std::string type(const std::string& text);
    /// Lets frames pass until these words are said, or throws.
    std::string wait_for(std::string_view words);
    /// Presses the key until these words are said, or throws. It gives only the last answer.
    std::string seek(std::string_view words, const std::string& key = "Tab");

    /// Has the board read, and gives each cell's words.
    Grid<std::string> read_board();
    /// Moves the cursor by the arrows, from wherever it was last heard to be.
    std::string go_to(Cell cell);

    [[nodiscard]] const std::vector<Utterance>& heard() const { return heard_; }

private:
    Park& park_;
    Cell cursor_;
    std::vector<Utterance> heard_;
    std::string transcript_; ///< For the message of a failure.
};

/// The first group of each match of a regular expression.
[[nodiscard]] std::vector<std::string> matches_in(const std::string& text, const char* pattern);

} // namespace wonderland::test
