#include "sound/tune.hpp"

#include "engine/base/range.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace wonderland {
namespace {

struct Partial {
    double ratio; ///< To the note's own frequency.
    double share; ///< Of the note's level.
    double decay; ///< The seconds in which it falls to 1/e.
};

struct Instrument {
    double attack;
    double length; ///< Its second half is faded out.
    std::array<Partial, 3> partials;
};

const Instrument& instrument_of(Timbre timbre) {
    static constexpr std::array<Instrument, timbre_names.size()> instruments{{
        {0.005, 1.3, {{{1, 0.80, 0.36}, {2, 0.14, 0.16}, {5.4, 0.06, 0.03}}}},
        {0.006, 1.5, {{{1, 0.68, 0.42}, {2, 0.22, 0.30}, {3, 0.10, 0.14}}}},
        {0.004, 0.2, {{{1, 0.84, 0.045}, {2, 0.06, 0.03}, {4, 0.10, 0.012}}}},
        {0.016, 0.8, {{{1, 0.64, 0.24}, {2, 0.26, 0.17}, {3, 0.10, 0.10}}}},
        {0.005, 1.2, {{{1, 0.66, 0.45}, {2, 0.24, 0.22}, {3, 0.10, 0.09}}}},
        {0.004, 0.6, {{{1, 0.82, 0.15}, {4, 0.14, 0.04}, {3, 0.04, 0.02}}}},
        {0.004, 0.5, {{{1, 0.48, 0.15}, {2, 0.30, 0.12}, {3, 0.22, 0.09}}}},
        {0.030, 2.2, {{{1, 0.56, 0.90}, {1.004, 0.34, 0.80}, {3, 0.10, 0.30}}}},
        {0.008, 0.8, {{{1, 0.54, 0.24}, {2.005, 0.34, 0.26}, {3.01, 0.12, 0.12}}}},
        {0.060, 0.7, {{{1, 0.86, 1.20}, {2, 0.10, 0.80}, {3, 0.04, 0.40}}}},
        {0.014, 0.3, {{{1, 0.58, 2.00}, {2, 0.30, 2.00}, {4, 0.12, 1.00}}}},
        {0.030, 0.45, {{{1, 0.64, 1.00}, {3, 0.27, 0.70}, {5, 0.09, 0.40}}}},
        {0.040, 0.55, {{{1, 0.48, 0.90}, {2, 0.33, 0.70}, {3, 0.19, 0.45}}}},
        {0.008, 0.6, {{{1, 0.56, 0.30}, {2, 0.32, 0.20}, {3, 0.12, 0.10}}}},
    }};
    return instruments.at(static_cast<std::size_t>(timbre));
}

/// A dying sine wave, of which each sample follows from the two before by two multiplications.
class Resonator {
public:
    Resonator(const Partial& partial, double note_hertz, double age, int rate) {
        // The ear tires soonest of what lies above this, so it is turned down.
        constexpr double mellow_hertz = 3000;
        const double hertz = note_hertz * partial.ratio;
        if (2 * hertz >= rate) {
            return;
        }
        const double strength = partial.share / (1 + std::pow(hertz / mellow_hertz, 2));
        const double turn = 2 * std::numbers::pi * hertz;
        const auto wave_at = [&](double time) {
            return strength * std::exp(-time / partial.decay) * std::sin(turn * time);
        };
        const double period = 1.0 / rate;
        const double kept = std::exp(-period / partial.decay);
        pull_ = 2 * kept * std::cos(turn * period);
        drag_ = kept * kept;
        now_ = wave_at(age);
        before_ = wave_at(age - period);
    }

    double next() {
        const double sample = now_;
        now_ = pull_ * sample - drag_ * before_;
        before_ = sample;
        return sample;
    }

private:
    double pull_ = 0;
    double drag_ = 0;
    double now_ = 0;
    double before_ = 0;
};

/// The frequency of a note such as "F#5", moved up the scale.
double hertz_of(std::string_view name, int scale_steps) {
    constexpr std::string_view letters = "CDEFGAB";
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    constexpr int degrees = count_of(letters);
    constexpr int concert_a = 4 * 12 + 9;
    const int degree =
        (name.back() - '0') * degrees + static_cast<int>(letters.find(name.front())) + scale_steps;
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    const int semitone = degree / degrees * 12 + semitones.at(degree % degrees) + accidental;
    return 440 * std::exp2((semitone - concert_a) / 12.0);
}

} // namespace

bool is_note(std::string_view name) {
    const bool has_accidental = name.size() == 3 && (name[1] == '#' || name[1] == 'b');
    return (name.size() == 2 || has_accidental) && Range{'A', 'G'}.contains(name.front()) &&
           Range{'1', '7'}.contains(name.back());
}

Tune::Tune(std::initializer_list<MusicPhrase> phrases) {
    for (const MusicPhrase& phrase : phrases) {
        add(phrase);
    }
}

void Tune::add(const MusicPhrase& phrase) {
    double start = phrase.start;
    for (std::string_view rest = phrase.notes; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find_first_of(" +"));
        if (name != ".") {
            notes_.push_back(
                {phrase.timbre, hertz_of(name, phrase.scale_steps), phrase.level, start});
            length_ = std::max(length_, start + instrument_of(phrase.timbre).length);
        }
        rest.remove_prefix(name.size());
        start += rest.starts_with(' ') ? phrase.pulse : 0;
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
}

void Tune::transpose(int semitones) {
    for (Note& note : notes_) {
        note.hertz *= std::exp2(semitones / 12.0);
    }
}

void Tune::mix_into(std::span<float> samples, double from, int rate) const {
    const auto index_at = [&](double time) {
        return static_cast<std::size_t>(
            std::clamp(std::ceil((time - from) * rate), 0.0, static_cast<double>(samples.size())));
    };
    const double until = from + static_cast<double>(samples.size()) / rate;
    for (const Note& note : notes_) {
        const double end = note.start + instrument_of(note.timbre).length;
        if (note.start < until && end > from) {
            const std::size_t first = index_at(note.start);
            mix_note(note, samples.subspan(first, index_at(end) - first),
                     from + static_cast<double>(first) / rate - note.start, rate);
        }
    }
}

void Tune::mix_note(const Note& note, std::span<float> samples, double age, int rate) {
    const Instrument& instrument = instrument_of(note.timbre);
    Resonator low(instrument.partials[0], note.hertz, age, rate);
    Resonator middle(instrument.partials[1], note.hertz, age, rate);
    Resonator high(instrument.partials[2], note.hertz, age, rate);
    const double period = 1.0 / rate;
    const double opening = 1 / instrument.attack;
    const double closing = 2 / instrument.length;
    for (float& sample : samples) {
        const double envelope =
            soft_ramp(std::min(age * opening, (instrument.length - age) * closing));
        sample +=
            static_cast<float>(note.level * envelope * (low.next() + middle.next() + high.next()));
        age += period;
    }
}

std::vector<float> Tune::render(int rate) const {
    std::vector<float> samples(static_cast<std::size_t>(std::ceil(length_ * rate)) + 1);
    mix_into(samples, 0, rate);
    return samples;
}

} // namespace wonderland
