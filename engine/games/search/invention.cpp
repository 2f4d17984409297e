#include "engine/games/search/invention.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/nesting.hpp"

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
    const auto hosts = find_hosts(distinct, Matcher(distinct));
    std::vector<bool> clashes(targets.size(), true);
    for (std::size_t index = 0; index < hosts.size(); ++index) {
        clashes[origins[index]] = hosts[index].has_value();
    }
    return clashes;
}

} // namespace

Result<std::vector<Series>> invent_numbers(TargetOrder order, Range cells, Random random) {
    const auto total = order.count * (order.length.low + order.length.high) / 2;
    if (total > std::int64_t{limits::board_side} * limits::board_side / 2) {
        return failure("{} that long are more than any board holds: ask for fewer or shorter ones",
                       plural(order.count, "target"));
    }
    const auto draw = [&] {
        Series series(random.within(order.length));
        std::ranges::generate(series, [&] { return random.within(cells); });
        // A spreadsheet would drop a leading zero.
        while (series.front() == 0 && cells.high > 0) {
            series.front() = random.within(cells);
        }
        return series;
    };
    std::vector<Series> targets(order.count);
    std::ranges::generate(targets, draw);

    constexpr std::int64_t upkeep_per_target = 4;
    const auto rounds =
        std::clamp<std::int64_t>(2'000'000 / (total + upkeep_per_target * order.count), 3, 200);
    for (int round = 0; round < rounds; ++round) {
        const auto clashes = find_clashes(targets);
        if (std::ranges::count(clashes, true) == 0) {
            return targets;
        }
        for (int index = 0; index < order.count; ++index) {
            if (clashes[index]) {
                targets[index] = draw();
            }
        }
    }
    return failure("there aren't {} different targets that short: ask for fewer or longer ones, or "
                   "more kinds of cell",
                   order.count);
}

Result<std::vector<Series>> invent_words(TargetOrder order, Random random) {
    std::vector<Series> pool;
    for (const std::string_view word : split(words, " ")) {
        if (order.length.contains(count_of(word))) {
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
    if (count_of(targets) < (order.or_fewer ? 1 : order.count)) {
        return failure("the built-in list has {} of that length, not {}: change 'length' or "
                       "'targets', or list your own under 'find:'",
                       plural(count_of(targets), "word"), order.count);
    }
    random.shuffle(targets);
    targets.resize(std::min(order.count, count_of(targets)));
    return targets;
}

} // namespace wonderland
