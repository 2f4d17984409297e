#include "engine/base/text.hpp"
#include "gallery/exhibits.hpp"
#include "support/catch.hpp"

#include <cstdlib>

namespace wonderland::test {
namespace {

/// For `scripts/contact-sheets`, which sets the variable to `FOLDER WIDTH HEIGHT TEXT_PERCENT
/// ROOM...`.
TEST_CASE("Every exhibit is saved in every theme", "[.frames]") {
    const char* order = std::getenv("WONDERLAND_FRAMES");
    REQUIRE(order != nullptr);
    const auto words = split(order, " ");
    REQUIRE(words.size() >= 4);
    const auto number = [&](int index) {
        return static_cast<int>(parse_integer(words[index]).value());
    };
    const std::vector<std::string> rooms(words.begin() + 4, words.end());

    for (const std::string& room : rooms.empty() ? gallery_rooms() : rooms) {
        for (std::size_t theme = 0; theme < theme_names.size(); ++theme) {
            const auto folder =
                std::filesystem::path(words[0]) / fmt::format("{}.{}", room, theme_names[theme]);
            std::filesystem::create_directories(folder);
            Park park({to_float(number(1)), to_float(number(2))});
            for (int place = 0; const Exhibit& exhibit : exhibits_in(room)) {
                visit(park, exhibit,
                      {.theme = static_cast<ThemeName>(theme), .text_percent = number(3)});
                park.draw();
                park.save_frame(folder / fmt::format("{:02}-{}.bmp", ++place, exhibit.name));
            }
        }
    }
}

} // namespace
} // namespace wonderland::test
