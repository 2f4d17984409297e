#pragma once

#include "engine/base/text.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/run/playthrough.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What replays, challenges and results have in common: a key and a value on each line, in a fixed
/// order, with levels behind a margin and acts that are verified by playing them.
namespace wonderland::keyed_lines {

inline constexpr std::string_view last_line = "end";

[[nodiscard]] std::string line(std::string_view key, std::string_view value);
/// As it will read back from a line.
[[nodiscard]] std::string one_line(std::string_view text);
/// A level's text, with the margin before each line.
[[nodiscard]] std::string behind_margin(std::string_view text);
/// Whether the text holds about as much as the level that it gives. Otherwise a few short lines
/// could each ask for the time and memory of the largest board.
[[nodiscard]] bool is_in_proportion(const Level& level, std::string_view text);

/// The first thing wrong with a text, after which nothing in it can be trusted. It only carries the
/// reader out to `read_guarded`.
struct Fault {
    Position at;
    std::string message;
};

template <class... Args>
[[noreturn]] void refuse(Position at, fmt::format_string<Args...> format, Args&&... args) {
    throw Fault{at, fmt::format(format, std::forward<Args>(args)...)};
}

/// The lines that aren't blank, to be taken in order.
class Lines {
public:
    explicit Lines(std::string_view text);

    [[nodiscard]] bool is_done() const { return next_ >= count_of(lines_); }
    [[nodiscard]] Position here() const { return {next_ + 1, 1}; }
    [[nodiscard]] bool is_at(std::string_view key) const;
    /// The lines from here up to the first with this key, or to the end, with no blank ones.
    [[nodiscard]] std::string text_before(std::string_view key) const;
    void skip_to(std::string_view key);

    Snippet take_line();
    /// The value of the next line, which must have this key.
    Snippet take(std::string_view key);
    /// The line `wonderland-NOUN VERSION`. It also refuses a text that is cut off.
    void take_version(std::string_view noun, int newest);
    void take_end();

private:
    void skip_blanks();

    std::vector<std::string_view> lines_;
    int next_ = 0;
};

/// What `read` makes of the lines, or nothing after reporting its `Fault`.
template <class Read>
auto read_guarded(std::string_view text, Diagnostics& diagnostics, Read read)
    -> std::optional<std::invoke_result_t<Read, Lines&>> {
    if (!check_extent(text, limits::replay_lines, diagnostics)) {
        return std::nullopt;
    }
    try {
        Lines lines(text);
        return read(lines);
    } catch (const Fault& fault) {
        diagnostics.error(fault.at, "{}", fault.message);
        return std::nullopt;
    }
}

int read_number(const Snippet& value);

template <class Enum>
Enum read_choice(const Snippet& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, value.text);
    if (found == names.end()) {
        refuse(value.at, "{} is not one of {}", quote(value.text), list_choices(names));
    }
    return static_cast<Enum>(found - names.begin());
}

/// The line `KEY NUMBER`, which must have this number.
void take_numbered(Lines& lines, std::string_view key, int number);

struct MarginLevel {
    Level level;
    std::string text;
};

/// The level behind the margin, which must be playable under the claimed version of its rules.
[[nodiscard]] MarginLevel take_level(Lines& lines, const Snippet& rules, std::string_view noun);

/// Performs an act, and gives the instant at which it counted.
using Perform = std::function<Result<Instant>(const Act&)>;
/// Reads the next act and performs it. It must be legal, count at the instant that it claims, and
/// come no earlier than `latest`, which it moves on.
void take_act(Lines& lines, Instant& latest, const Perform& perform);

} // namespace wonderland::keyed_lines
