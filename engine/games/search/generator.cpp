#include "engine/games/search/generator.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

constexpr std::string_view words =
    "BOW BOX CUP DOG FAN FOX FUN GEM HAT HOP JAM JOY KEY MAP OWL PIE SKY SUN TOY WIG WIN ZOO "
    "BAND BELL BOAT CAKE CAPE COIN DART DICE DRUM DUCK FLAG GAME GATE GIFT HARP HOOP KITE LAMP "
    "LION MASK MAZE MOON PONY RIDE ROPE SEAL SONG SWAN TENT TUBA WAND WISH "
    "APPLE BADGE BOOTH CAMEL CANDY CHEER CLOWN CROWN DANCE FLUTE FUDGE GHOST GIANT HORSE LEMON "
    "MAGIC MEDAL MUSIC ORGAN PANDA PRIZE QUEUE RIVER SLIDE SMILE STAGE TIGER TOKEN TOWER TRAIN "
    "WAGON WHEEL ZEBRA "
    "ARCADE BANNER BUBBLE CANNON CASTLE CIRCUS DRAGON GARDEN JESTER JIGSAW MARBLE MIRROR PARADE "
    "PARROT PICNIC PIRATE PUPPET PUZZLE RIBBON RIDDLE ROCKET STILTS TICKET TOFFEE TUNNEL WAFFLE "
    "WIZARD "
    "ACROBAT BALLOON CARAMEL COASTER COSTUME DOLPHIN FORTUNE GIRAFFE GLITTER GONDOLA JUGGLER "
    "LANTERN PEACOCK PENGUIN POPCORN PRETZEL TRAPEZE TRUMPET UNICORN WHISTLE "
    "CARNIVAL CAROUSEL CONFETTI DOUGHNUT ELEPHANT FESTIVAL FLAMINGO FOUNTAIN LOLLIPOP PAVILION "
    "SOUVENIR SPARKLER STREAMER TREASURE TROMBONE UMBRELLA UNICYCLE "
    "ACCORDION ADVENTURE BUTTERFLY CHOCOLATE FIREWORKS LABYRINTH SPOTLIGHT TIGHTROPE TURNSTILE "
    "FAIRGROUND MARIONETTE PEPPERMINT RINGMASTER SOMERSAULT TAMBOURINE TRAMPOLINE";

/// Whether each series repeats an earlier one or lies inside another.
std::vector<bool> find_clashes(std::span<const Series> targets) {
    // Repeats are set aside first, because matching them costs the square of their number.
    std::set<Series> seen;
    std::vector<Series> distinct;
    std::vector<int> origins;
    for (int index = 0; index < count_of(targets); ++index) {
        const Series& target = targets[index];
        if (seen.insert(std::min(target, Series(target.rbegin(), target.rend()))).second) {
            distinct.push_back(target);
            origins.push_back(index);
        }
    }
    const auto enclosing = find_enclosing_targets(distinct, Matcher(distinct));
    std::vector<bool> clashes(targets.size(), true);
    for (std::size_t index = 0; index < enclosing.size(); ++index) {
        clashes[origins[index]] = enclosing[index].has_value();
    }
    return clashes;
}

/// The side of the smallest square with this many cells.
int side_for(std::int64_t cells) {
    int side = 1;
    while (side < limits::board_side && std::int64_t{side} * side < cells) {
        ++side;
    }
    return side;
}

/// With no size given: the preset's, or more if the targets would cover over half of it.
Size choose_size(const SearchPuzzle& puzzle, const Recipe& recipe) {
    const int count = recipe.target_count.value_or(recipe.preset.targets);
    std::int64_t longest =
        puzzle.targets.empty() ? recipe.length.value_or(recipe.preset.length).high : 0;
    std::int64_t cells = count * longest;
    for (const Target& target : puzzle.targets) {
        longest = std::max<std::int64_t>(longest, count_of(target.series));
        cells += count_of(target.series);
    }
    if (recipe.generator > 1 && puzzle.secret) {
        cells += count_of(puzzle.secret->series);
    }
    const int side =
        std::max({recipe.preset.side, side_for(2 * cells), side_for(longest * longest)});
    return {side, side};
}

