#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// One of the engine's rules, with JSON in and out.
struct Rule {
    std::string_view name;
    std::string_view parameters; ///< Their names, with a space between.
    /// Gives JSON text, and throws `std::invalid_argument` for input outside the rule's domain.
    std::string (*evaluate)(std::span<const nlohmann::json> arguments);

    [[nodiscard]] std::size_t arity() const { return std::ranges::count(parameters, ' ') + 1; }
};

[[nodiscard]] std::span<const Rule> all_rules();

} // namespace wonderland
