#include "engine/base/random.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "support/catch.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct Ledger {
    Ledger() {
        database.run_script("INSERT INTO accounts (name, issued) VALUES ('Ada', 0), ('Bo', 0)");
    }

    Database database = blank_store();
    Random random{"summaries"};
};

auto figures_of(const Records& records) {
    std::vector<std::pair<int, Millis>> steps;
    for (const auto& [attempt, time] : records.improvements) {
        steps.emplace_back(attempt, time);
    }
    return std::tuple(records.attempts, records.best, steps, records.personal_best, records.golds,
                      records.average);
}

} // namespace

TEST_CASE_METHOD(Ledger, "summarized records are those of the whole history, as runs overlap") {
    struct Going {
        Sprinter runner;
        AttemptId id = 0;
    };
    const Category pack = small_pack();
    const Runs runs(database);
    std::array<std::optional<Going>, 2> copies;
    for (int step = 0; step < 120; ++step) {
        auto& going = copies[random.chance(85) ? 0 : 1];
        if (!going || going->runner.run.is_over() || random.chance(10)) {
            const RunOptions options{.practice_from =
                                         random.chance(15) ? std::optional(1) : std::nullopt};
            going.emplace(Going{Sprinter(deal(pack), options)});
            going->id = save_run(database, 1, going->runner.run, {});
        }
        if (random.chance(15)) {
            going->runner.act(Act::Kind::pause, 1ms).value();
            going->runner.act(Act::Kind::resume, 1ms).value();
        }
        save_run(database, 1, going->runner.clear({500 + random.below(3000)}).run, {}, going->id);
        if (const auto all = runs.history(1, pack).attempts; random.chance(5)) {
            delete_run(database, {1, pack.id()}, random.pick(all).id);
        }

        History history = runs.history(1, pack);
        for (const Ranking ranking : {Ranking::clean, Ranking::marked, Ranking::first_attempts}) {
            REQUIRE((figures_of(runs.records(1, pack, ranking)) ==
                     figures_of(records_of(history, ranking))));
        }
        const auto id = going->id;
        std::erase_if(history.attempts, [&](const Attempt& attempt) { return attempt.id >= id; });
        REQUIRE((figures_of(runs.records(1, pack, Ranking::clean, id)) ==
                 figures_of(records_of(history))));
    }
    CHECK(runs.records(1, pack).improvements.size() > 1);
    CHECK(database.integer("SELECT count(*) FROM summaries") > 0);
}

TEST_CASE_METHOD(Ledger, "the records of all levels and games are the bests of their plays") {
    Bests expected;
    auto& [records, games] = expected;
    for (int count = 0; count < 300; ++count) {
        const int level = random.below(40);
        const StoredPlay play{
            .game = fmt::format("game {}", level % 7),
            .level = std::to_string(level),
            .finish = {random.chance(70), Millis{random.below(9000)}, random.chance(30),
                       level % 7 < 3 ? std::optional(random.below(50)) : std::nullopt},
            .ranked = random.chance(80)};
        const bool is_adas = random.chance(70);
        save_records(database, is_adas ? 1 : 2, {.plays = {play}});
        if (!is_adas) {
            continue;
        }
        const auto& [cleared, time, assisted, score] = play.finish;
        Record& record = records[play.level];
        if (auto& best = assisted ? record.best_assisted_time : record.best_time;
            cleared && play.ranked) {
            best = std::min(best.value_or(time), time);
        }
        if (play.ranked && !assisted) {
            record.best_score = std::max(record.best_score, score);
        }
        record.cleared_unranked = record.cleared_unranked || (cleared && !play.ranked);
        if (record.best_time) {
            record.medal_tries = {{Medals{}, *record.best_time}};
        }
        games[play.game] = std::max(games[play.game], record.best_score);
    }
    CHECK((Progress(database, 1).bests().levels == records));
    CHECK((Progress(database, 1).bests().games == games));
}

} // namespace wonderland::test
