#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/rude_words.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/shape.hpp"
#include "engine/search/matcher.hpp"
#include "support/boards.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <set>

using namespace wonderland;
using namespace wonderland::test;

namespace {

SearchPuzzle generated(const std::string& settings, int seed = 1) {
    return puzzle_of<SearchPuzzle>(fmt::format("seed: {}\n{}", seed, settings));
}

/// The targets that brute force doesn't find exactly once, running a promised way.
std::string misplaced(const SearchPuzzle& puzzle) {
    const auto is_promised = [&](Line line) {
        return std::ranges::count(puzzle.twists.directions, line.direction) > 0;
    };
    std::string texts;
    for (const Target& target : puzzle.targets) {
        if (slow_places(puzzle.board, target.series).size() != 1 ||
            std::ranges::none_of(slow_readings(puzzle.board, target.series), is_promised)) {
            texts += target.text + '\n';
        }
    }
    return texts;
}

std::string six_digit_targets(int count, int seed) {
    Random random(std::to_string(seed));
    std::string lines = "find:\n";
    for (; count > 0; --count) {
        lines += fmt::format("{:06}\n", random.below(1'000'000));
    }
    return lines;
}

Mask cells_of(const Board& board) {
    Mask mask(board.size());
    for (const Cell cell : board.cells()) {
        mask[cell] = board[cell].has_value();
    }
    return mask;
}

/// The sum of a measure over ten seeds.
int total(const std::string& settings, int (*measure)(const SearchPuzzle&)) {
    int sum = 0;
    for (int seed = 0; seed < 10; ++seed) {
        sum += measure(generated(settings, seed));
    }
    return sum;
}

} // namespace

TEST_CASE("every target is on a generated board exactly once, running a promised way") {
    const std::string settings = GENERATE(
        "size: 7\ndifficulty: easy", "size: 10", "size: 14\ndifficulty: hard",
        "size: 20\ndifficulty: wacky", "size: 1", "size: 1x30", "size: 30x1", "size: 3x17",
        "size: 9\ndirections: up-left", "size: 12\nlength: 2\ntargets: 6",
        "size: 8\ncells: -40..900", "size: 5\ncells: 0..2\nlength: 5\ntargets: 2",
        "find: 12321, 777, 007, 5", "size: 6\ncells: -9223372036854775808..9223372036854775807",
        "game: word-search", "game: word-search\nsize: 4", "game: word-search\nsize: 35",
        "find: привет, мир, ёлка");
    for (int seed = 0; seed < 6; ++seed) {
        CAPTURE(settings, seed);
        const SearchPuzzle puzzle = generated(settings, seed);
        CHECK_FALSE(puzzle.targets.empty());
        CHECK(misplaced(puzzle) == "");
    }
}

TEST_CASE("with all directions, a nested target is only inside its hosts, and a reversed pair "
          "shares one place") {
    for (int seed = 0; seed < 20; ++seed) {
        const SearchPuzzle puzzle =
            generated("size: 12\ndirections: all\nfind: 12345, 43, 9876, 6789", seed);
        std::vector<Line> places;
        for (const Target& target : puzzle.targets) {
            const auto lines = slow_places(puzzle.board, target.series);
            REQUIRE(lines.size() == 1);
            places.push_back(lines.front());
        }
        CHECK(places[1].start == places[0].at(3));
        CHECK(places[2] == places[3].reversed());
    }
}

TEST_CASE("a target that another holds only backward still runs in a promised direction") {
    for (int seed = 0; seed < 20; ++seed) {
        const SearchPuzzle puzzle = generated("difficulty: easy\nfind: 63, 36, 1274, 72", seed);
        for (const Target& target : puzzle.targets) {
            CHECK(std::ranges::any_of(slow_places(puzzle.board, target.series), [](Line line) {
                return line.direction == Direction::right || line.direction == Direction::down;
            }));
        }
    }
}

TEST_CASE("a board fills its shape, built in or drawn, and nothing else") {
    std::set<std::vector<bool>> outlines;
    for (int shape = 0; shape < count_of(shape_names); ++shape) {
        const auto puzzle = generated(fmt::format("size: 15x17\nshape: {}", shape_names[shape]));
        const Mask mask = cells_of(puzzle.board);
        CHECK(mask == mask_of(static_cast<Shape>(shape), {15, 17}));
        CHECK(misplaced(puzzle) == "");
        CHECK(outlines.emplace(mask.begin(), mask.end()).second);
    }
    const auto drawn = generated("shape:\nxxx\nx..\nxx.\nfind: 123, 145");
    CHECK(cells_of(drawn.board) ==
          Mask::from_rows({{true, true, true}, {true, false, false}, {true, true, false}}));
    CHECK(misplaced(drawn) == "");
}

