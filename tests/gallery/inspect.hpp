#pragma once

#include "gallery/exhibits.hpp"
#include "support/catch.hpp"

#include <array>

namespace wonderland::test {

inline constexpr Point small_phone{360, 640};
/// Two phones and a tablet.
inline constexpr std::array<Point, 3> upright_windows{{small_phone, {390, 844}, {768, 1024}}};

/// Runs `inspect` at every exhibit, and fails with all that it finds wrong.
void inspect_gallery(const Preferences& preferences, Point window, const auto& inspect) {
    for (const std::string& room : gallery_rooms()) {
        DYNAMIC_SECTION(room) {
            Park park(window);
            std::string report;
            for (const Exhibit& exhibit : exhibits_in(room)) {
                visit(park, exhibit, preferences);
                for (const std::string& fault : inspect(park)) {
                    report += fmt::format("{}: {}\n", exhibit.name, fault);
                }
            }
            INFO(report);
            CHECK(report.empty());
        }
    }
}

} // namespace wonderland::test
