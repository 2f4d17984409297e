#include "store/high_scores.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/stored.hpp"
#include "support/temp_folder.hpp"

#include <string>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct Arcade {
    static constexpr WallTime noon{1'800'000'000s};

    void play(AccountId player, int score) {
        add_play(database, player, level, {.score = score}, noon,
                 {.replay = fmt::format("replay {}", score)});
    }
    /// Its rows, with a star on the viewer's latest.
    [[nodiscard]] std::string seen_by(AccountId viewer) const {
        std::string rows;
        for (const HighScore& row : scores.table(content_id(level), viewer)) {
            rows += fmt::format("{} {} {}{};", row.place, row.player, row.score,
                                row.is_latest ? "*" : "");
        }
        return rows;
    }

    TempFolder home;
    Database database = open_store(home.path(), cheap_hashes);
    AccountId ada = Accounts(database).issue("Ada", noon).value().account.id;
    AccountId bo = Accounts(database).issue("Bo", noon).value().account.id;
    Level level = level_of("game: rush");
    HighScores scores{database};
};

TEST_CASE_METHOD(Arcade, "high scores rank everyone's plays, the earlier of two alike first",
                 "[high-scores]") {
    CHECK(seen_by(ada).empty());
    play(ada, 50);
    CHECK(seen_by(bo) == "1 Ada 50;");
    CHECK_FALSE(scores.latest_place(content_id(level), bo));
    play(bo, 50);
    play(ada, 90);
    play(ada, 10);
    CHECK(seen_by(ada) == "1 Ada 90;2 Ada 50;3 Bo 50;4 Ada 10*;");
    CHECK(seen_by(bo) == "1 Ada 90;2 Ada 50;3 Bo 50*;4 Ada 10;");

    const HighScore best = scores.table(content_id(level), ada).front();
    CHECK(best.finished == noon);
    CHECK(scores.replay_text(best.play) == "replay 90");
    CHECK(scores.replay_text(-1).empty());
}

TEST_CASE_METHOD(Arcade, "the latest play is shown with its place even outside the ten",
                 "[high-scores]") {
    for (int score = 11; score <= 22; ++score) {
        play(bo, score);
    }
    play(ada, 5);
    CHECK(seen_by(ada).ends_with("10 Bo 13;13 Ada 5*;"));
    CHECK(seen_by(bo).ends_with("10 Bo 13;"));
    CHECK(scores.latest_place(content_id(level), ada) == 13);
}

TEST_CASE_METHOD(Arcade, "zeros, unranked plays and other levels take no place", "[high-scores]") {
    play(ada, 0);
    add_play(database, bo, level, {.score = 70}, noon, {.ranked = false});
    add_play(database, bo, level_of("game: rush\nclock: 99"), {.score = 80}, noon,
             {.replay = "other"});
    CHECK(seen_by(bo).empty());
    CHECK(seen_by(ada) == "1 Ada 0*;");
}

} // namespace
} // namespace wonderland::test
