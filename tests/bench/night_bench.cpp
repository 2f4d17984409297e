#include "bench/measure.hpp"
#include "support/night_player.hpp"

namespace wonderland::bench {
namespace {

using test::NightPlayer;
using Verdicts = std::map<const NightRule*, NightPlayer::Verdicts>;

struct Nights {
    double won = 0;     ///< Percent.
    double minutes = 0; ///< At the booths of a median win.
};

Nights simulate(test::NightStrength strength, NightPlayer::Choices choices, const BoardKind& kind,
                Verdicts* verdicts = nullptr) {
    constexpr int nights = 200;
    static test::BoardPool pool(8);
    const NightSettings settings = night_settings_of(night_level(kind));
    Samples minutes;
    int won = 0;
    for (int seed = 0; seed < nights; ++seed) {
        Night night(settings, std::to_string(seed));
        NightPlayer player(strength, choices, pool, fmt::format("player {}", seed));
        if (verdicts != nullptr) {
            player.tally_in(*verdicts);
        }
        player.play(night);
        if (night.phase() == Night::Phase::won) {
            Millis taken{0};
            for (const Night::Visit& visit : night.route()) {
                taken += visit.taken;
            }
            minutes.add(std::chrono::duration<double>(taken).count() / 60);
            ++won;
        }
    }
    return {100.0 * won / nights, won > 0 ? minutes.median() : 0};
}

void compare(benchmark::State& state, test::NightStrength strength, const BoardKind& kind,
             Verdicts& verdicts) {
    const Nights careful = simulate(strength, NightPlayer::Choices::careful, kind, &verdicts);
    const Nights random = simulate(strength, NightPlayer::Choices::random, kind);
    report(state, {fmt::format("{}, {} ({:.1f} min)", night_level(kind).title, strength.name,
                               careful.minutes),
                   random.won, careful.won, "%"});
}

/// Each line is the share of Nights that are won by choosing at random, against that by choosing
/// with care. Then comes each charm: in how many of its offers it was judged worth its price.
void night_balance(benchmark::State& state) {
    while (state.KeepRunning()) {
        Verdicts verdicts;
        for (const bool is_untimed : {false, true}) {
            for (const test::NightStrength strength : test::night_strengths) {
                for (int level = 0; level < count_of(difficulty_names); ++level) {
                    compare(state, strength, night_kind(static_cast<Difficulty>(level), is_untimed),
                            verdicts);
                }
            }
        }
        for (const auto& [charm, verdict] : verdicts) {
            report(state, {charm->name, static_cast<double>(verdict.worth_it),
                           static_cast<double>(verdict.offered), ""});
        }
    }
}
BENCHMARK(night_balance)->Iterations(1);

/// The boards of one step are dealt in one move.
void night_dealing(benchmark::State& state) {
    const NightSettings settings =
        night_settings_of(night_level(night_kind(Difficulty::easy, false)));
    while (state.KeepRunning()) {
        Samples times;
        for (int seed = 0; seed < 40; ++seed) {
            for (const auto& booths : draw_night_map(settings, std::to_string(seed))) {
                times.add(milliseconds_of([&] {
                    for (const NightBooth& booth : booths) {
                        benchmark::DoNotOptimize(booth.deal(std::to_string(seed)).puzzle->rating());
                    }
                }));
            }
        }
        report(state, {"A step's boards, p95, against a frame", times.percentile(0.95), one_frame});
    }
}
BENCHMARK(night_dealing)->Iterations(1);

} // namespace
} // namespace wonderland::bench