/// A small board gets shorter and fewer targets than its preset, unless the level names them.
TargetRequest choose_request(const Recipe& recipe, const Mask& mask, Alphabet alphabet) {
    const SearchPreset& preset = recipe.preset;
    const auto cells = std::ranges::count(mask, true);
    // But never so short that there aren't enough different ones.
    const int shortest = alphabet == Alphabet::letters
                             ? shortest_word
                             : count_of(std::to_string(2 * recipe.target_count.value_or(1)));
    const std::int64_t room =
        std::max(std::min(std::max(mask.rows(), mask.cols()), side_for(cells) + 1) - 1, shortest);
    const Range length = recipe.length.value_or(
        Range{std::min(preset.length.low, room), std::min(preset.length.high, room)});
    const std::int64_t in_proportion = recipe.size || recipe.drawn_mask
                                           ? preset.targets * side_for(cells) / preset.side
                                           : preset.targets;
    // Too many short targets would leave no filler that spells none of them.
    const std::int64_t most = std::int64_t{10} * preset.targets;
    const auto usual =
        std::max<std::int64_t>(std::min({in_proportion, cells / (2 * length.high), most}), 1);
    return {recipe.target_count.value_or(static_cast<int>(usual)), length, !recipe.target_count};
}

Result<std::vector<Series>> random_targets_for(TargetRequest request, const SearchPuzzle& puzzle,
                                               const Recipe& recipe, const Plan& plan) {
    const Random random("targets " + recipe.seed);
    return puzzle.alphabet == Alphabet::letters
               ? random_word_targets(request, random)
               : random_number_targets(request, plan.filler.range, random);
}

/// The sizes to try when the plan's own is too small, rising ever faster.
std::vector<Size> larger_sizes(const Plan& plan) {
    std::int64_t cells = count_of(plan.secret);
    int longest = 1;
    for (const Series& target : plan.targets) {
        cells += count_of(target);
        longest = std::max(longest, count_of(target));
    }
    // Only a small board can be packed tightly in the time, and the large ones get fewer tries.
    constexpr int most_cells_to_pack = 2000;
    constexpr int most_tries = 14;
    constexpr Size largest{limits::board_side, limits::board_side};
    const int needed = side_for(cells > most_cells_to_pack ? 2 * cells : cells / 2);
    std::int64_t cells_left = largest.area();

    std::vector<Size> sizes;
    for (Size size = plan.mask.size();
         count_of(sizes) < most_tries && size != largest && cells_left > 0;) {
        const int side = std::max(size.rows, size.cols);
        const int acceleration = count_of(sizes) + (cells > most_cells_to_pack ? 6 : 0);
        const int growth = std::max(1, acceleration * side / 24);
        const int least =
            std::max(side < longest ? longest : 1, size.area() < needed * needed ? needed : 1);
        size = {std::min(std::max(size.rows + growth, least), largest.rows),
                std::min(std::max(size.cols + growth, least), largest.cols)};
        sizes.push_back(size);
        cells_left -= size.area() + 8 * cells;
    }
    return sizes;
}

/// Marks must be as common outside the targets as in them, or they would give the targets away.
Filler filler_with_marks(std::span<const Target> targets, Alphabet alphabet, const Recipe& recipe) {
    constexpr int alike_each = 8;
    Filler filler;
    Random random("filler");
    const Range plain = recipe.cells.value_or(Range{0, 9});
    for (const Target& target : targets) {
        for (int drawn = 0; drawn < alike_each; ++drawn) {
            const auto alike = look_alike("", target.text, 20, random);
            const auto amount = alike ? read_amount(*alike) : std::nullopt;
            const auto cells =
                amount && alphabet == Alphabet::numbers ? amount->cells(alphabet) : std::nullopt;
            for (const Symbol cell : cells.value_or(target.series)) {
                filler.listed.push_back(is_marked(cell) ? cell : random.within(plain));
            }
            filler.listed.push_back(random.within(plain));
            filler.listed.push_back(random.within(plain));
        }
    }
    return filler;
}

/// The first of the larger sizes on which the same seed lays the level out.
std::optional<Board> lay_out_larger(Plan plan, const SearchPuzzle& puzzle, const Recipe& recipe) {
    TargetRequest request = choose_request(recipe, plan.mask, puzzle.alphabet);
    for (const Size size : larger_sizes(plan)) {
        plan.mask = mask_of(recipe.shape, size);
        // Invented targets can depend on 'size', so a size to suggest is tried with its own.
        const TargetRequest wanted = choose_request(recipe, plan.mask, puzzle.alphabet);
        if (puzzle.targets.empty() && recipe.size && wanted != request) {
            auto drawn = random_targets_for(wanted, puzzle, recipe, plan);
            if (!drawn) {
                break;
            }
            request = wanted;
            plan.targets = std::move(*drawn);
        }
        if (auto board = lay_out(plan, Random(recipe.seed), full_effort / 16)) {
            return std::move(*board);
        }
    }
    return std::nullopt;
}

