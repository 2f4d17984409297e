#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/saves.hpp"
#include "support/catch.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"
#include "support/temp_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr WallTime noon{1'800'000'000s};

/// What a child tells its parent: that it has saved something, or has reached a step.
struct Receipt {
    enum class Kind : std::int64_t { begun, play, segments, preference, backup };

    Kind kind = Kind::begun;
    std::int64_t key = 0;
    std::int64_t count = 0;
};
using Kind = Receipt::Kind;
using Tell = std::function<void(Receipt)>;

/// A real process. The parent must have no connection open when it is made.
class Child {
public:
    explicit Child(const std::function<void(const Tell&)>& life) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        id_ = fork();
        if (id_ == 0) {
            close(ends[0]);
            try {
                life([&](Receipt receipt) {
                    if (write(ends[1], &receipt, sizeof receipt) < 0) {
                        _exit(1);
                    }
                });
                _exit(0);
            } catch (const std::exception& error) {
                fmt::print(stderr, "the child failed: {}\n", error.what());
                _exit(1);
            }
        }
        close(ends[1]);
        pipe_ = ends[0];
        REQUIRE(id_ > 0);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { close(pipe_); }

    /// Listens until it hears this kind, or with none, until the child is gone.
    void await(std::optional<Kind> kind) {
        for (Receipt next; read(pipe_, &next, sizeof next) == sizeof next;) {
            receipts.push_back(next);
            if (next.kind == kind) {
                return;
            }
        }
    }

    /// Gives its status.
    int wait() {
        await(std::nullopt);
        int status = 0;
        REQUIRE(waitpid(id_, &status, 0) == id_);
        return status;
    }

    void crash() {
        kill(id_, SIGKILL);
        REQUIRE(WIFSIGNALED(wait()));
    }

    std::vector<Receipt> receipts;

private:
    pid_t id_ = 0;
    int pipe_ = -1;
};

/// Saves as the game does, with a backup after each round. Each has its own key, from `first`. In
/// every other round the store is locked, so that the results have to wait in files.
void save_rounds(const fs::path& home, std::int64_t first, std::int64_t rounds, const Tell& tell) {
    const Level level = small_pack().levels().front();
    tell({Kind::begun});
    ThreadJobs jobs;
    Saves saves(home, jobs);
    Database locker = open_store(home);
    // Signing up takes a slow hash, and is not what is being killed.
    locker.run("INSERT OR IGNORE INTO accounts VALUES (1, 'Ada', 'hash', 0, 0)");
    const Account ada = Accounts(locker).get(1).value();
    Instant now;
    for (std::int64_t key = first; key < first + rounds; ++key) {
        saves.maintain(now += 1h);
        if (key > first) {
            tell({Kind::backup});
        }
        locker.run_script(key % 2 == 0 ? "BEGIN" : "BEGIN EXCLUSIVE");
        saves.save(ada, {.plays = {play_of(level, {true, Millis{key}}, noon,
                                           {.tries = {{"up", true, 1s}, {"left", false, 2s}}})}});
        tell({Kind::play, key});
        saves.save(ada, {.preferences = {{std::to_string(key), "kept"}}});
        tell({Kind::preference, key});
        const AttemptId id = saves.new_id();
        for (Sprinter runner; !runner.run.is_over();) {
            saves.save(ada, {.categories = {CategoryRuns::of(runner.clear({1000}).run, ada.name, id,
                                                             WallTime{Millis{key}})}});
            tell({Kind::segments, key, count_of(runner.run.attempt().segments)});
        }
        locker.run_script("ROLLBACK");
    }
}

bool is_kept(const Database& database, const Receipt& receipt) {
    switch (receipt.kind) {
    case Kind::play:
        return database.integer("SELECT count(*) FROM plays JOIN tries ON play = id "
                                "WHERE plays.time = ?",
                                receipt.key) == 2;
    case Kind::preference:
        return Progress(database, 1).preferences().contains(std::to_string(receipt.key));
    case Kind::segments:
        return database.integer("SELECT count(*) FROM attempts JOIN segments ON attempt = id "
                                "WHERE started = ?",
                                receipt.key) >= receipt.count;
    default:
        return true;
    }
}

