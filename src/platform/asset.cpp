#include "platform/asset.hpp"

#include "platform/sdl.hpp"

namespace wonderland {

void read_asset(const std::filesystem::path& file, const std::function<void(Settings&)>& read) {
    const SdlString text{static_cast<char*>(SDL_LoadFile(file.string().c_str(), nullptr))};
    if (!text) {
        throw std::runtime_error("can't load " + file.string() +
                                 ": restore the game's assets folder");
    }
    Diagnostics diagnostics;
    const Document document = parse_document(text.get(), diagnostics);
    Settings settings(document, diagnostics);
    read(settings);
    settings.report_unknown_keys("this file");
    if (diagnostics.has_errors()) {
        throw std::runtime_error(render(diagnostics, file.string(), text.get()));
    }
}

std::span<const Snippet> block_lines(Settings& settings, std::string_view key) {
    const Entry* entry = settings.block(key);
    return entry != nullptr ? std::span(entry->lines) : std::span<const Snippet>{};
}

} // namespace wonderland
