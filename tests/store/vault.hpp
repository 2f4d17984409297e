#pragma once

#include "store/progress.hpp"
#include "store/saves.hpp"
#include "support/catch.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

#include <thread>

namespace wonderland::test {

/// A data folder in which Ada has one play, of 9 seconds. Nothing has its store open.
struct Vault {
    static constexpr WallTime noon{std::chrono::seconds{1'800'000'000}};

    Vault() {
        Database database = open_store(home.path(), cheap_hashes);
        ada = Accounts(database).issue("Ada", noon).value();
        save_records(database, 1, result(std::chrono::seconds{9}));
    }

    [[nodiscard]] Profile result(Millis time) const {
        return {.plays = {play_of(level, {true, time}, noon, {.tries = {{"up", true, time}}})}};
    }
    [[nodiscard]] Database open() const { return open_store(home.path()); }

    [[nodiscard]] std::optional<Millis> best(Saves& saves, AccountId account = 1) const {
        return Progress(saves.database(), account, &saves.waiting())
            .record(content_id(level))
            .best_time;
    }
    [[nodiscard]] std::optional<Millis> best_in_store(AccountId account = 1) const {
        const Database database = open_store(home.path(), {.is_thorough = true});
        return Progress(database, account).record(content_id(level)).best_time;
    }

    /// Lets time pass until there is trouble, or none.
    void maintain_until(Saves& saves, bool has_trouble) {
        for (int turn = 0; turn < 20'000 && saves.trouble().has_value() != has_trouble; ++turn) {
            saves.maintain(now += std::chrono::seconds{1});
            std::this_thread::sleep_for(Millis{1});
        }
        REQUIRE(saves.trouble().has_value() == has_trouble);
    }

    ScratchHome home;
    std::filesystem::path file = store_file(home.path());
    std::filesystem::path log = file.string() + "-wal";
    Level level = small_pack().levels().front();
    std::optional<IssuedTicket> ada;
    Instant now;
};

} // namespace wonderland::test
