#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/category_clash/answers.hpp"
#include "engine/games/category_clash/table_reader.hpp"
#include "engine/games/registry.hpp"
#include "engine/print/words.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

constexpr int picked = 24;

constexpr auto broad = std::to_array<std::string_view>({"An animal",
                                                        "Something to eat",
                                                        "A first name",
                                                        "A town or city",
                                                        "A job",
                                                        "A toy or game",
                                                        "Something to wear",
                                                        "Something in a kitchen",
                                                        "Something at school",
                                                        "A part of the body",
                                                        "A plant or tree",
                                                        "A way to travel",
                                                        "A sport or hobby",
                                                        "Something round",
                                                        "Something soft",
                                                        "Something loud",
                                                        "Something tiny",
                                                        "Something heavy",
                                                        "Something in a park",
                                                        "Something in a shop",
                                                        "A story character",
                                                        "A name for a pet",
                                                        "A birthday present",
                                                        "Something with legs",
                                                        "Something you can draw",
                                                        "Something in a bedroom",
                                                        "Something made of wood",
                                                        "Something you do outdoors",
                                                        "A word for a friend",
                                                        "Something by the sea"});

constexpr auto narrow = std::to_array<std::string_view>({"A country",
                                                         "A bird",
                                                         "A musical instrument",
                                                         "A tool",
                                                         "A fruit or vegetable",
                                                         "A language",
                                                         "A feeling",
                                                         "A book title",
                                                         "A river, lake or sea",
                                                         "A person from history",
                                                         "An invention",
                                                         "A dessert",
                                                         "A word with a double letter",
                                                         "A word of seven letters",
                                                         "A word ending in -ly",
                                                         "Something with a handle",
                                                         "Something that melts",
                                                         "Something with holes",
                                                         "Something that comes in pairs",
                                                         "Something you can fold",
                                                         "Something that needs power",
                                                         "Something sticky",
                                                         "A reason to be late",
                                                         "A word from science",
                                                         "A kind of building",
                                                         "A creature that swims",
                                                         "Something you can't touch",
                                                         "Something striped or spotted",
                                                         "A sound",
                                                         "Something in a museum"});

/// Categories for a level that lists none, picked by the seed from a stock that suits any common
/// letter. `narrow_percent` of them have fewer answers to choose from. A stored format.
std::vector<std::string> stock_clash_categories(std::string_view seed, int narrow_percent) {
    Random random(seed);
    std::vector<std::string> categories;
    const auto take = [&](auto stock, int count) {
        random.shuffle(stock);
        categories.insert(categories.end(), stock.begin(), stock.begin() + count);
    };
    take(narrow, picked * narrow_percent / 100);
    take(broad, picked - count_of(categories));
    return categories;
}

struct Preset {
    std::string_view letters;
    int per_round;
    Millis per_answer;
    int narrow_percent;
};

constexpr std::array<Preset, 4> presets{{
    {"BCDFHLMPRST", 4, 15s, 0},
    {"ABCDFGHLMNPRSTW", 5, 12s, 25},
    {"ABCDEFGHILMNOPRSTW", 6, 8s, 75},
    {"ABCDEFGHIJKLMNOPRSTUVW", 8, 6s, 100},
}};
constexpr int usual_rounds = 3;

/// The line with each of its ranges as one word, such as `A-F`.
Snippet with_plain_ranges(Snippet line) {
    if (ascii_lower(line.text) == "all") {
        line.text = "A-Z";
    }
    for (const std::string_view link : {" to ", " TO ", " - ", "...", " .. ", ".."}) {
        for (auto at = line.text.find(link); at != std::string::npos; at = line.text.find(link)) {
            line.text.replace(at, link.size(), "-");
        }
    }
    return line;
}

/// The letters that a word stands for: `ABC`, or `A-F`.
Result<std::u32string> letters_in(std::string_view word) {
    std::u32string letters = code_points(composed(word));
    std::ranges::transform(letters, letters.begin(), to_upper);
    if (letters.size() == 3 && is_dash(letters[1]) && letters[0] < letters[2]) {
        const char32_t last =
            std::min<char32_t>(letters[2], letters[0] + ClashPuzzle::most_letters);
        for (letters.resize(1); letters.back() < last;) {
            letters += static_cast<char32_t>(letters.back() + 1);
        }
    }
    const auto can_start_an_answer = [](char32_t letter) {
        return is_letter(letter) &&
               judge_clash_answer(to_utf8(letter), to_utf8(letter)) == ClashVerdict::point;
    };
    if (count_of(letters) > ClashPuzzle::most_letters) {
        return failure("{} is more than {} letters: use fewer", quote(word),
                       ClashPuzzle::most_letters);
    }
    if (!std::ranges::all_of(letters, can_start_an_answer)) {
        return failure("{} is not a letter or a range: write them as in B C D or A-Z", quote(word));
    }
    return letters;
}

std::vector<std::string> read_letters(const Snippet& line, Diagnostics& diagnostics) {
    std::vector<std::string> letters;
    std::set<std::string> seen;
    const auto words = split(line.text, " \t,;");
    if (!Range{1, ClashPuzzle::most_letters}.contains(count_of(words))) {
        diagnostics.error(line.at, "write from 1 to {} letters here", ClashPuzzle::most_letters);
        return letters;
    }
    for (const std::string_view word : words) {
        const auto named = letters_in(word);
        if (!named) {
            diagnostics.error(line.position_of(word), "{}", named.error());
            continue;
        }
        for (const char32_t each : *named) {
            if (const std::string letter = to_utf8(to_upper(each));
                seen.insert(clash_key(letter)).second) {
                letters.push_back(letter);
            } else {
                diagnostics.warn(line.position_of(word),
                                 "{} is already listed, and counts once: remove one", letter);
            }
        }
    }
    if (count_of(letters) > ClashPuzzle::most_letters) {
        diagnostics.error(line.at, "these are {} letters: use at most {}", letters.size(),
                          ClashPuzzle::most_letters);
    }
    return letters;
}

