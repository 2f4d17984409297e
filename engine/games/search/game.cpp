#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/advice.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/deal.hpp"
#include "engine/games/search/night.hpp"
#include "engine/games/search/practice.hpp"
#include "engine/games/search/riddles/answers.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/print/words.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// `directions:` lists single directions and these names for sets of them.
struct DirectionSet {
    std::string_view name;
    bool (*holds)(Direction);
};

constexpr std::array direction_sets{
    DirectionSet{"all", [](Direction) { return true; }},
    DirectionSet{"straight", [](Direction direction) { return !is_diagonal(direction); }},
    DirectionSet{"diagonal", is_diagonal},
};

std::optional<std::vector<Direction>> read_directions(Settings& settings) {
    auto names = names_in(all_directions);
    std::ranges::transform(direction_sets, std::back_inserter(names), &DirectionSet::name);
    const auto chosen = settings.choices("directions", names);
    if (!chosen) {
        return std::nullopt;
    }
    return filter_to_vector(all_directions, [&](Direction direction) {
        return std::ranges::any_of(*chosen, [&](int index) {
            const int set = index - count_of(all_directions);
            return set < 0 ? all_directions[index] == direction
                           : direction_sets[set].holds(direction);
        });
    });
}

Twists read_twists(Settings& settings, const Recipe& recipe) {
    using namespace std::chrono_literals;
    Twists twists;
    twists.directions = read_directions(settings).value_or(
        settings.has("grid") ? twists.directions : recipe.preset.directions);
    twists.swap_around = settings.flag("swap-around").value_or(false);
    twists.spot = settings.flag("spot").value_or(false);
    twists.flash = settings.time("flash", 100ms, 60s);
    twists.penalty = settings.time("penalty", 0s, 600s).value_or(twists.penalty);
    return twists;
}

/// Takes the board from `grid:`, and says whether it could.
bool read_grid(SearchPuzzle& puzzle, const Entry& grid, const Entry* find, const Recipe& recipe,
               Diagnostics& diagnostics) {
    const bool letters = puzzle.alphabet == Alphabet::letters;
    if (!grid.lines.empty() && (letters ? !has_any_letter(grid) : is_mostly_letters(grid))) {
        diagnostics.error(grid.at, "this is a grid of {}: write 'game: {}', or leave 'game' out",
                          letters ? "numbers" : "letters",
                          letters ? numbers_search.id : word_search_game.id);
        return false;
    }
    // Elsewhere a mark is a slip of the finger, or another program's hole.
    const bool has_amounts = !letters && find != nullptr &&
                             (lists_negatives(*find) || puzzle.is_self_checking ||
                              lists_amounts(*find, Alphabet::digits));
    auto board = read_board(grid, letters, diagnostics, recipe.language, has_amounts);
    if (!board) {
        return false;
    }
    if (recipe.size && recipe.size != board->size()) {
        diagnostics.error(recipe.at, "the grid is {}x{}: remove 'size', or make the two agree",
                          board->rows(), board->cols());
    }
    puzzle.board = std::move(*board);
    puzzle.alphabet = letters ? Alphabet::letters : alphabet_of_numbers(puzzle.board);
    if (puzzle.alphabet == Alphabet::numbers && has_lone_marks(puzzle.board)) {
        diagnostics.error(grid.at, "a mark has a cell to itself only in a grid of single digits: "
                                   "join it to its number, or write . for a hole");
        return false;
    }
    return true;
}

bool has_digit(const Target& word) {
    return std::ranges::any_of(word.series, is_digit_in_word);
}

/// Reads the list and the secret of a word search, whose board is read by now if it has one.
void read_words(SearchPuzzle& puzzle, const Entry* find, const Snippet* secret,
                const Recipe& recipe, Diagnostics& diagnostics) {
    const bool has_board = puzzle.board.size().area() > 0;
    const std::string_view language = recipe.language;
    const auto spell_for_new_board = [&](std::span<Target> words) {
        spell_in_language(words, language);
        if (recipe.generator > 1) {
            drop_accents(words, language);
        }
    };
    if (find != nullptr) {
        puzzle.targets = read_targets(*find, Alphabet::letters, diagnostics, [&](auto words) {
            has_board ? spell_as_board(words, puzzle.board, language) : spell_for_new_board(words);
        });
    }
    for (const Target& word : puzzle.targets) {
        if (!has_board && std::ranges::all_of(word.series, is_digit_in_word)) {
            diagnostics.error(
                word.at, "{} is a number in a list of words: remove it, or put = before a clue",
                quote(word.text));
        }
    }
    if (secret != nullptr) {
        puzzle.secret = read_target(*secret, Alphabet::letters, diagnostics);
    }
    if (puzzle.secret) {
        has_board ? spell_secret_as_board(*puzzle.secret, puzzle.board, language)
                  : spell_for_new_board({&*puzzle.secret, 1});
    }
}

