#include "engine/run/act_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// In the order of `Act::Kind`.
constexpr std::array<std::string_view, 10> act_names{"move", "hint",  "pause", "resume", "undo",
                                                     "redo", "lapse", "nudge", "check",  "read"};

tl::unexpected<Diagnostic> fault(const Snippet& word, std::string message) {
    return tl::unexpected(Diagnostic{Severity::error, word.at, std::move(message)});
}

} // namespace

std::string_view name_of(Act::Kind kind) {
    return act_names[static_cast<std::size_t>(kind)];
}

std::string write_act(const Act& act, Instant start) {
    return fmt::format("{} {}{}{}", format_time(act.at - start), name_of(act.kind),
                       act.move.empty() ? "" : " ", printable(act.move));
}

tl::expected<Act, Diagnostic> read_act(const Snippet& line, Instant start) {
    const auto [stamp, rest] = cut_word(line);
    const auto [name, move] = cut_word(rest);
    const auto time = parse_time(stamp.text);
    if (!time || format_time(*time) != stamp.text) {
        return fault(stamp,
                     fmt::format("{} is not a time in the form M:SS.mmm", quote(stamp.text)));
    }
    const auto found = std::ranges::find(act_names, name.text);
    if (found == act_names.end()) {
        return fault(name,
                     fmt::format("{} is not one of {}", quote(name.text), list_choices(act_names)));
    }
    const auto kind = static_cast<Act::Kind>(found - act_names.begin());
    if (kind != Act::Kind::move && !move.text.empty()) {
        return fault(move, fmt::format("nothing belongs after '{}'", name.text));
    }
    return Act{kind, start + *time, move.text};
}

std::pair<Snippet, Snippet> cut_word(const Snippet& line) {
    const std::string_view text = line.text;
    const std::string_view word = text.substr(0, text.find(' '));
    return {line.slice(word), line.slice(text.substr(std::min(word.size() + 1, text.size())))};
}

} // namespace wonderland
