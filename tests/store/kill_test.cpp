#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "store/preferences.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/safekeeper.hpp"
#include "store/store.hpp"
#include "support/catch.hpp"
#include "support/sprinter.hpp"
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

/// Saves as the game does, with a backup after each round. Each has its own key, from `first`.
void save_rounds(const fs::path& home, std::int64_t first, std::int64_t rounds, const Tell& tell) {
    const Level level = small_pack().levels().front();
    tell({Kind::begun});
    Safekeeper keeper(home);
    Database& database = keeper.database();
    const auto acknowledge = [&](Receipt receipt) {
        if (!keeper.trouble()) {
            tell(receipt);
        }
    };
    // Signing up takes a slow hash, and is not what is being killed.
    database.run("INSERT OR IGNORE INTO accounts (id, name, issued) VALUES (1, 'Ada', 0)");
    for (std::int64_t key = first; key < first + rounds; ++key) {
        Progress(database, 1)
            .add(level, {true, Millis{key}}, noon,
                 {.tries = {{"up", true, 1s}, {"left", false, 2s}}});
        acknowledge({Kind::play, key});
        save_preferences(database, 1, {{std::to_string(key), "kept"}});
        acknowledge({Kind::preference, key});
        RunSaver saver(database, 1);
        for (Sprinter runner; !runner.run.is_over();) {
            saver.save(runner.clear({1000}).run, WallTime{Millis{key}});
            acknowledge({Kind::segments, key, count_of(runner.run.attempt().segments)});
        }
        keeper.tend(Instant{(key - first) * 1h});
        if (key > first) {
            tell({Kind::backup});
        }
    }
}

bool is_kept(const Database& database, const Receipt& receipt) {
    switch (receipt.kind) {
    case Kind::play:
        return database.integer("SELECT count(*) FROM plays JOIN tries ON play = id "
                                "WHERE plays.time = ?",
                                receipt.key) == 2;
    case Kind::preference:
        return load_preferences(database, 1).contains(std::to_string(receipt.key));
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
    const Database database = open_store(home, {}, Scrutiny::thorough);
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
        const int schema = kill / count_of(moments) % schema_version;
        if (step == 0) {
            home.emplace();
            receipts.clear();
        }
        if (step == 0 && schema > 0) {
            const auto sample = fmt::format("tests/fixtures/saves/schema-{}.sql", schema);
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
        if (schema > 0) {
            REQUIRE(load_preferences(open_store(copy.path()), 1).contains("sample"));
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
