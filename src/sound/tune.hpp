#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace wonderland {

/// The instruments. Each is a few sine waves that die away.
enum class Timbre {
    tine, ///< A tooth of a music box's comb.
    bell, ///< Brighter and longer, for good news.
    wood, ///< A short knock that still has a pitch.
    felt, ///< Round and slow to speak, for low notes.
    harp,
    marimba,
    banjo,
    glass,
    steel, ///< A steel pan.
    flute,
    organ,
    reed,
    horn,
    bass,
};
inline constexpr std::array<std::string_view, 14> timbre_names{
    "tine",  "bell",  "wood",  "felt",  "harp", "marimba", "banjo",
    "glass", "steel", "flute", "organ", "reed", "horn",    "bass"};

/// Whether it is a letter from A to G, perhaps # or b, and an octave from 1 to 7.
[[nodiscard]] bool is_note(std::string_view name);

/// Notes for one instrument, written as "C5 . F#5 Bb5+D6". Each word takes one pulse, a dot is a
/// rest, and a plus joins notes that are struck together.
struct MusicPhrase {
    Timbre timbre = Timbre::tine;
    std::string_view notes;
    double level = 0;    ///< Each note's greatest possible peak, where 1 is full scale.
    double pulse = 0;    ///< In seconds.
    double start = 0;    ///< In seconds.
    int scale_steps = 0; ///< How far to move every note up the scale of C major.
};

/// A sound as a function of time. It holds notes and no samples, so it takes next to no memory,
/// suits any sample rate and can be played from anywhere.
class Tune {
public:
    Tune() = default;
    Tune(std::initializer_list<MusicPhrase> phrases);

    void add(const MusicPhrase& phrase);
    /// Moves every note that it has so far.
    void transpose(int semitones);

    /// The seconds until the last note has died away. The wave starts and ends at exactly zero.
    [[nodiscard]] double length() const { return length_; }

    /// Adds the wave from `from` seconds on to what `samples` holds. It allocates nothing.
    void mix_into(std::span<float> samples, double from, int rate) const;

    /// The whole wave.
    [[nodiscard]] std::vector<float> render(int rate) const;

private:
    struct Note {
        Timbre timbre;
        double hertz;
        double level;
        double start;
    };

    static void mix_note(const Note& note, std::span<float> samples, double age, int rate);

    std::vector<Note> notes_;
    double length_ = 0;
};

/// Rises from 0 to 1 with no corner at either end, which is what keeps a fade from clicking.
[[nodiscard]] constexpr double soft_ramp(double part) {
    part = std::clamp(part, 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

} // namespace wonderland
