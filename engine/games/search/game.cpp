#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/generator.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/target_text.hpp"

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
bool read_grid(SearchPuzzle& puzzle, const Entry& grid, const Recipe& recipe,
               Diagnostics& diagnostics) {
    const bool letters = puzzle.alphabet == Alphabet::letters;
    if (!grid.lines.empty() && (letters ? !has_any_letter(grid) : is_mostly_letters(grid))) {
        diagnostics.error(grid.at, "this is a grid of {}: write 'game: {}', or leave 'game' out",
                          letters ? "numbers" : "letters",
                          letters ? numbers_search.id : word_search_game.id);
        return false;
    }
    auto board = read_board(grid, letters, diagnostics, recipe.language);
    if (!board) {
        return false;
    }
    if (recipe.size && recipe.size != board->size()) {
        diagnostics.error(recipe.at, "the grid is {}x{}: remove 'size', or make the two agree",
                          board->rows(), board->cols());
    }
    puzzle.board = std::move(*board);
    puzzle.alphabet = letters ? Alphabet::letters : alphabet_of_numbers(puzzle.board);
    return true;
}

bool has_digit(const Target& word) {
    return std::ranges::any_of(word.series, is_digit_in_word);
}

/// Reads the list and the secret of a word search, whose board is read by now if it has one.
void read_words(SearchPuzzle& puzzle, const Entry* find, const Snippet* secret,
                std::string_view language, Diagnostics& diagnostics) {
    const bool has_board = puzzle.board.size().area() > 0;
    if (find != nullptr) {
        puzzle.targets = read_targets(*find, Alphabet::letters, diagnostics, [&](auto words) {
            has_board ? spell_as_board(words, puzzle.board, language)
                      : spell_in_language(words, language);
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
                  : spell_in_language({&*puzzle.secret, 1}, language);
    }
}

/// The same for numbers. With no board or `cells` to go by, the list tells what its cells are.
void read_numbers(SearchPuzzle& puzzle, const Entry* find, const Snippet* secret, bool is_open,
                  Diagnostics& diagnostics) {
    if (find != nullptr) {
        const NumberList list =
            is_open ? read_number_list(*find, diagnostics) : NumberList{*find, puzzle.alphabet};
        puzzle.alphabet = list.alphabet;
        puzzle.targets = read_targets(list.find, list.alphabet, diagnostics);
    }
    if (secret != nullptr) {
        puzzle.secret = read_target(*secret, puzzle.alphabet, diagnostics);
    }
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings, bool letters) {
    Diagnostics& diagnostics = settings.diagnostics();
    const Entry* grid = settings.block("grid");
    const Entry* find = settings.block("find");
    const Snippet* secret = settings.value("secret");
    const Recipe recipe = read_recipe(settings, letters);

    auto puzzle = std::make_shared<SearchPuzzle>();
    puzzle->twists = read_twists(settings, recipe);
    const bool has_wide_cells = recipe.cells && (recipe.cells->low < 0 || recipe.cells->high > 9);
    puzzle->alphabet = has_wide_cells ? Alphabet::numbers : Alphabet::digits;
    puzzle->alphabet = letters ? Alphabet::letters : puzzle->alphabet;
    const bool grid_is_broken = grid != nullptr && !read_grid(*puzzle, *grid, recipe, diagnostics);

    if (find == nullptr && grid != nullptr) {
        diagnostics.error(grid->at, "there is nothing to find: list the targets under 'find:'");
    } else if (find != nullptr && grid_is_broken && is_word_list(*find) != letters) {
        find = nullptr;
    }
    if (letters) {
        read_words(*puzzle, find, secret, recipe.language, diagnostics);
    } else {
        const bool is_open = !recipe.cells && (grid == nullptr || grid_is_broken);
        read_numbers(*puzzle, find, secret, is_open, diagnostics);
    }
    if (letters && grid != nullptr && !grid_is_broken &&
        std::ranges::none_of(puzzle->targets, has_digit) &&
        !has_digit(puzzle->secret.value_or(Target{}))) {
        report_digits(*grid, diagnostics);
    }
    if (grid != nullptr) {
        // With a sound grid there is a puzzle to check, whatever else is wrong with the file.
        return grid_is_broken ? nullptr : puzzle;
    }
    return !diagnostics.has_errors() && generate(*puzzle, recipe, diagnostics) ? puzzle : nullptr;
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
    return (has("grid") || has("find") || has("size") || has("shape") || has("targets")) &&
           !has_letters(document);
}

/// Every target runs the one way, so none may be a palindrome, which runs two ways at once.
std::string drill_direction(std::string_view direction, std::string_view seed) {
    for (int deal = 0;; ++deal) {
        std::string text = fmt::format("title: Practice: {0}\n"
                                       "tip: Every number here runs {0}.\n"
                                       "game: numbers-search\n"
                                       "seed: {1}-{2}\n"
                                       "size: 12x12\n"
                                       "targets: 10\n"
                                       "length: 4..5\n"
                                       "decoys: 1\n"
                                       "directions: {0}\n",
                                       direction, seed, deal);
        Diagnostics diagnostics;
        const Document document = parse_document(text, diagnostics);
        Settings settings(document, diagnostics);
        const auto puzzle =
            std::static_pointer_cast<const SearchPuzzle>(read_puzzle(settings, false));
        if (!puzzle || std::ranges::none_of(puzzle->targets, reads_both_ways, &Target::series)) {
            return text;
        }
    }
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
    if (twists.one_at_a_time() && twists.penalty != Twists::default_penalty) {
        writer.setting("penalty", format_seconds(twists.penalty));
    }
    if (secret) {
        writer.setting("secret", secret->text);
    }
    writer.block("grid", write_board(board, alphabet));
    writer.block("find", map_to_vector(targets, write_target));
}

const Game numbers_search{.id = "numbers-search",
                          .name = "Numbers Search",
                          .read = [](Settings& settings) { return read_puzzle(settings, false); },
                          .claims = has_numbers,
                          .topics = direction_names,
                          .drill = drill_direction};
const Game word_search_game{.id = "word-search",
                            .name = "Word Search",
                            .read = [](Settings& settings) { return read_puzzle(settings, true); },
                            .claims = has_letters,
                            .topics = direction_names};

} // namespace wonderland
