#include "ui/render/art.hpp"

#include "engine/base/range.hpp"

#include <SDL_image.h>

namespace wonderland {

Art::Art(const std::filesystem::path& folder) {
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator(folder, error)) {
        if (const SdlString source{
                static_cast<char*>(SDL_LoadFile(file.path().string().c_str(), nullptr))}) {
            sources_[file.path().stem().string()] = source.get();
        }
    }
    if (!rasterize("wacky", 1)) {
        throw std::runtime_error("can't load the picture " + (folder / "wacky.svg").string() +
                                 ": restore the game's assets folder");
    }
}

Surface Art::rasterize(std::string_view name, int pixels) const {
    const auto source = sources_.find(name);
    if (source == sources_.end()) {
        return nullptr;
    }
    const Handle<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromConstMem(source->second.data(), count_of(source->second)));
    return Surface(stream ? IMG_LoadSizedSVG_RW(stream.get(), pixels, pixels) : nullptr);
}

} // namespace wonderland
