#pragma once

#include "platform/sdl.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace wonderland {

/// The square SVG pictures of a folder, rasterized at the size at which they are drawn.
class Art {
public:
    /// Throws, naming the folder, if it can't be read.
    explicit Art(const std::filesystem::path& folder);

    /// By its file's name without the extension. Null if it is missing or unreadable.
    [[nodiscard]] Surface rasterize(std::string_view name, int pixels) const;

private:
    std::map<std::string, std::string, std::less<>> sources_;
};

} // namespace wonderland
