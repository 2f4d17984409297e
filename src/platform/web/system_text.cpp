#include "platform/system_text.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "platform/caret_stops.hpp"
#include "platform/web/page.hpp"

#include <algorithm>

namespace wonderland {

using emscripten::val;

float system_text_width(std::string_view text) {
    return browser().call<float>("textWidth", printable(text));
}

std::vector<CaretStop> system_caret_stops(std::string_view line) {
    std::vector<std::string_view> characters = split_characters(line);
    characters.emplace_back();
    std::vector<std::string> shown(characters.size());
    std::ranges::transform(characters, shown.begin(), [](auto each) { return printable(each); });
    const val places = browser().call<val>("caretStops", val::array(shown));

    std::vector<CaretStop> stops;
    int offset = 0;
    for (const std::string_view character : characters) {
        const val place = places[stops.size()];
        stops.push_back({offset, place["x"].as<float>(), place["left"].as<float>(),
                         place["width"].as<float>()});
        offset += count_of(character);
    }
    return stops;
}

Bitmap render_system_text(std::string_view text, int pixels) {
    const val image = browser().call<val>("renderText", printable(text), pixels);
    if (image.isUndefined()) {
        return {};
    }
    Surface surface(SDL_CreateRGBSurfaceWithFormat(
        0, image["width"].as<int>(), image["height"].as<int>(), 32, SDL_PIXELFORMAT_ARGB8888));
    if (surface) {
        std::ranges::copy(image["argb"].as<std::string>(), static_cast<char*>(surface->pixels));
    }
    return {std::move(surface), {image["penX"].as<int>(), image["penY"].as<int>()}};
}

} // namespace wonderland
