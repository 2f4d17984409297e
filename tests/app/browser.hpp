#pragma once

#include "app/park.hpp"
#include "engine/base/range.hpp"
#include "support/catch.hpp"

namespace wonderland::test {

/// The game on a system where files come in by a picker and go out as downloads.
struct Browser : Park {
    Browser() { stand_in().is_browser = true; }

    [[nodiscard]] static std::vector<std::string> downloads() {
        return map_to_vector(stand_in().handed_over,
                             [](const auto& file) { return file.filename().string(); });
    }
    [[nodiscard]] static std::filesystem::path last_download() {
        REQUIRE_FALSE(stand_in().handed_over.empty());
        return stand_in().handed_over.back();
    }

    /// Presses a button that must show the picker, and chooses the file there.
    void pick(std::string_view button, const std::filesystem::path& file) {
        const int before = stand_in().pickers_shown;
        click_on(button);
        REQUIRE(stand_in().pickers_shown == before + 1);
        drop(file);
    }
};

} // namespace wonderland::test
