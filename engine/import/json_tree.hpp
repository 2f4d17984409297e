#pragma once

#include "engine/format/document.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A JSON value that remembers where it stood, which the library's own tree does not.
struct JsonNode {
    enum class Kind { null, scalar, array, object };

    Kind kind = Kind::null;
    Snippet value;   ///< A scalar's text. For the others, only the place.
    std::string key; ///< Its name in the object that holds it.
    std::vector<JsonNode> children;

    /// A null if there is no such member.
    [[nodiscard]] const JsonNode& operator[](std::string_view name) const;
};

[[nodiscard]] bool is_json(std::string_view text);

/// Parses `json`, which is a view into `text`. Gives nothing if it reported an error.
[[nodiscard]] std::optional<JsonNode> parse_json(std::string_view text, std::string_view json,
                                                 Diagnostics& diagnostics);

} // namespace wonderland
