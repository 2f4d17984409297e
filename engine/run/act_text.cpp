#include "engine/run/act_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>

namespace wonderland {

std::string write_act(const Act& act, Instant start) {
    return fmt::format("{} {}{}{}", format_time(act.at - start),
                       act_names[static_cast<std::size_t>(act.kind)], act.move.empty() ? "" : " ",
                       printable(act.move));
}

std::optional<Act> parse_act(std::string_view line, Instant start) {
    const auto words = split(line, " ");
    if (words.size() < 2) {
        return std::nullopt;
    }
    const auto time = parse_time(words[0]);
    const auto* name = std::ranges::find(act_names, words[1]);
    if (!time || name == act_names.end()) {
        return std::nullopt;
    }
    return Act{static_cast<Act::Kind>(name - act_names.begin()), start + *time,
               words.size() > 2 ? Move(words[2].begin(), line.end()) : Move{}};
}

} // namespace wonderland
