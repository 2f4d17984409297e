#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace wonderland {

/// A value, or a message for a person that says why there is none.
template <class T>
using Result = tl::expected<T, std::string>;

/// The failing side of a `Result`.
template <class... Args>
[[nodiscard]] tl::unexpected<std::string> failure(fmt::format_string<Args...> format,
                                                  Args&&... args) {
    return tl::unexpected<std::string>(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace wonderland
