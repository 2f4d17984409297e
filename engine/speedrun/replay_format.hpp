#pragma once

#include "engine/base/digest.hpp"
#include "engine/run/act_text.hpp"
#include "engine/run/keyed_lines.hpp"
#include "engine/speedrun/category.hpp"

#include <string>
#include <string_view>

/// What the writer and the reader of replays agree on.
namespace wonderland::replay_format {

inline constexpr std::string_view first_key = "wonderland-replay";

[[nodiscard]] inline std::string_view kind_name(const Category& category) {
    return Category::kind_names[static_cast<std::size_t>(category.kind())];
}

/// Ties a category's name to its content, so that neither can be edited alone.
[[nodiscard]] inline std::string hash_of(const Category& category) {
    return digest(fmt::format("{} {} {}", category.id(), kind_name(category), category.title()));
}

/// Names a board as it was played.
[[nodiscard]] inline std::string hash_of(const Leg& leg) {
    return digest(fmt::format("{} {}", content_id(leg.level), leg.seed));
}

} // namespace wonderland::replay_format
