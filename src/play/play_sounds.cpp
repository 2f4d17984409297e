#include "play/play_sounds.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {

std::vector<Cue> cues_of(const Act& act, const Result<Outcome>& outcome, const Fanfare& fanfare) {
    if (!outcome && act.kind == Act::Kind::move) {
        return {{Sound::miss}};
    }
    // In the order of `Event::Kind`.
    constexpr std::array sounds{Sound::find,  Sound::miss,    Sound::move,  Sound::move,
                                Sound::combo, Sound::bonus,   Sound::hint,  Sound::undo,
                                Sound::move,  Sound::cleared, Sound::failed};
    static_assert(sounds.size() == static_cast<std::size_t>(Event::Kind::failed) + 1);
    std::vector<Cue> cues;
    for (const Event& event : outcome.value_or(Outcome{}).events) {
        Cue cue{sounds[static_cast<std::size_t>(event.kind)]};
        if (cue.sound == Sound::find) {
            cue.step = fanfare.find.value_or(0);
        } else if (cue.sound == Sound::combo) {
            cue.step = event.subject;
        } else if (cue.sound == Sound::cleared) {
            cue.step = fanfare.finale.value_or(0);
        }
        if (std::ranges::count(cues, cue) == 0) {
            cues.push_back(cue);
        }
    }
    return cues;
}

std::vector<Cue> Ticker::follow(int held_cells, std::optional<Millis> time_left) {
    constexpr Range counted_aloud{1, 5};
    std::vector<Cue> cues;
    if (std::exchange(held_cells_, held_cells) != held_cells && held_cells > 0) {
        cues.push_back({Sound::tick, held_cells});
    }
    const std::int64_t seconds =
        std::chrono::ceil<std::chrono::seconds>(time_left.value_or(Millis{0})).count();
    if (std::exchange(seconds_left_, seconds) != seconds && counted_aloud.contains(seconds)) {
        cues.push_back({Sound::countdown});
    }
    return cues;
}

} // namespace wonderland