/// The same for numbers. With no board or `cells` to go by, the list tells what its cells are.
void read_numbers(SearchPuzzle& puzzle, const Entry* find, const Snippet* secret, bool is_open,
                  Diagnostics& diagnostics) {
    if (find != nullptr) {
        Entry plain = *find;
        const std::vector<Target> riddles = take_riddles(plain, diagnostics);
        if (!plain.lines.empty() || find->lines.empty()) {
            const NumberList list =
                is_open ? read_number_list(plain, diagnostics) : NumberList{plain, puzzle.alphabet};
            puzzle.alphabet = list.alphabet;
            puzzle.targets = read_targets(list.find, list.alphabet, diagnostics);
        }
        if (!riddles.empty()) {
            puzzle.targets.insert(puzzle.targets.end(), riddles.begin(), riddles.end());
            std::ranges::stable_sort(puzzle.targets, {}, &Target::at);
        }
    }
    if (secret != nullptr) {
        puzzle.secret = read_target(*secret, puzzle.alphabet, diagnostics);
    }
}

/// The puzzle of a level whose grid is written out.
std::shared_ptr<const Puzzle> written_puzzle(const std::shared_ptr<SearchPuzzle>& puzzle,
                                             const Recipe& recipe, Diagnostics& diagnostics) {
    report_missing_marks(*puzzle, diagnostics);
    const bool winds = recipe.kind == SearchKind::winding;
    if ((winds || puzzle->has_riddles()) &&
        !is_small_enough_for(winds ? "winding targets" : "riddles", puzzle->board.size(),
                             puzzle->targets, diagnostics)) {
        return nullptr;
    }
    if (winds) {
        return as_winding(*puzzle, recipe.is_tiled);
    }
    if (puzzle->has_riddles()) {
        answer_riddles(*puzzle, diagnostics);
    }
    return puzzle;
}

/// The puzzle of a level with no grid.
std::shared_ptr<const Puzzle> generated_puzzle(const SearchPuzzle& listed, const SumsRecipe& sums,
                                               const Recipe& recipe, Settings& settings) {
    if (settings.diagnostics().has_errors()) {
        return nullptr;
    }
    return sums.is_self_checking ? deal_sums(listed, sums, recipe, settings)
                                 : deal_search(listed, recipe, settings);
}

