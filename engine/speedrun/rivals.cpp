#include "engine/speedrun/rivals.hpp"

#include "engine/base/random.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/proof.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace wonderland {
namespace {

/// How long a rival thinks, in percent of what par leaves for thinking.
struct RivalPace {
    std::string_view name;
    int on_new_boards = 100;
    int on_set_boards = 100; ///< Which a runner can learn by heart.
};

/// A level's bronze medal is at about 250, its silver at 150 and its gold at 100.
constexpr std::array rival_paces{RivalPace{"Pony (computer)", 300, 300},
                                 RivalPace{"Fox (computer)", 150, 130},
                                 RivalPace{"Falcon (computer)", 80, 50}};

constexpr std::string_view rivals_seed = "rivals";
constexpr int most_rival_levels = 200;
/// However little par leaves, there is this much for each move.
constexpr Millis least_thought{800};
/// In percent: how a rival's form varies from level to level, and its pace from move to move.
constexpr Range rival_form{85, 115};
constexpr Range move_spread{60, 140};
constexpr int stall_chance = 12;
constexpr int stall_factor = 3;

/// Perfect play of a level with no thought at all, and the time that par leaves for thought.
struct SolvedLeg {
    std::vector<Act> acts;
    Millis thought{0};
};

Result<SolvedLeg> solve_leg(const Leg& leg) {
    if (!leg.level.puzzle->is_timed() || !fit_screen(leg.level)) {
        return failure("it can't be run");
    }
    return prove_winnable(leg.level, leg.seed).map([&](const Playthrough& play) {
        const auto moves = std::ranges::count(play.history(), Act::Kind::move, &Act::kind);
        return SolvedLeg{play.history(),
                         std::max(leg.level.puzzle->rating().par - play.finish()->time,
                                  Millis{least_thought * moves})};
    });
}

/// Shares the time out among the moves. The first takes longer, as the board is taken in.
std::vector<Millis> share_thought(const std::vector<Act>& acts, Millis thought, Random& random) {
    std::vector<std::int64_t> weights;
    for (const Act& act : acts) {
        const std::int64_t weight = random.within(move_spread) * (weights.empty() ? 2 : 1);
        const int factor = random.chance(stall_chance) ? stall_factor : 1;
        weights.push_back(act.kind == Act::Kind::move ? weight * factor : 0);
    }
    const std::int64_t sum = std::max<std::int64_t>(std::reduce(weights.begin(), weights.end()), 1);
    return map_to_vector(weights,
                         [&](std::int64_t weight) { return Millis{thought * weight / sum}; });
}

Result<Replay> run_rival(const Course& course, const std::vector<SolvedLeg>& legs,
                         const RivalPace& pace) {
    const Category& category = course.category;
    const bool is_learned =
        category.boards() == Boards::set && category.kind() != Category::Kind::daily;
    const int percent = is_learned ? pace.on_set_boards : pace.on_new_boards;

    Run run(course, {.countdown = Millis{0}}, Instant{});
    Instant start{};
    for (int index = 0; const auto& [acts, thought] : legs) {
        Random random(fmt::format("{} {}", pace.name, course.legs[index++].seed));
        const Millis own = thought * percent * random.within(rival_form) / (100 * 100);
        const std::vector<Millis> delays = share_thought(acts, own, random);
        // Each delay puts off all that follows, so the waits that the game imposes stay whole.
        for (int step = 0; step < count_of(acts); ++step) {
            start += delays[step];
            const Act& act = acts[step];
            if (const auto done =
                    run.perform({act.kind, start + act.at.time_since_epoch(), act.move});
                !done) {
                return tl::unexpected(done.error());
            }
        }
        start += acts.back().at.time_since_epoch() + Run::transition;
    }
    return replay_of(run, pace.name);
}

} // namespace

RivalRuns make_rivals(const Category& category) {
    if (count_of(category.levels()) > most_rival_levels) {
        return {};
    }
    const Course course = deal(category, rivals_seed);
    std::vector<SolvedLeg> legs;
    for (const Leg& leg : course.legs) {
        auto solved = solve_leg(leg);
        if (!solved) {
            return {};
        }
        legs.push_back(std::move(*solved));
    }
    RivalRuns rivals;
    for (const RivalPace& pace : rival_paces) {
        auto replay = run_rival(course, legs, pace);
        if (!replay) {
            return {};
        }
        rivals.push_back(std::make_shared<const Replay>(std::move(*replay)));
    }
    return rivals;
}

std::shared_ptr<const Replay> next_rival(const RivalRuns& rivals, std::optional<Millis> time) {
    const auto next = std::ranges::find_if(
        rivals, [&](const auto& rival) { return !time || rival->attempt.total().game <= *time; });
    return next != rivals.end() ? *next : nullptr;
}

} // namespace wonderland
