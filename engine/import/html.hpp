#pragma once

#include <string>
#include <string_view>

namespace wonderland {

/// What a piece of HTML says, with no tags or entities. A line break in it becomes a space.
[[nodiscard]] std::string text_of_html(std::string_view html);

} // namespace wonderland
