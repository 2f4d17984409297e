#pragma once

#include "engine/format/document.hpp"
#include "engine/level/level.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A level's text as it is edited, with its history and what `check` would say of it.
/// The text is the only truth: every control in the workshop reads it and rewrites it.
class EditedLevel {
public:
    explicit EditedLevel(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Goes up with every change, so that others can tell when to read the text again.
    [[nodiscard]] int revision() const { return revision_; }

    /// Changes in a row with the same non-empty `gesture`, such as the keys of one title, are
    /// undone together.
    void change(std::string text, std::string_view gesture = {});
    void set(std::string_view key, std::string_view value);
    /// The first line under a key, or nothing. It lasts until the next change.
    [[nodiscard]] std::string_view value(std::string_view key) const;
    /// Ends the current gesture.
    void pause() { gesture_.clear(); }

    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
    /// Absent while there are errors.
    [[nodiscard]] const std::optional<Level>& level() const { return level_; }
    /// The game that it was last known to be for, or null.
    [[nodiscard]] const Game* game() const { return game_; }

private:
    bool travel(std::vector<std::string>& from, std::vector<std::string>& to);
    void read();

    std::string text_;
    int revision_ = 0;
    std::vector<std::string> past_;
    std::vector<std::string> future_;
    std::string gesture_;

    Document document_;
    Diagnostics diagnostics_;
    std::optional<Level> level_;
    const Game* game_ = nullptr;
};

} // namespace wonderland
