#include "engine/format/diagnostics.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wonderland {
namespace {

/// The line with a caret under the column. Of a long line, only the part around the column.
std::string excerpt(std::string_view line, Position at) {
    constexpr int context = 60;
    const auto take = [&](int count) {
        const char* start = line.data();
        for (; count > 0 && !line.empty(); --count) {
            take_code_point(line);
        }
        return printable({start, line.data()});
    };
    const int skipped = std::max(at.column - 1 - context, 0);
    take(skipped);
    const std::string before = (skipped > 0 ? "…" : "") + take(at.column - 1 - skipped);
    const std::string after = take(context);
    return fmt::format("{:>5} | {}{}{}\n{:>5} | {:>{}}\n", at.line, before, after,
                       line.empty() ? "" : "…", "", "^", display_width(before) + 1);
}

} // namespace

void Diagnostics::add(Diagnostic diagnostic) {
    int& count = diagnostic.severity == Severity::error ? errors_ : warnings_;
    if (++count <= most_kept) {
        const auto place = std::ranges::upper_bound(list_, diagnostic.at, {}, &Diagnostic::at);
        list_.insert(place, std::move(diagnostic));
    }
}

const Diagnostic& Diagnostics::first_error() const {
    return *std::ranges::find(list_, Severity::error, &Diagnostic::severity);
}

std::string render(const Diagnostics& diagnostics, std::string_view file_name,
                   std::string_view source) {
    if (diagnostics.list().empty()) {
        return {};
    }
    const auto lines = split_lines(source);
    const std::string name = printable(file_name);
    std::string text;
    for (const auto& [severity, at, message] : diagnostics.list()) {
        text += fmt::format("{}:{}:{}: {}: {}\n", name, at.line, at.column,
                            severity == Severity::error ? "error" : "warning", printable(message));
        if (at.line >= 1 && at.line <= count_of(lines)) {
            text += excerpt(lines[at.line - 1], at);
        }
    }
    const int unlisted =
        diagnostics.error_count() + diagnostics.warning_count() - count_of(diagnostics.list());
    if (unlisted > 0) {
        text += fmt::format("{}: and {}\n", name, plural(unlisted, "more problem"));
    }
    return text;
}

std::string quote(std::string_view text) {
    constexpr int longest = 40;
    constexpr std::size_t enough_bytes = 400;
    return fmt::format("'{}'", shortened(printable(text.substr(0, enough_bytes)), longest));
}

} // namespace wonderland
