#include "sound/tunes.hpp"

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

/// A run of notes up to a peak, which is longer and higher for a greater find, over a fuller bass.
Tune find_tune(int size) {
    constexpr std::array<std::string_view, fullest_find + 1> runs{"G5 C6",
                                                                  "E5 G5 C6",
                                                                  "C5 E5 G5 C6",
                                                                  "C5 E5 G5 C6 E6",
                                                                  "C5 E5 G5 A5 C6 E6",
                                                                  "G4 C5 E5 G5 C6 E6 G6",
                                                                  "G4 C5 E5 G5 A5 C6 E6 G6",
                                                                  "G4 C5 D5 E5 G5 A5 C6 E6 A6"};
    constexpr std::array<std::string_view, 4> basses{"C4", "C4+G4", "C3+G4", "C3+G3+E4"};
    size = std::clamp(size, 0, fullest_find);
    return {{tine, runs.at(size), 0.15 - 0.004 * size, 0.06},
            {felt, basses.at(size / 2), 0.07 + 0.002 * size}};
}

/// Adds a chord for each step, each higher than the last, from `start` seconds on.
Tune with_flourish(Tune tune, int steps, double start) {
    constexpr std::array<std::string_view, fullest_ending> chords{"F5+A5", "G5+B5", "G5+C6",
                                                                  "G5+D6", "G5+C6+E6"};
    constexpr std::array<std::string_view, fullest_ending> basses{"F3", "G3", "E3", "G3", "C3"};
    constexpr double pulse = 0.15;
    steps = std::clamp(steps, 0, fullest_ending);
    // Counted back from the last chord, so that every flourish comes home.
    for (int chord = fullest_ending - steps; chord < fullest_ending; ++chord) {
        tune.add({bell, chords.at(chord), 0.09, 0, start});
        tune.add({felt, basses.at(chord), 0.11, 0, start});
        start += pulse;
    }
    return tune;
}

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
        return find_tune(cue.step);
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
        return with_flourish({{tine, "C5 E5 G5 . E5 G5", 0.15, 0.09},
                              {bell, "E5+G5+C6", 0.11, 0, 0.58},
                              {felt, "C4 G3 C3", 0.13, 0.29}},
                             cue.step, 1.0);
    case Sound::failed:
        return {{felt, "E4 D4 A3+C4", 0.17, 0.22}, {tine, "E5 D5 C5", 0.07, 0.22}};
    case Sound::medal:
        return with_flourish({{bell, "G5+E6 . G5+E6 C6+G6", 0.10, 0.08}}, cue.step, 0.5);
    case Sound::bonus:
        return {{steel, "A5 E6", 0.14, 0.06, 0.16}};
    case Sound::star:
        return {{glass, "G5 D6 G6", 0.09, 0.1}, {tine, "G6", 0.07, 0, 0.2}};
    case Sound::prize:
        return {{harp, "C4 E4 G4 A4 C5 E5 G5 A5", 0.09, 0.045}, {bell, "E5+A5+C6", 0.08, 0, 0.42}};
    case Sound::finale:
        return with_flourish({{horn, "G4 G4 G4 C5 . . E5 . C5 E5+G5", 0.12, 0.12},
                              {bass, "G2 C3 G2 C3", 0.12, 0.36},
                              {bell, "C5+G5+C6", 0.07, 0, 1.08}},
                             cue.step, 1.5);
    }
    return {};
}

} // namespace wonderland
