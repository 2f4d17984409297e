#include "ui/art.hpp"

#include "engine/base/range.hpp"

#include <SDL_image.h>

#include <array>

namespace wonderland {

Art::Art(const std::filesystem::path& folder) {
    constexpr std::array names{"wacky.svg",     "face-smile.svg", "face-cheer.svg",
                               "face-oops.svg", "face-think.svg", "icon.svg"};
    for (int index = 0; index < count_of(names); ++index) {
        const std::string file = (folder / names[index]).string();
        const auto picture = static_cast<Picture>(index);
        const SdlString source(static_cast<char*>(SDL_LoadFile(file.c_str(), nullptr)));
        sources_[picture] = source ? source.get() : "";
        if (!source || !rasterize(picture, 1)) {
            throw_sdl_error("can't load the picture " + file +
                            ": restore the game's assets folder");
        }
    }
}

Surface Art::rasterize(Picture picture, int pixels) const {
    const std::string& source = sources_.at(picture);
    const Handle<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromConstMem(source.data(), count_of(source)));
    return Surface(stream ? IMG_LoadSizedSVG_RW(stream.get(), pixels, pixels) : nullptr);
}

} // namespace wonderland
