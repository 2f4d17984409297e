// Saves a picture of every exhibit of the gallery in every theme, for `scripts/contact-sheets`.

#include "engine/base/text.hpp"
#include "gallery/exhibits.hpp"

#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>

namespace wonderland::test {
namespace {

int positive_number(const std::string& text) {
    constexpr int largest = 10'000;
    const auto number = parse_integer(text);
    if (!number || *number < 1 || *number > largest) {
        throw std::invalid_argument(fmt::format("{} is not a number from 1 to {}", text, largest));
    }
    return static_cast<int>(*number);
}

void save_room(const std::string& room, const std::filesystem::path& root, Point pixels,
               int text_percent) {
    if (std::ranges::count(gallery_rooms(), room) == 0) {
        throw std::invalid_argument(
            fmt::format("there is no room {}, only {}", room, join(gallery_rooms(), ", ")));
    }
    for (std::size_t theme = 0; theme < theme_names.size(); ++theme) {
        const auto folder = root / fmt::format("{}.{}", room, theme_names[theme]);
        std::filesystem::create_directories(folder);
        Park park(pixels);
        for (int place = 0; const Exhibit& exhibit : exhibits_in(room)) {
            visit(park, exhibit,
                  {.theme = static_cast<ThemeName>(theme), .text_percent = text_percent});
            park.draw();
            park.save_frame(folder / fmt::format("{:02}-{}.bmp", ++place, exhibit.name));
        }
    }
}

void save_frames(const std::vector<std::string>& arguments) {
    if (arguments.size() < 4) {
        throw std::invalid_argument("it takes FOLDER WIDTH HEIGHT TEXT_PERCENT [ROOM...]");
    }
    const Point pixels{to_float(positive_number(arguments[1])),
                       to_float(positive_number(arguments[2]))};
    const std::vector<std::string> rooms(arguments.begin() + 4, arguments.end());
    for (const std::string& room : rooms.empty() ? gallery_rooms() : rooms) {
        save_room(room, arguments[0], pixels, positive_number(arguments[3]));
    }
}

} // namespace
} // namespace wonderland::test

int main(int argc, char** argv) {
    try {
        wonderland::test::save_frames({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "save_frames: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