/// Reports targets where they can't be, and says whether there are none. Warns of riddles that were
/// likely not meant as they are read.
bool targets_belong(const SearchPuzzle& puzzle, const Recipe& recipe, Settings& settings) {
    const Entry* find = settings.block("find");
    if (recipe.kind == SearchKind::winding && puzzle.has_riddles()) {
        settings.error("winding", "a riddle is a straight line: remove 'winding' or the riddles");
        return false;
    }
    const auto is_mark = [](std::optional<Symbol> cell) { return cell && is_marked(*cell); };
    if (recipe.kind != SearchKind::straight && puzzle.alphabet != Alphabet::letters &&
        (std::ranges::any_of(puzzle.targets, has_marks) ||
         std::ranges::any_of(puzzle.board, is_mark))) {
        settings.error("find", "riddles and winding targets take only whole numbers, with no minus "
                               "among digits: remove the others, or make the level a plain search");
        return false;
    }
    if (puzzle.alphabet == Alphabet::letters && !settings.has("game") && !settings.has("grid") &&
        find != nullptr && std::ranges::any_of(puzzle.targets, [](const Target& word) {
            return split(word.written, " ").size() > 2 && parse_riddle(word.written);
        })) {
        settings.warn("find", "these are read as words: for riddles, add 'game: {}'",
                      numbers_search.id);
    }
    return true;
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings, bool letters) {
    Diagnostics& diagnostics = settings.diagnostics();
    const Entry* grid = settings.block("grid");
    const Entry* find = settings.block("find");
    const Snippet* secret = settings.value("secret");
    const Recipe recipe = read_recipe(settings, letters);
    const SumsRecipe sums = read_sums_recipe(settings, recipe, letters);

    auto puzzle = std::make_shared<SearchPuzzle>();
    puzzle->is_self_checking = sums.is_self_checking;
    puzzle->twists = read_twists(settings, recipe);
    puzzle->secret_step =
        settings.integer("secret-step", {1, Size{limits::board_side, limits::board_side}.area()})
            .value_or(1);
    if (grid == nullptr || secret == nullptr) {
        puzzle->secret_step = 1;
        settings.warn_unused({"secret-step"}, "without 'secret' and 'grid:': remove it");
    }
    const bool has_wide_cells = recipe.cells && (recipe.cells->low < 0 || recipe.cells->high > 9);
    puzzle->alphabet = has_wide_cells ? Alphabet::numbers : Alphabet::digits;
    puzzle->alphabet = letters ? Alphabet::letters : puzzle->alphabet;
    const bool grid_is_broken =
        grid != nullptr && !read_grid(*puzzle, *grid, find, recipe, diagnostics);

    if (find == nullptr && grid != nullptr) {
        diagnostics.error(grid->at, "there is nothing to find: list the targets under 'find:'");
    } else if (find != nullptr && grid_is_broken && is_word_list(*find) != letters) {
        find = nullptr;
    }
    if (letters && find == nullptr && grid == nullptr) {
        warn_of_english(settings, "the built-in words", "find");
    }
    if (letters) {
        read_words(*puzzle, find, secret, recipe, diagnostics);
    } else {
        const bool is_open = !recipe.cells && (grid == nullptr || grid_is_broken);
        read_numbers(*puzzle, find, secret, is_open, diagnostics);
    }
    if (letters && grid != nullptr && !grid_is_broken &&
        std::ranges::none_of(puzzle->targets, has_digit) &&
        !has_digit(puzzle->secret.value_or(Target{}))) {
        report_digits(*grid, diagnostics);
    }
    if (!targets_belong(*puzzle, recipe, settings)) {
        return nullptr;
    }
    if (grid != nullptr) {
        // With a sound grid there is a puzzle to check, whatever else is wrong with the file.
        return grid_is_broken ? nullptr : written_puzzle(puzzle, recipe, diagnostics);
    }
    return generated_puzzle(*puzzle, sums, recipe, settings);
}

bool has_letters(const Document& document) {
    const Entry* grid = document.find("grid");
    const Entry* find = document.find("find");
    // A grid of words such as B52 may have more digits than letters.
    const bool has_words = find != nullptr && is_word_list(*find);
    return grid != nullptr ? is_mostly_letters(*grid) || (has_words && has_any_letter(*grid))
                           : has_words;
}

bool has_numbers(const Document& document) {
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    return (has("grid") || has("find") || has("size") || has("shape") || has("targets") ||
            has("sums")) &&
           !has_letters(document);
}

} // namespace

void SearchPuzzle::write(Writer& writer) const {
    if (twists.directions.size() != all_directions.size()) {
        writer.setting("directions", join(names_in(twists.directions), " "));
    }
    if (twists.swap_around) {
        writer.setting("swap-around", "yes");
    }
    if (twists.spot) {
        writer.setting("spot", "yes");
    }
    if (twists.flash) {
        writer.setting("flash", format_seconds(*twists.flash));
    }
    if ((twists.one_at_a_time() || hiding_of(*this) == Hiding::numbers) &&
        twists.penalty != Twists::default_penalty) {
        writer.setting("penalty", format_seconds(twists.penalty));
    }
    if (secret) {
        writer.setting("secret", secret->text);
    }
    if (secret && secret_step > 1) {
        writer.setting("secret-step", std::to_string(secret_step));
    }
    if (is_self_checking) {
        writer.setting("self-checking", "yes");
    }
    writer.block("grid", write_board(board, alphabet));
    writer.block("find", map_to_vector(targets, write_target));
}

const Game numbers_search{
    .id = "numbers-search",
    .name = "Numbers Search",
    .read = [](Settings& settings) { return read_puzzle(settings, false); },
    .claims = has_numbers,
    .topics = direction_names,
    .drill = [](std::string_view topic,
                std::string_view seed) { return drill_search(numbers_search, topic, seed); },
    .techniques = search_technique::all,
    .deal_options = numbers_search_options,
    .night = &number_search_night,
};
const Game word_search_game{
    .id = "word-search",
    .name = "Word Search",
    .read = [](Settings& settings) { return read_puzzle(settings, true); },
    .claims = has_letters,
    .topics = direction_names,
    .drill = [](std::string_view topic,
                std::string_view seed) { return drill_search(word_search_game, topic, seed); },
    .techniques = search_technique::of_words,
    .deal_options = word_search_options,
    .night = &word_search_night,
};

} // namespace wonderland
