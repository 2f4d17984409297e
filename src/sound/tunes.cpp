#include "sound/tunes.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using enum Timbre;

/// A chain climbs a scale that has no semitones, so that its links ring well together. It starts
/// late, so as to follow the find that it comes with.
Tune combo_tune(int length) {
    constexpr std::array<std::string_view, highest_combo + 1> links{
        "E4 G4 C5", "G4 C5 E5", "C5 E5 G5", "C5 E5 A5", "E5 G5 C6",
        "E5 A5 D6", "G5 C6 E6", "C6 E6 G6", "C6 E6 A6", "E6 G6 C7"};
    return {{bell, links.at(std::clamp(length, 0, highest_combo)), 0.13, 0.055, 0.11}};
}

/// An oom and two pahs.
struct Harmony {
    std::string_view bass;
    std::string_view chord;
};

constexpr Harmony c_major{"C3", "E4+G4"};
constexpr Harmony c_over_g{"G2", "E4+G4"};
constexpr Harmony c_seventh{"C3", "E4+Bb4"};
constexpr Harmony d_minor{"D3", "F4+A4"};
constexpr Harmony d_seventh{"D3", "C4+F#4"};
constexpr Harmony e_minor{"E3", "B3+G4"};
constexpr Harmony e_seventh{"E3", "D4+G#4"};
constexpr Harmony f_major{"F3", "C4+A4"};
constexpr Harmony f_minor{"F3", "C4+Ab4"};
constexpr Harmony g_major{"G2", "B3+D4"};
constexpr Harmony g_seventh{"G2", "B3+F4"};
constexpr Harmony a_minor{"A2", "C4+E4"};

struct Bar {
    Harmony harmony;
    std::string_view melody; ///< In eighth notes.
};

constexpr auto waltz = std::to_array<Bar>({
    // The theme, which ends on a question.
    {c_major, "E5 . . G5 C6 ."},
    {c_over_g, "B5 . G5 . E5 ."},
    {f_major, "A5 . . F5 C5 ."},
    {c_major, "G5 . . . . ."},
    {d_minor, "F5 . . A5 D6 ."},
    {g_seventh, "B5 . G5 . F5 ."},
    {c_major, "E5 . G5 E5 C5 ."},
    {g_major, "D5 . . . . ."},
    // Its answer, by way of A minor.
    {c_major, "E5 . . G5 C6 ."},
    {e_seventh, "B5 . G#5 . E5 ."},
    {a_minor, "A5 . . B5 C6 ."},
    {f_major, "A5 . . . F5 ."},
    {d_minor, "D5 . F5 . A5 ."},
    {g_seventh, "G5 . . F5 B4 ."},
    {c_major, "C5 . . . E5 ."},
    {c_seventh, "G5 . . . Bb5 ."},
    // A carousel: one figure, a step lower each time round.
    {f_major, "A5 . C6 A5 F5 ."},
    {g_major, "D5 . G5 . B5 ."},
    {e_minor, "G5 . B5 G5 E5 ."},
    {a_minor, "C5 . E5 . A5 ."},
    {d_minor, "F5 . A5 F5 D5 ."},
    {d_seventh, "F#5 . A5 . C6 ."},
    {g_major, "B5 . . . D6 ."},
    {g_seventh, "B5 . G5 . F5 ."},
    // The theme comes home, and three notes lead back to the top.
    {c_major, "E5 . . G5 C6 ."},
    {c_seventh, "E6 . C6 . Bb5 ."},
    {f_major, "A5 . . F5 A5 ."},
    {f_minor, "Ab5 . . . F5 ."},
    {c_over_g, "E5 . G5 . C6 ."},
    {g_seventh, "D5 . F5 . B5 ."},
    {c_major, "C6 . . . . ."},
    {g_seventh, ". . G4 . B4 D5"},
});

} // namespace

Tune cue_tune(Cue cue) {
    switch (cue.sound) {
    case Sound::focus:
        return {{wood, "G5", 0.08}};
    case Sound::choose:
        return {{wood, "C5 G5", 0.15, 0.06}};
    case Sound::tick:
        return {{.timbre = wood,
                 .notes = "F4",
                 .level = 0.14,
                 .scale_steps = std::clamp(cue.step, 0, highest_tick)}};
    case Sound::move:
        return {{wood, "C4+C5", 0.10}};
    case Sound::find:
        return {{tine, "G5 C6", 0.19, 0.07}, {felt, "C4", 0.08}};
    case Sound::miss:
        return {{felt, "F4 D4", 0.17, 0.11}};
    case Sound::combo:
        return combo_tune(cue.step);
    case Sound::hint:
        return {{tine, "D5 A5 D6", 0.11, 0.09}};
    case Sound::undo:
        return {{wood, "G5 C5", 0.13, 0.06}};
    case Sound::countdown:
        return {{wood, "G5", 0.20}, {felt, "G4", 0.10}};
    case Sound::start:
        return {{bell, "C5+G5+C6", 0.13}};
    case Sound::split:
        return {{tine, "E5 G5", 0.16, 0.08}};
    case Sound::gold_split:
        return {{bell, "G5 C6 E6 G6 . E6+C7", 0.13, 0.06}, {felt, "C4+G4", 0.07}};
    case Sound::cleared:
        return {{tine, "C5 E5 G5 . E5 G5", 0.15, 0.09},
                {bell, "E5+G5+C6", 0.11, 0, 0.58},
                {felt, "C4 G3 C3", 0.13, 0.29}};
    case Sound::failed:
        return {{felt, "E4 D4 A3+C4", 0.17, 0.22}, {tine, "E5 D5 C5", 0.07, 0.22}};
    case Sound::medal:
    case Sound::bonus:
    case Sound::star:
    case Sound::prize:
    case Sound::finale:
        return {{bell, "G5+E6 . G5+E6 C6+G6", 0.10, 0.08}};
    }
    return {};
}

Tune waltz_tune() {
    constexpr double beat = waltz_lap / count_of(waltz) / 3;
    // A late third beat and an early second are what make a waltz lilt.
    constexpr double lilt = 0.012;
    Tune tune;
    double start = 0;
    for (const auto& [harmony, melody] : waltz) {
        tune.add({tine, melody, 0.085, beat / 2, start});
        tune.add({felt, harmony.bass, 0.075, 0, start});
        tune.add({felt, harmony.chord, 0.028, 0, start + beat - lilt});
        tune.add({felt, harmony.chord, 0.022, 0, start + 2 * beat + lilt});
        start += 3 * beat;
    }
    return tune;
}

} // namespace wonderland
