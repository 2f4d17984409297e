#pragma once

#include "engine/base/range.hpp"
#include "engine/format/diagnostics.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A piece of one line, which remembers where it stood.
struct Snippet {
    std::string text;
    Position at;

    /// Where `part`, a view into `text`, begins.
    [[nodiscard]] Position position_of(std::string_view part) const;
    [[nodiscard]] Snippet slice(std::string_view part) const {
        return {std::string(part), position_of(part)};
    }
};

/// A `key:` with what follows it, on its own line and on those below.
struct Entry {
    std::string key; ///< In lower case.
    Position at;
    std::vector<Snippet> lines; ///< Trimmed, and without blank lines or comments.
};

/// A level's text, split into entries but not yet understood.
///
/// The whole grammar: a line is blank, a comment (`#` first), a key (a word and a colon) with an
/// optional value, or one more line of the key above it.
struct Document {
    std::vector<Entry> entries;

    [[nodiscard]] const Entry* find(std::string_view key) const;
};

[[nodiscard]] Document parse_document(std::string_view text, Diagnostics& diagnostics);
/// The same, for a caller that has no use for the text's problems.
[[nodiscard]] Document parse_document(std::string_view text);

/// Builds the text that `parse_document` reads. Write the one-line settings before the blocks.
class Writer {
public:
    void comment(std::string_view text);
    void setting(std::string_view key, std::string_view value);
    void setting(std::string_view key, Range range);
    void block(std::string_view key, std::span<const std::string> lines);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace wonderland
