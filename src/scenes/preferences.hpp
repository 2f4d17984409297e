#pragma once

#include "engine/base/range.hpp"
#include "engine/player/profile.hpp"
#include "platform/bindings.hpp"
#include "platform/livesplit.hpp"
#include "ui/render/theme.hpp"

#include <string>

namespace wonderland {

/// What the game remembers of a player's choices. Each player has their own.
struct Preferences {
    static constexpr Range text_percents{100, 200};
    static constexpr Range volumes{0, 100};
    static constexpr Range ports{1, 65'535};

    ThemeName theme = ThemeName::dark;
    int text_percent = 100;
    bool dyslexic_font = false;
    bool reduced_motion = false;
    bool fullscreen = false;

    int effects_percent = 70;
    int music_percent = 40;

    bool speaks = false; ///< Through the desktop's speech. A page always has its live region.
    /// Where the browser's build is published, for links to begin with.
    std::string site;

    /// Whether solo levels are played with no clock in sight.
    bool relaxed = false;
    Bindings bindings;

    /// Whether speedruns drive a LiveSplit Server on this machine.
    bool livesplit = false;
    int livesplit_port = LiveSplit::default_port;
    /// The id of the category last run.
    std::string category;
    /// The ids of the prizes in use. Empty for none.
    std::string hat;
    std::string skin;
    std::string trail;
    /// By game: its view's notes, and the kind of board last chosen in free play.
    std::map<std::string, std::string> notes;
    std::map<std::string, std::string> free_play;

    /// Takes the stored values that it knows, and keeps its own for the rest.
    void load(const StoredPreferences& stored);
    [[nodiscard]] StoredPreferences stored() const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace wonderland