/// Lays the board out again while chance zeros make it look as if a spreadsheet had cut a target.
void avoid_chance_zeros(SearchPuzzle& puzzle, Plan plan, const Recipe& recipe) {
    const auto misleads = [&] {
        return std::ranges::max(find_dropped_zeros(puzzle.board, puzzle.targets)) > 0;
    };
    if (!recipe.drawn_mask) {
        plan.mask = mask_of(recipe.shape, puzzle.board.size());
    }
    const int most_tries = std::min(16, 1'000'000 / puzzle.board.size().area());
    for (int tried = 1; tried <= most_tries && misleads(); ++tried) {
        if (auto board = lay_out(plan, Random(fmt::format("{} again {}", recipe.seed, tried)),
                                 full_effort / 16)) {
            puzzle.board = std::move(*board);
        }
    }
}

void report(LayoutFailure failed, const SearchPuzzle& puzzle, const Plan& plan,
            const std::string& remedy, Position recipe_at, Diagnostics& diagnostics) {
    const Series& series = plan.targets[failed.target];
    const Target target = puzzle.targets.empty()
                              ? Target{.text = spell(series, puzzle.alphabet), .at = recipe_at}
                              : puzzle.targets[failed.target];
    const std::string name = quote(target.text);
    const Size size = plan.mask.size();
    switch (failed.cause) {
    case LayoutFailure::Cause::no_room:
        diagnostics.error(target.at, "{} doesn't fit on this {}x{} board: {}", name, size.rows,
                          size.cols, remedy);
        break;
    case LayoutFailure::Cause::repeats:
        diagnostics.error(target.at,
                          "whatever fills the board spells {} a second time: use longer targets, "
                          "or more kinds of cell",
                          name);
        break;
    case LayoutFailure::Cause::secret_room:
        diagnostics.error(puzzle.secret->at,
                          "the secret doesn't fit in the leftover cells of this {}x{} board "
                          "without spelling a target: {}",
                          size.rows, size.cols, remedy);
        break;
    }
}

/// `used` holds the targets' own letters.
Filler letter_filler(std::set<Symbol> used, std::span<const Target> targets, const Recipe& recipe) {
    const auto native =
        recipe.language.empty() ? std::vector<std::string>{} : alphabet_of(recipe.language);
    for (const std::string& letter : native) {
        if (const auto symbol = letter_symbol(letter)) {
            used.insert(*symbol);
        }
    }
    // Otherwise words in the Latin script hide among all of A to Z, and others among their own
    // letters.
    const auto first_letter = used.lower_bound('A');
    if (native.empty() && (first_letter == used.end() || *first_letter <= 'Z')) {
        for (Symbol letter = 'A'; letter <= 'Z'; ++letter) {
            used.insert(letter);
        }
    }
    Filler filler{.listed = {used.begin(), used.end()}};
    if (recipe.generator > 1 && recipe.difficulty >= Difficulty::hard) {
        // Words hide best among their own letters.
        for (const Target& target : targets) {
            filler.listed.insert(filler.listed.end(), target.series.begin(), target.series.end());
        }
    }
    return filler;
}

} // namespace

Result<std::vector<Series>> random_number_targets(TargetRequest request, Range cells,
                                                  Random random) {
    const auto total = request.count * (request.length.low + request.length.high) / 2;
    if (total > std::int64_t{limits::board_side} * limits::board_side / 2) {
        return failure("{} that long are more than any board holds: ask for fewer or shorter ones",
                       plural(request.count, "target"));
    }
    const auto draw = [&] {
        Series series(random.within(request.length));
        std::ranges::generate(series, [&] { return random.within(cells); });
        // A spreadsheet would drop a leading zero.
        while (series.front() == 0 && cells.high > 0) {
            series.front() = random.within(cells);
        }
        return series;
    };
    std::vector<Series> targets(request.count);
    std::ranges::generate(targets, draw);

    constexpr std::int64_t upkeep_per_target = 4;
    const auto rounds =
        std::clamp<std::int64_t>(2'000'000 / (total + upkeep_per_target * request.count), 3, 200);
    for (int round = 0; round < rounds; ++round) {
        const auto clashes = find_clashes(targets);
        if (std::ranges::count(clashes, true) == 0) {
            return targets;
        }
        for (int index = 0; index < request.count; ++index) {
            if (clashes[index]) {
                targets[index] = draw();
            }
        }
    }
    return failure("there aren't {} different targets that short: ask for fewer or longer ones, or "
                   "more kinds of cell",
                   request.count);
}

