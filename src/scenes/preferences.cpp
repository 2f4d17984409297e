#include "scenes/preferences.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

struct Switch {
    const char* key;
    bool Preferences::* member;
};

struct Number {
    const char* key;
    int Preferences::* member;
    Range allowed;
};

constexpr std::array<Switch, 6> switches{{
    {"dyslexic-font", &Preferences::dyslexic_font},
    {"reduced-motion", &Preferences::reduced_motion},
    {"fullscreen", &Preferences::fullscreen},
    {"speaks", &Preferences::speaks},
    {"relaxed", &Preferences::relaxed},
    {"livesplit", &Preferences::livesplit},
}};

constexpr std::array<Number, 4> numbers{{
    {"text-percent", &Preferences::text_percent, Preferences::text_percents},
    {"effects-percent", &Preferences::effects_percent, Preferences::volumes},
    {"music-percent", &Preferences::music_percent, Preferences::volumes},
    {"livesplit-port", &Preferences::livesplit_port, Preferences::ports},
}};

constexpr std::array texts{
    std::pair{"category", &Preferences::category}, std::pair{"hat", &Preferences::hat},
    std::pair{"skin", &Preferences::skin}, std::pair{"trail", &Preferences::trail},
    std::pair{"site", &Preferences::site}};

constexpr std::array by_game{std::pair{std::string_view("notes-"), &Preferences::notes},
                             std::pair{std::string_view("free-play-"), &Preferences::free_play}};

} // namespace

void Preferences::load(const StoredPreferences& stored) {
    StoredPreferences values = stored;
    values.merge(this->stored());
    for (const auto& [key, member] : switches) {
        this->*member = values[key] == "yes";
    }
    for (const auto& [key, member, allowed] : numbers) {
        if (const auto number = parse_integer(values[key]); number && allowed.contains(*number)) {
            this->*member = static_cast<int>(*number);
        }
    }
    if (const auto name = std::ranges::find(theme_names, values["theme"]);
        name != theme_names.end()) {
        theme = static_cast<ThemeName>(name - theme_names.begin());
    }
    bindings = Bindings::parse(values["keys"]);
    for (const auto& [key, member] : texts) {
        this->*member = values[key];
    }
    for (const auto& [prefix, member] : by_game) {
        for (const auto& [key, value] : stored) {
            if (key.starts_with(prefix)) {
                (this->*member)[key.substr(prefix.size())] = value;
            }
        }
    }
}

StoredPreferences Preferences::stored() const {
    StoredPreferences values{{"theme", std::string(theme_names[static_cast<std::size_t>(theme)])},
                             {"keys", bindings.text()}};
    for (const auto& [key, member] : texts) {
        values[key] = this->*member;
    }
    for (const auto& [key, member] : switches) {
        values[key] = this->*member ? "yes" : "no";
    }
    for (const Number& number : numbers) {
        values[number.key] = std::to_string(this->*number.member);
    }
    for (const auto& [prefix, member] : by_game) {
        for (const auto& [game, value] : this->*member) {
            values[std::string(prefix) + game] = value;
        }
    }
    return values;
}

} // namespace wonderland