TEST_CASE("a roomy board uses every allowed direction") {
    const auto puzzle = generated("size: 20\ndirections: all\ntargets: 16\noverlap: 0");
    std::set<Direction> used;
    for (const Target& target : puzzle.targets) {
        used.insert(slow_places(puzzle.board, target.series).at(0).direction);
    }
    CHECK(used.size() == all_directions.size());
}

TEST_CASE("overlap makes targets cross") {
    const auto shared_cells = [](const SearchPuzzle& puzzle) {
        return count_of(puzzle.leftover_cells()) - (14 * 14 - 10 * 5);
    };
    const std::string settings = "size: 14\ntargets: 10\nlength: 5\noverlap: ";
    CHECK(total(settings + "0", shared_cells) == 0);
    CHECK(total(settings + "100", shared_cells) >= 70);
}

TEST_CASE("decoys open as their targets do") {
    const auto false_starts = [](const SearchPuzzle& puzzle) {
        int count = 0;
        for (const Target& target : puzzle.targets) {
            const Series opening(target.series.begin(), target.series.begin() + 4);
            count += count_of(slow_places(puzzle.board, opening)) - 1;
        }
        return count;
    };
    const std::string settings = "size: 16\ntargets: 5\nlength: 6\ndecoys: ";
    CHECK(total(settings + "0", false_starts) < 25);
    CHECK(total(settings + "3", false_starts) >= 140);
}

TEST_CASE("the leftover cells spell the secret") {
    for (int seed = 0; seed < 10; ++seed) {
        const auto puzzle = generated("size: 6\nsecret: Well done!\nfind: cat, horse, owl", seed);
        Series leftover;
        for (const Cell cell : puzzle.leftover_cells()) {
            leftover.push_back(*puzzle.board[cell]);
        }
        CHECK(spell(leftover, Alphabet::letters).substr(0, 8) == "WELLDONE");
        CHECK(misplaced(puzzle) == "");
    }
}

TEST_CASE("45 six-digit targets fit on a hard 15x15 board") {
    for (int seed = 0; seed < 10; ++seed) {
        const auto puzzle =
            generated("size: 15\ndifficulty: hard\n" + six_digit_targets(45, seed), seed);
        CHECK(puzzle.targets.size() == 45);
        CHECK(misplaced(puzzle) == "");
    }
}

TEST_CASE("a generated level draws no warning from check") {
    const std::string settings = GENERATE("easy", "medium", "hard", "easy\ntargets: 2");
    std::string problems;
    for (int seed = 0; seed < 400; ++seed) {
        problems += problems_of(
            fmt::format("game: numbers-search\nseed: {}\ndifficulty: {}", seed, settings));
    }
    CHECK(problems == "");
}

TEST_CASE("the size that a misfit's message suggests holds the level") {
    const auto [size, rest] = GENERATE(table<std::string, std::string>({
        {"4", "find: 123456789"},
        {"4", six_digit_targets(20, 1)},
        {"2", "targets: 12\ndifficulty: wacky"},
        {"3", "length: 9"},
        {"9x3", "directions: right\nfind: 12345, 67890"},
        {"5", "shape: star\n" + six_digit_targets(6, 2)},
        {"3", "find: 123\nsecret: 5555555555555555"},
        {"5", "targets: 1000\nlength: 7"},
    }));
    const std::string problems = problems_of("size: " + size + "\n" + rest);
    CAPTURE(size, rest, problems);
    REQUIRE_THAT(problems, mentions("doesn't fit") && mentions(": size "));
    const auto suggested =
        split(std::string_view(problems).substr(problems.rfind(": size ")), " ")[2];
    CHECK(problems_of(fmt::format("size: {}\n{}", suggested, rest)) == "");
}

TEST_CASE("a misfit is named on its own line") {
    CHECK(problems_of("size: 4\nfind:\n12\n987654\n") ==
          "4:1: error: '987654' doesn't fit on this 4x4 board: size 6x6 holds them all\n");
}

TEST_CASE("a level with no size grows until its targets fit") {
    CHECK(misplaced(generated("shape: star\ndifficulty: easy\n" + six_digit_targets(30, 3))) == "");
}

TEST_CASE("a request that can't be met is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"targets: 10000\nlength: 1", "there aren't 10000 different targets"},
        {"targets: 10000\nlength: 1..1000", "more than any board holds"},
        {"targets: 5\ncells: 5", "there aren't 5 different targets"},
        {"size: 50\ncells: 5\nfind: 555", "spells '555' a second time"},
        {"size: 50\ncells: 0..1\nfind: 01, 00, 11", "a second time"},
        {"size: 9\nfind: 123\nsecret: " + std::string(100, '7'), "the secret doesn't fit"},
        {"find: " + std::string(1001, '1'), "no board has a line of more than 1000"},
        {"shape:\n..\n..\nfind: 1", "give it more cells"},
        {"game: word-search\ntargets: 500", "list your own under 'find:'"},
        {"game: word-search\nlength: 30", "has 0 words of that length"},
    }));
    CHECK_THAT(problems_of(text), mentions(cause));
}

