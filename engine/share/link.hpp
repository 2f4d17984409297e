#pragma once

#include "engine/base/result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// What travels in a link. It is all in the fragment, which a browser sends to no server.
struct Shared {
    enum class Kind { levels, board, replay, challenge, result };

    Kind kind = Kind::levels;
    std::string text; ///< As it would be in a file, or a board's share code.

    friend bool operator==(const Shared&, const Shared&) = default;
};

/// With no base, just the `#` and what follows it. Fails if a browser couldn't open one so long.
[[nodiscard]] Result<std::string> write_link(const Shared& shared, std::string_view base = {});

/// Of a whole link, or its fragment. It says so if the link is cut, changed or too large.
[[nodiscard]] Result<Shared> read_link(std::string_view link);

/// Each link's fragment in a text such as a thread of messages, whether or not it can be read.
[[nodiscard]] std::vector<std::string> find_links(std::string_view text);

} // namespace wonderland