Result<std::vector<Series>> random_word_targets(TargetRequest request, Random random) {
    std::vector<Series> pool;
    for (const std::string_view word : split(words, " ")) {
        if (request.length.contains(count_of(word))) {
            pool.emplace_back(word.begin(), word.end());
        }
    }
    const auto clashes = find_clashes(pool);
    std::vector<Series> targets;
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (!clashes[index]) {
            targets.push_back(pool[index]);
        }
    }
    if (count_of(targets) < (request.or_fewer ? 1 : request.count)) {
        return failure("the built-in list has {} of that length, not {}: change 'length' or "
                       "'targets', or list your own under 'find:'",
                       plural(count_of(targets), "word"), request.count);
    }
    random.shuffle(targets);
    targets.resize(std::min(request.count, count_of(targets)));
    return targets;
}

Filler choose_filler(std::span<const Target> targets, Alphabet alphabet, const Recipe& recipe) {
    std::set<Symbol> used;
    for (const Target& target : targets) {
        used.insert(target.series.begin(), target.series.end());
    }
    if (alphabet == Alphabet::letters) {
        return letter_filler(std::move(used), targets, recipe);
    }
    if (std::ranges::any_of(used, is_marked)) {
        return filler_with_marks(targets, alphabet, recipe);
    }
    if (recipe.cells) {
        return {.range = *recipe.cells};
    }
    if (alphabet == Alphabet::numbers && used.size() > 1) {
        return {.range = {*used.begin(), *used.rbegin()}};
    }
    return {};
}

void respell(SearchPuzzle& puzzle) {
    puzzle.alphabet = alphabet_of_numbers(puzzle.board);
    for (Target& target : puzzle.targets) {
        if (!has_own_spelling(target)) {
            target.text = spell(target.series, puzzle.alphabet);
        }
    }
    if (puzzle.secret) {
        puzzle.secret->text = spell(puzzle.secret->series, puzzle.alphabet);
    }
}

bool generate(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics) {
    Plan plan{
        .mask = recipe.drawn_mask
                    ? *recipe.drawn_mask
                    : mask_of(recipe.shape, recipe.size.value_or(choose_size(puzzle, recipe))),
        .directions = puzzle.twists.directions,
        .filler = choose_filler(puzzle.targets, puzzle.alphabet, recipe),
        .overlap = recipe.overlap,
        .decoys = recipe.decoys,
        .secret = puzzle.secret ? puzzle.secret->series : Series{},
        .spreads_secret = recipe.generator > 1,
    };
    if (puzzle.alphabet == Alphabet::letters) {
        plan.forbidden = rude_words(plan.secret);
    }
    plan.targets = series_of(puzzle.targets);
    if (puzzle.targets.empty()) {
        auto drawn = random_targets_for(choose_request(recipe, plan.mask, puzzle.alphabet), puzzle,
                                        recipe, plan);
        if (!drawn) {
            diagnostics.error(recipe.at, "{}", drawn.error());
            return false;
        }
        plan.targets = std::move(*drawn);
        if (recipe.generator > 1 && puzzle.alphabet == Alphabet::letters) {
            const auto as_target = [](const Series& series) { return Target{.series = series}; };
            plan.filler =
                choose_filler(map_to_vector(plan.targets, as_target), puzzle.alphabet, recipe);
        }
    }

    auto board = lay_out(plan, Random(recipe.seed));
    if (!board) {
        const bool can_grow =
            !recipe.drawn_mask && board.error().cause != LayoutFailure::Cause::repeats;
        auto larger = can_grow ? lay_out_larger(plan, puzzle, recipe) : std::nullopt;
        if (!larger || recipe.size) {
            const std::string remedy =
                larger ? fmt::format("size {}x{} holds them all", larger->rows(), larger->cols())
                       : "give it more cells or directions, or use fewer targets";
            report(board.error(), puzzle, plan, remedy, recipe.at, diagnostics);
            return false;
        }
        board = std::move(*larger);
    }

    puzzle.board = std::move(*board);
    if (puzzle.targets.empty()) {
        for (const Series& series : plan.targets) {
            puzzle.targets.push_back(
                {.series = series, .text = spell(series, puzzle.alphabet), .at = recipe.at});
        }
    }
    if (puzzle.alphabet == Alphabet::digits) {
        avoid_chance_zeros(puzzle, plan, recipe);
    } else if (puzzle.alphabet == Alphabet::numbers) {
        respell(puzzle);
    }
    if (plan.spreads_secret) {
        puzzle.spread_secret();
    }
    return true;
}

} // namespace wonderland
