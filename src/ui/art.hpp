#pragma once

#include "platform/sdl.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace wonderland {

/// The files in `assets/art`. All are square, and a face is drawn over `wacky`.
enum class Picture { wacky, face_smile, face_cheer, face_oops, face_think, icon };

/// SVG pictures, rasterized at the size at which they are drawn.
class Art {
public:
    /// Throws, naming the file, if a picture is missing or unreadable.
    explicit Art(const std::filesystem::path& folder);

    [[nodiscard]] Surface rasterize(Picture picture, int pixels) const;

private:
    std::map<Picture, std::string> sources_;
};

} // namespace wonderland
