#include "engine/speedrun/attempt.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

struct MarkName {
    std::string_view name;
    bool Marks::* flag;
};

constexpr std::array mark_names{
    MarkName{"paused", &Marks::paused},
    MarkName{"hinted", &Marks::hinted},
    MarkName{"known-seed", &Marks::known_seed},
    MarkName{"practice", &Marks::practice},
};

} // namespace

std::string Marks::text() const {
    std::vector<std::string> names;
    for (const auto& [name, flag] : mark_names) {
        if (this->*flag) {
            names.emplace_back(name);
        }
    }
    return names.empty() ? "none" : join(names, " ");
}

std::optional<Marks> Marks::parse(std::string_view text) {
    auto words = split(text, " ");
    if (std::erase(words, "relaxed") > 0) {
        return words.empty() ? Marks{} : parse(join(words, " "));
    }
    Marks marks;
    for (const auto& [name, flag] : mark_names) {
        marks.*flag = std::ranges::count(words, name) > 0;
    }
    return marks.text() == text ? std::optional(marks) : std::nullopt;
}

Times Attempt::total() const {
    Times sum;
    for (const Segment& cleared : segments) {
        sum = sum + cleared.time;
    }
    return sum;
}

const Segment* Attempt::segment(int level) const {
    const int index = level - first_level;
    return index >= 0 && index < count_of(segments) ? &segments[index] : nullptr;
}

} // namespace wonderland
