#include "sound/score.hpp"

#include "engine/base/text.hpp"
#include "platform/asset.hpp"

#include <map>

namespace wonderland {
namespace {

using Words = std::vector<std::string_view>;

/// An instrument, and what it plays in every bar.
struct ScorePart {
    Timbre timbre = Timbre::tine;
    double level = 0;
    double delay = 0;
    Words pattern; ///< Places in the bar's chord. Empty if it plays the melody.
};

class ScoreReader {
public:
    explicit ScoreReader(Settings& settings)
        : settings_(settings), beats_(settings.integer("beats", {2, 12}).value_or(4)) {}

    Score read() {
        const Millis bar = settings_.time("bar", Millis{500}, Millis{8000}).value_or(Millis{2000});
        bar_ = std::chrono::duration<double>(bar).count();
        score_.transposition = settings_.integer("transpose", {-7, 4}).value_or(0);
        for (const Snippet& line : block_lines(settings_, "parts")) {
            read_part(line);
        }
        for (const Snippet& line : block_lines(settings_, "chords")) {
            read_chord(line);
        }
        for (const Snippet& line : block_lines(settings_, "bars")) {
            read_bar(line);
        }
        if (score_.tune.length() == 0) {
            settings_.error("bars", "nothing is played: give 'parts', 'chords' and 'bars'");
        }
        score_.tune.transpose(score_.transposition);
        return std::move(score_);
    }

private:
    void read_part(const Snippet& line) {
        const Words words = split(line.text, " ");
        const bool is_whole = words.size() > 3;
        const auto timbre = std::ranges::find(timbre_names, words[0]) - timbre_names.begin();
        const auto level = is_whole ? parse_within(words[1], {1, 200}) : std::nullopt;
        const auto delay = is_whole ? parse_within(words[2], {-50, 1000}) : std::nullopt;
        if (timbre == count_of(timbre_names) || !level || !delay) {
            settings_.diagnostics().error(line.at,
                                          "a part is an instrument ({}), a level from 1 to 200, a "
                                          "delay from -50 to 1000, and 'melody' or a pattern",
                                          list_choices(timbre_names));
            return;
        }
        ScorePart part{static_cast<Timbre>(timbre), *level / 1000.0, *delay / 1000.0};
        if (words[3] != "melody") {
            part.pattern.assign(words.begin() + 3, words.end());
            check_count(line, part.pattern);
        }
        parts_.push_back(std::move(part));
    }

    void read_chord(const Snippet& line) {
        const Words words = split(line.text, " ");
        chords_[words[0]] = notes_after_first(line, words);
    }

    void read_bar(const Snippet& line) {
        const Words words = split(line.text, " ");
        const Words melody = notes_after_first(line, words);
        check_count(line, melody);
        const auto chord = chords_.find(words[0]);
        if (chord == chords_.end()) {
            settings_.diagnostics().error(line.at, "{} is not among the 'chords'", quote(words[0]));
            return;
        }
        for (const ScorePart& part : parts_) {
            const Words& played = part.pattern.empty() ? melody : part.pattern;
            for (int index = 0; index < count_of(played); ++index) {
                const double start = score_.lap + bar_ * index / count_of(played) + part.delay;
                const Words notes = part.pattern.empty() ? Words{played[index]}
                                                         : pick(line, played[index], chord->second);
                for (const std::string_view note : notes) {
                    score_.tune.add({part.timbre, note, part.level, 0, std::max(start, 0.0)});
                }
            }
        }
        score_.lap += bar_;
    }

    /// The notes of a chord that a word of a pattern, such as "23", stands for.
    Words pick(const Snippet& bar, std::string_view places, const Words& chord) const {
        Words notes;
        for (const char place : places) {
            if (Range{1, count_of(chord)}.contains(place - '0')) {
                notes.push_back(chord[place - '1']);
            } else if (place != '.') {
                settings_.diagnostics().error(bar.at, "a part plays {}, but this chord has {}",
                                              quote(places), plural(count_of(chord), "note"));
            }
        }
        return notes;
    }

    /// With a rest in place of any word that is wrong.
    [[nodiscard]] Words notes_after_first(const Snippet& line, const Words& words) const {
        Words notes(words.begin() + 1, words.end());
        for (std::string_view& note : notes) {
            if (note != "." && !is_note(note)) {
                settings_.diagnostics().error(line.position_of(note),
                                              "{} is no note: write C5, F#4, Bb3, or . for a rest",
                                              quote(note));
                note = ".";
            }
        }
        return notes;
    }

    void check_count(const Snippet& line, const Words& words) const {
        if (words.empty() || count_of(words) % beats_ != 0) {
            settings_.diagnostics().error(line.at, "{} can't be shared among {} beats",
                                          plural(count_of(words), "note"), beats_);
        }
    }

    Settings& settings_;
    int beats_;
    double bar_ = 0; ///< In seconds.
    std::vector<ScorePart> parts_;
    std::map<std::string_view, Words> chords_;
    Score score_;
};

} // namespace

Score read_score(const std::filesystem::path& file) {
    Score score;
    read_asset(file, [&](Settings& settings) { score = ScoreReader(settings).read(); });
    return score;
}

std::filesystem::path score_file(const std::filesystem::path& folder, std::string_view game_id) {
    const std::filesystem::path own = folder / fmt::format("{}.txt", game_id);
    std::error_code missing;
    return exists(own, missing) ? own : folder / "park.txt";
}

} // namespace wonderland