/// Gives how many results it looked for.
std::int64_t require_all_kept(const fs::path& home, const std::vector<Receipt>& receipts) {
    REQUIRE_FALSE(Saves(home).trouble());
    const Database database = open_store(home, {.is_thorough = true});
    for (const Receipt& receipt : receipts) {
        INFO("kind " << static_cast<int>(receipt.kind) << ", key " << receipt.key);
        REQUIRE(is_kept(database, receipt));
    }
    // Nothing is half saved, acknowledged or not.
    REQUIRE(database.integer("SELECT count(*) FROM attempts WHERE finished") ==
            database.integer("SELECT count(*) FROM replays"));
    REQUIRE(database.integer("SELECT count(*) FROM tries WHERE topic IN ('up', 'left')") ==
            2 * database.integer("SELECT count(*) FROM plays WHERE finished = ? AND ranked "
                                 "AND time != 12345",
                                 noon.time_since_epoch().count()));
    REQUIRE(Runs(database).records(1, small_pack()).attempts ==
            count_of(Runs(database).history(1, small_pack()).attempts));
    for (const Backup& backup : list_backups(home)) {
        Database(backup.file, Database::Access::unlocked).check_integrity();
    }
    return std::ranges::count_if(receipts, [](const Receipt& receipt) { return receipt.key != 0; });
}

int kills_wanted() {
    const char* given = std::getenv("WONDERLAND_KILLS");
    return static_cast<int>(parse_integer(given != nullptr ? given : "").value_or(20));
}

} // namespace

TEST_CASE("kills at random moments lose nothing that was acknowledged") {
    Random random("kills");
    // Each data folder is killed while it is made or migrated, and then as it saves and backs up.
    constexpr std::array moments{Kind::begun, Kind::begun, Kind::play, Kind::backup, Kind::backup};
    std::optional<TempFolder> home;
    std::vector<Receipt> receipts;
    std::int64_t checked = 0;
    for (int kill = 0; kill < kills_wanted(); ++kill) {
        INFO("kill " << kill);
        const int step = kill % count_of(moments);
        const bool is_migrated = kill / count_of(moments) % 2 == 1;
        if (step == 0) {
            home.emplace();
            receipts.clear();
        }
        if (step == 0 && is_migrated) {
            const char* sample = "tests/fixtures/saves/schema-3.sql";
            Database(store_file(home->path())).run_script(read_bytes(source_path(sample)).c_str());
        }
        Child child([&](const Tell& tell) {
            save_rounds(home->path(), (step + 1) * 1'000'000, 1'000'000, tell);
        });
        child.await(moments[step]);
        std::this_thread::sleep_for(
            std::chrono::microseconds{random.below(step == 0 ? 8000 : 20'000)});
        child.crash();
        receipts.insert(receipts.end(), child.receipts.begin(), child.receipts.end());

        // In a copy, so that the next child has to do its own recovering.
        const TempFolder copy;
        fs::copy(home->path(), copy.path(), fs::copy_options::recursive);
        checked += require_all_kept(copy.path(), receipts);
        if (is_migrated) {
            REQUIRE(Progress(open_store(copy.path()), 1).preferences().contains("sample"));
        }
    }
    CHECK(checked > kills_wanted());
}

TEST_CASE("two copies that start together in an empty folder both keep all their results") {
    const TempFolder home;
    constexpr int rounds = 25;
    Child first([&](const Tell& tell) { save_rounds(home.path(), 1'000'000, rounds, tell); });
    Child second([&](const Tell& tell) { save_rounds(home.path(), 2'000'000, rounds, tell); });
    CHECK(first.wait() == 0);
    CHECK(second.wait() == 0);
    require_all_kept(home.path(), first.receipts);
    require_all_kept(home.path(), second.receipts);
    const Database database = open_store(home.path());
    CHECK(database.integer("SELECT count(*) FROM plays") == 2 * rounds);
    CHECK(database.integer("SELECT count(*) FROM replays") == 2 * rounds);
}

} // namespace wonderland::test
