#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wonderland {

/// A place in a text, counted from 1. Columns count code points.
struct Position {
    int line = 1;
    int column = 1;

    friend auto operator<=>(Position, Position) = default;
};

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    Position at;
    std::string message; ///< What is wrong, and what to do.
};

/// Collects all of a file's problems, so that its author can fix them in one go.
class Diagnostics {
public:
    template <class... Args>
    void error(Position at, fmt::format_string<Args...> format, Args&&... args) {
        add({Severity::error, at, fmt::format(format, std::forward<Args>(args)...)});
    }

    template <class... Args>
    void warn(Position at, fmt::format_string<Args...> format, Args&&... args) {
        add({Severity::warning, at, fmt::format(format, std::forward<Args>(args)...)});
    }

    void add(Diagnostic diagnostic);

    [[nodiscard]] int error_count() const { return errors_; }
    [[nodiscard]] int warning_count() const { return warnings_; }
    [[nodiscard]] bool has_errors() const { return errors_ > 0; }

    /// In the order of the text. Only the first `most_kept` of each severity are here.
    [[nodiscard]] const std::vector<Diagnostic>& list() const { return list_; }
    /// There must be one.
    [[nodiscard]] const Diagnostic& first_error() const;

    static constexpr int most_kept = 100;

private:
    std::vector<Diagnostic> list_;
    int errors_ = 0;
    int warnings_ = 0;
};

/// As a compiler would print them: `file:line:column: error: message`, the line and a caret.
[[nodiscard]] std::string render(const Diagnostics& diagnostics, std::string_view file_name,
                                 std::string_view source);

/// A user's text in quotes for a message, made printable and cut if it is long.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace wonderland