Result<std::string> read_category(std::string_view written) {
    std::string category = clash_tidied(written);
    if (const int length = count_code_points(category); length > ClashPuzzle::longest_category) {
        return failure("this category has {} characters: shorten it to {}", length,
                       ClashPuzzle::longest_category);
    }
    if (clash_key(category).empty()) {
        return failure("this category has no words: give it some, or remove it");
    }
    // Beside the key it can have a form that would mean something else on a line of its own.
    if (category.starts_with('#') || !parse_document(category).entries.empty()) {
        return failure("{} looks like a comment or a setting: leave out the '#' or ':'",
                       quote(category));
    }
    return category;
}

std::vector<std::string> read_categories(const Entry& entry, Diagnostics& diagnostics) {
    const bool is_beside_key = entry.lines.size() == 1 && entry.lines[0].at.line == entry.at.line;
    const auto items = is_beside_key
                           ? clash_comma_list(entry.lines[0], ClashPuzzle::most_categories + 1)
                           : entry.lines;
    std::vector<std::string> categories;
    if (!Range{1, ClashPuzzle::most_categories}.contains(count_of(items))) {
        diagnostics.error(entry.at, "write from 1 to {} categories here, one on each line",
                          ClashPuzzle::most_categories);
        return categories;
    }
    std::set<std::string> seen;
    for (const Snippet& item : items) {
        if (const auto category = read_category(item.text); !category) {
            diagnostics.error(item.at, "{}", category.error());
        } else if (seen.insert(clash_key(*category)).second) {
            categories.push_back(*category);
        } else {
            diagnostics.warn(item.at, "{} is already listed, and counts once: remove one",
                             quote(*category));
        }
    }
    return categories;
}

/// `size` and `targets` are what the options of `wonderland generate` set in every game.
void read_shape(ClashPuzzle& puzzle, Settings& settings, const Preset& preset) {
    constexpr Range rounds = ClashPuzzle::rounds_allowed;
    constexpr Range per_round = ClashPuzzle::per_round_allowed;
    const int listed = count_of(puzzle.categories);
    Size usual{usual_rounds, std::clamp(listed, 1, preset.per_round)};
    if (const auto size = settings.size("size")) {
        if (rounds.contains(size->rows) && per_round.contains(size->cols)) {
            usual = *size;
        } else {
            settings.error(
                "size",
                "'size' is the rounds by the categories in each, at most {}x{}: make it smaller",
                rounds.high, per_round.high);
        }
    }
    usual.cols = settings.integer("targets", per_round).value_or(usual.cols);
    puzzle.rounds = settings.integer("rounds", rounds).value_or(usual.rows);
    puzzle.per_round = settings.integer("per-round", per_round).value_or(usual.cols);
    if (listed > 0 && listed < puzzle.per_round) {
        settings.error(
            "categories",
            "a round takes {} categories, and this list has {}: add more, or lower 'per-round'",
            puzzle.per_round, listed);
    }
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    Diagnostics& diagnostics = settings.diagnostics();
    const Preset& preset = read_preset(settings, presets);
    const std::string seed = settings.text("seed").value_or("");
    auto puzzle = std::make_shared<ClashPuzzle>();

    const Entry* categories = settings.block("categories");
    puzzle->categories = categories != nullptr
                             ? read_categories(*categories, diagnostics)
                             : stock_clash_categories(seed, preset.narrow_percent);
    if (categories == nullptr) {
        warn_of_english(settings, "the built-in categories", "categories");
    }
    const Snippet* letters = settings.value("letters");
    puzzle->letters = read_letters(letters != nullptr ? with_plain_ranges(*letters)
                                                      : Snippet{std::string(preset.letters)},
                                   diagnostics);
    read_clash_table(*puzzle, settings);
    read_shape(*puzzle, settings, preset);
    puzzle->turn =
        settings.time("seconds", 1s, 10min).value_or(preset.per_answer * puzzle->per_round);
    puzzle->letters_at = settings.position_of(letters != nullptr ? "letters" : "rounds");
    puzzle->turn_at = settings.position_of("seconds");
    return diagnostics.has_errors() ? nullptr : puzzle;
}

bool has_categories(const Document& document) {
    return document.find("categories") != nullptr;
}

constexpr std::array<DealChoice, 5> table_choices{{{"1 rival", "rivals: 1"},
                                                   {"2 rivals", "rivals: 2"},
                                                   {"4 rivals", "rivals: 4"},
                                                   {"2 people", "players: 2"},
                                                   {"Mixed", "players: 2\nrivals: 2"}}};
constexpr std::array<DealChoice, 3> round_choices{
    {{"1 round", "rounds: 1"}, {"3 rounds", "rounds: 3"}, {"5 rounds", "rounds: 5"}}};
constexpr std::array<DealOption, 2> clash_options{
    {{"Table", table_choices}, {"Length", round_choices}}};

} // namespace

const Game category_clash{.id = "category-clash",
                          .name = "Category Clash",
                          .read = read_puzzle,
                          .claims = has_categories,
                          .deal_options = clash_options};

} // namespace wonderland
