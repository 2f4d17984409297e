#pragma once

#include "engine/base/range.hpp"

#include <map>
#include <string>

namespace wonderland {

/// What the settings overlay changes. Each player has their own.
struct Preferences {
    static constexpr Range text_percents{100, 150};
    static constexpr int text_step = 10;

    int text_percent = 100;
    bool fullscreen = false;

    /// Takes the stored values that it knows, and keeps its own for the rest.
    void load(const std::map<std::string, std::string>& stored);
    [[nodiscard]] std::map<std::string, std::string> stored() const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace wonderland