TEST_CASE("more directions, decoys and cells make the model's par longer") {
    const auto par = [](const SearchPuzzle& puzzle) {
        return static_cast<int>(puzzle.rating().par.count());
    };
    const std::string five = "targets: 5\nlength: 5\n";
    const int plain = total(five + "size: 10\ndirections: right\ndecoys: 0", par);
    CHECK(total(five + "size: 10\ndirections: all\ndecoys: 0", par) > plain);
    CHECK(total(five + "size: 10\ndirections: right\ndecoys: 3", par) > plain);
    CHECK(total(five + "size: 15\ndirections: right\ndecoys: 0", par) > plain);
}

TEST_CASE("each preset is rated as its name says") {
    const std::string game = GENERATE("numbers-search", "memory-trail");
    for (const std::string_view name : difficulty_names) {
        const Level level = level_of(fmt::format("game: {}\nseed: 1\ndifficulty: {}", game, name));
        CHECK(name_of(level.puzzle->rating().difficulty) == name);
    }
}

// If one of these fails, levels that hold only a seed have changed under their players. Keep the
// old behavior for 'generator: 1', and give the new one the next number.
TEST_CASE("generator 1 gives each seed the level it always has") {
    const auto [settings, id] = GENERATE(table<std::string, std::string>({
        {"size: 7\ndifficulty: easy", "5c6ea59350a8249ed62122666d61c060"},
        {"game: numbers-search", "3f26e22c515e60306b1164ccabf4adc2"},
        {"size: 14\ndifficulty: hard", "c82d88c648a29a804bb709f463f7d17f"},
        {"size: 20\ndifficulty: wacky", "6bf3b98bd949ed0c1c386fcb8832d0a6"},
        {"size: 3x4", "d129b6dd797d57c4d41079c5ab5e5892"},
        {"size: 9\ncells: -50..500", "8447ccc9a2038570d6c3b20f9e6e9202"},
        {"size: 6\ntargets: 10\nlength: 4\ndifficulty: hard", "e65eb5cae413038647c69c33f407bd66"},
        {"size: 15\ndifficulty: hard\ntargets: 45\nlength: 6", "5babade92e143b8d61d9fb6343521783"},
        {"find: 007, 12321, 23\nsecret: 42", "5c33d070d5c13aa5af4baa82dd4bc47e"},
        {"shape: star\nfind: 12345678901234567", "c2b9cf7644cf3b80c2449c6253dc8abd"},
        {"shape:\nxxxx\nx..x\nxxxx", "e0613dd93f1dd4c6d13f1f8ab78c8642"},
        {"game: word-search", "976a2000704e77a8388ad5e7be342f7f"},
        {"find: ёлка, мир, привет", "6495d15c1abff72fb60c207c69d7526d"},
        {"game: memory-trail", "0668b40e4fca3068adca060334cdbc21"},
        {"game: memory-trail\ndifficulty: wacky\nnumbers: -20..99",
         "1321684e354730e3cf0a536bda0cad68"},
        {"size: 15\nshape: circle", "00e71ff905e226f3f2f9612ddfd8bd4a"},
        {"size: 15\nshape: diamond", "171ee2ed65bbfc68f472dff4163f7bf9"},
        {"size: 15\nshape: triangle", "e67b05588dd126cf4ef09bcce9d871ab"},
        {"size: 15\nshape: cross", "1ad3c232ae2dcc5776a614c3cdc6a23d"},
        {"size: 15\nshape: ring", "8e9eb383f1552dc89f792681deedc4d4"},
        {"size: 15\nshape: heart", "1f5d25fe27d0c19f755da268a39f0ba4"},
        {"size: 15\nshape: star", "2f49bde75ebb00b00853676efc1b6fd8"},
    }));
    CAPTURE(settings);
    CHECK(content_id(level_of("generator: 1\nseed: pin\n" + settings)) == id);
}

TEST_CASE("a board of letters spells no rude word, unless a target or the secret holds it") {
    const auto rude = rude_words({});
    for (int seed = 0; seed < 8; ++seed) {
        const auto puzzle =
            generated("size: 30\ndifficulty: hard\nfind: tiger, assure, mask", seed);
        std::vector<Line> places;
        for (const Series& word : rude) {
            std::ranges::copy(slow_places(puzzle.board, word), std::back_inserter(places));
        }
        REQUIRE(places.size() == 1);
        CHECK(places[0].start == slow_places(puzzle.board, puzzle.targets[1].series).at(0).start);
    }
    CHECK(problems_of("size: 9\nfind: cat, dog\nsecret: first class") == "");
}
