#include "scenes/preferences.hpp"

#include "engine/base/text.hpp"

namespace wonderland {

void Preferences::load(const std::map<std::string, std::string>& stored) {
    for (const auto& [key, value] : stored) {
        if (const auto number = parse_integer(value);
            key == "text-percent" && number && text_percents.contains(*number)) {
            text_percent = static_cast<int>(*number);
        } else if (key == "livesplit-port" && number && ports.contains(*number)) {
            livesplit_port = static_cast<std::uint16_t>(*number);
        } else if (key == "category") {
            category = value;
        } else if (key == "livesplit") {
            livesplit = value == "yes";
        } else if (key == "fullscreen") {
            fullscreen = value == "yes";
        }
    }
}

std::map<std::string, std::string> Preferences::stored() const {
    return {{"text-percent", std::to_string(text_percent)},
            {"fullscreen", fullscreen ? "yes" : "no"},
            {"category", category},
            {"livesplit", livesplit ? "yes" : "no"},
            {"livesplit-port", std::to_string(livesplit_port)}};
}

} // namespace wonderland
