#include "store/tickets_copy.hpp"

#include "store/backups.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::string fingerprint(const Database& database) {
    return database.text(R"(
        SELECT quote(salt) || is_open || (SELECT quote(group_concat(
            id || quote(name) || quote(ticket_hash) || remembered)) FROM accounts) FROM booth)");
}

bool agrees(const Database& store, const fs::path& file) {
    const std::string wanted = fingerprint(store);
    try {
        return fingerprint(Database(file, Database::Access::unlocked)) == wanted;
    } catch (const StoreError&) {
        return false;
    }
}

Database tickets_of(const Database& source) {
    if (source.text("PRAGMA integrity_check(accounts)") != "ok") {
        throw StoreError("it is damaged", StoreError::Kind::damaged);
    }
    Database tickets = blank_store();
    copy_tickets(source, tickets);
    return tickets;
}

} // namespace

void keep_tickets_copy(Database& store) {
    const fs::path file = tickets_file(store.file().parent_path());
    if (!store.file().empty() && !agrees(store, file)) {
        store.transact([&] { tickets_of(store).copy_to(file); });
    }
}

Database last_known_tickets(const fs::path& home) {
    Database tickets;
    try {
        tickets = tickets_of(Database(tickets_file(home), Database::Access::unlocked));
    } catch (const StoreError&) {
        const auto backup = latest_good_backup(home);
        tickets =
            backup ? tickets_of(Database(backup->file, Database::Access::unlocked)) : blank_store();
        // Version 3 had no such copy, but backed a small store up after every command.
        std::error_code absent;
        const bool is_current =
            !backup || (backup->number == list_backups(home)[0].number &&
                        fs::file_size(backup->file, absent) <= small_store_bytes &&
                        checked_version(Database(backup->file, Database::Access::unlocked)) == 3);
        if (!is_current || fs::exists(tickets_file(home), absent)) {
            tickets.run_script("UPDATE booth SET is_open = 0; "
                               "UPDATE accounts SET ticket_hash = NULL, remembered = 0");
        }
    }
    return tickets;
}

void copy_tickets(const Database& from, Database& to) {
    Bytes salt;
    HashCost cost;
    bool is_open = false;
    if (!from.query("SELECT salt, hash_passes, hash_bytes, is_open FROM booth")
             .next(salt, cost.passes, cost.bytes, is_open)) {
        throw StoreError("it is damaged", StoreError::Kind::damaged);
    }
    to.run("UPDATE booth SET salt = ?, hash_passes = ?, hash_bytes = ?, is_open = ?", salt,
           cost.passes, cost.bytes, is_open);
    for (const Account& account : Accounts(to).all()) {
        if (from.integer("SELECT 1 FROM accounts WHERE id = ?", account.id) == 0) {
            Accounts(to).remove(account.id);
        }
    }
    Query rows = from.query("SELECT id, name, ticket_hash, remembered, issued FROM accounts");
    for (Account row; rows.next(row.id, row.name, row.ticket_hash, row.remembered, row.issued);) {
        to.run("INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) "
               "DO UPDATE SET ticket_hash = ?3, remembered = ?4, issued = ?5",
               row.id, row.name, row.ticket_hash, row.remembered, row.issued);
    }
    // Bookmarks and waiting results go by id, so that of a deleted player is never used again.
    to.run("DELETE FROM sqlite_sequence");
    to.run("INSERT INTO sqlite_sequence VALUES ('accounts', ?)",
           from.integer("SELECT seq FROM sqlite_sequence"));
}

} // namespace wonderland
