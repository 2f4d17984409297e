#include "cli/commands.hpp"
#include "platform/folders.hpp"
#include "store/backups.hpp"
#include "store/profile.hpp"

namespace wonderland {
namespace {

std::string advice_on(const StoreError& error, const std::filesystem::path& home) {
    if (error.kind() != StoreError::Kind::damaged) {
        return "Set WONDERLAND_HOME to use another folder.";
    }
    const auto backup = latest_good_backup(home);
    return fmt::format("{} 'wonderland account restore --afresh' sets it aside and starts with no "
                       "players.",
                       backup ? fmt::format("'wonderland account restore' sets it aside and brings "
                                            "back the backup of {}.",
                                            backup->when())
                              : "There is no sound backup.");
}

/// Opens the store, or a copy of it to read, and adds the results that the game left waiting.
Database open_with_waiting(const std::filesystem::path& home, Intent intent) {
    ResultQueue waiting;
    try {
        Database store = open_store(home);
        open_queue(waiting, home, store);
        if (intent == Intent::read) {
            store.run_script("PRAGMA busy_timeout = 0");
        }
        save_waiting(store, waiting);
        return store;
    } catch (const StoreError& error) {
        if (intent == Intent::change || !error.is_temporary()) {
            throw;
        }
    }
    Database snapshot = snapshot_of_store(home);
    open_queue(waiting, home, snapshot);
    for (const ResultQueue::Change& change : waiting.changes()) {
        save_records(snapshot, change.account, change.records);
    }
    return snapshot;
}

} // namespace

Command::Run with_store(Intent intent, StoreAction action) {
    return [intent, action = std::move(action)](const Arguments& given, const Console& console) {
        const std::filesystem::path home = home_folder();
        std::optional<Database> database;
        try {
            database = open_with_waiting(home, intent);
            const Exit status = action(*database, given, console);
            if (intent == Intent::change && status == Exit::success) {
                back_up_if_small(*database, wall_time_now());
            }
            return status;
        } catch (const StoreError& error) {
            if (database && error.kind() == StoreError::Kind::damaged) {
                request_integrity_check(home);
            }
            return console.fail(explain(error, home) + " " + advice_on(error, home));
        }
    };
}

} // namespace wonderland
