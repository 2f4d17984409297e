#include "engine/games/category_clash/move.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// In the order of `ClashMove::Verb`.
constexpr std::array<std::string_view, 9> verbs{"next", "back",  "join",  "leave", "strike",
                                                "name", "write", "allow", "start"};

} // namespace

std::optional<ClashMove> ClashMove::parse(std::string_view move) {
    const auto opening = move.find('"');
    const auto head = split(move.substr(0, opening), " ");
    const auto verb = head.empty() ? verbs.end() : std::ranges::find(verbs, head.front());
    if (verb == verbs.end()) {
        return std::nullopt;
    }
    ClashMove parsed{static_cast<Verb>(verb - verbs.begin())};
    if (head.size() > 1 && is_digit(head[1].front())) {
        parsed.index = head[1].front() - '0';
    }
    if (opening != std::string_view::npos) {
        parsed.words = printable(move.substr(opening + 1, move.size() - opening - 2));
    }
    // Whatever the above passed over or mended makes the two differ.
    return parsed.text() == move ? std::optional(parsed) : std::nullopt;
}

Move ClashMove::text() const {
    const std::string_view word = verbs[static_cast<std::size_t>(verb)];
    if (verb == Verb::name || verb == Verb::write) {
        return fmt::format("{} {} \"{}\"", word, index, words);
    }
    if (verb == Verb::start) {
        return fmt::format("{} \"{}\"", word, words);
    }
    return verb == Verb::strike || verb == Verb::allow ? fmt::format("{} {}", word, index)
                                                       : Move(word);
}

} // namespace wonderland
