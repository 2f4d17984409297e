#include "fuzz/promises.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/import.hpp"

#include <algorithm>

namespace wonderland::fuzz {

bool orders_much(std::string_view text) {
    constexpr int most = 30;
    Diagnostics ignored;
    const Document document = parse_document(text, ignored);
    Settings settings(document, ignored);
    const Size size = settings.size("size").value_or(Size{});
    const Range any{0, 1'000'000};
    return std::max(size.rows, size.cols) > most ||
           settings.integer("targets", any).value_or(0) > most ||
           settings.range("length", any).value_or(Range{}).high > most;
}

void expect_plain(std::string_view output) {
    for (const std::string_view line : split(output, "\n")) {
        expect(printable(line) == line, "output is plain text", printable(line));
    }
}

void expect_explained(bool is_read, const Diagnostics& diagnostics, std::string_view text) {
    const std::string report = render(diagnostics, "input", text);
    expect(is_read != diagnostics.has_errors(), "a refusal is an error, and no other", report);
    expect_plain(report);
    const auto lines = split_lines(text);
    for (const auto& [severity, at, message] : diagnostics.list()) {
        // What is missing at the end has its place just past the end.
        expect(Range{1, count_of(lines) + 1}.contains(at.line), "the line exists", report);
        const int length = at.line <= count_of(lines) ? count_code_points(lines[at.line - 1]) : 0;
        expect(Range{1, length + 1}.contains(at.column), "the column exists", report);
        expect(!message.empty(), "a problem has a message", report);
    }
}

void expect_round_trip(const Level& level) {
    const std::string written = write_level(level);
    Diagnostics diagnostics;
    const auto again = read_level(written, diagnostics);
    expect(again.has_value(), "a written level can be read",
           written + render(diagnostics, "written", written));
    expect(content_id(*again) == content_id(level), "a written level is the same level",
           written + "\nbecame\n\n" + write_level(*again));

    // The importer may drop quotes from a target, and take an absent phrase for several targets.
    if (read_level(written, diagnostics, Strictness::playable)) {
        const auto imported = read_any_level(written, diagnostics);
        expect(imported && imported->puzzle->summary() == level.puzzle->summary(),
               "the importer keeps a playable level's board and targets",
               written + render(diagnostics, "written", written));
    }
}

} // namespace wonderland::fuzz
