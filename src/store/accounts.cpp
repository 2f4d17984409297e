#include "store/accounts.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "store/tickets_copy.hpp"

#include <sodium.h>

namespace wonderland {
namespace {

/// A key has 128 bits, so a quick hash will do. With the ticket's in it, it fits no other account.
std::string slip_hash(std::string_view key, const Account& owner) {
    return digest(std::string(owner.ticket_hash.begin(), owner.ticket_hash.end()).append(key));
}

} // namespace

TicketHasher::TicketHasher(const Database& store) {
    store.query("SELECT salt, hash_passes, hash_bytes FROM booth")
        .next(salt_, cost_.passes, cost_.bytes);
    // Past these bounds one hash could take all day.
    if (salt_.size() != crypto_pwhash_SALTBYTES || cost_.passes < 1 || cost_.passes > 100 ||
        cost_.bytes < crypto_pwhash_MEMLIMIT_MIN ||
        cost_.bytes > crypto_pwhash_MEMLIMIT_SENSITIVE) {
        throw StoreError("the saved data has lost the way to check a ticket");
    }
}

HashedTicket TicketHasher::hash(const Ticket& ticket) const {
    constexpr std::size_t hash_size = 32;
    Bytes hashed(hash_size);
    if (crypto_pwhash(hashed.data(), hashed.size(), ticket.digits().data(), ticket.digits().size(),
                      salt_.data(), cost_.passes, cost_.bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw StoreError("there is not enough memory to check a ticket");
    }
    return {ticket, hashed};
}

HashedTicket TicketHasher::draw() const {
    return hash(
        Ticket::draw([](int bound) { return static_cast<int>(randombytes_uniform(bound)); }));
}

template <class... Values>
void Accounts::change(const char* sql, const Values&... values) {
    database_.transact([&] {
        database_.run(sql, values...);
        keep_tickets_copy(database_);
    });
}

Result<IssuedTicket> Accounts::issue(std::string_view name, WallTime now,
                                     std::optional<HashedTicket> drawn) {
    const auto cleaned = clean_player_name(name);
    if (!cleaned) {
        return tl::unexpected(cleaned.error());
    }
    const auto [ticket, hashed] = drawn ? *drawn : TicketHasher(database_).draw();
    change("INSERT INTO accounts (name, ticket_hash, issued) VALUES (?, ?, ?)", *cleaned, hashed,
           now);
    return IssuedTicket{get(database_.last_row()).value(), ticket};
}

Result<IssuedTicket> Accounts::issue_at_booth(std::string_view name, WallTime now,
                                              std::optional<HashedTicket> drawn) {
    if (!is_booth_open()) {
        return failure("The ticket booth is closed. Ask whoever runs this machine for a ticket.");
    }
    return issue(name, now, std::move(drawn));
}

IssuedTicket Accounts::reissue(AccountId id, WallTime now, std::optional<HashedTicket> drawn) {
    const auto [ticket, hashed] = drawn ? *drawn : TicketHasher(database_).draw();
    change("UPDATE accounts SET ticket_hash = ?, remembered = 0, issued = ? WHERE id = ?", hashed,
           now, id);
    return {get(id).value(), ticket};
}

std::string Accounts::issue_slip(const IssuedTicket& issued) {
    std::string secret(crypto_generichash_KEYBYTES, '\0');
    randombytes_buf(secret.data(), secret.size());
    std::string key = digest(secret);
    database_.run("INSERT OR REPLACE INTO preferences SELECT id, ?, ? FROM accounts WHERE id = ?",
                  std::string(slip_preference), slip_hash(key, issued.account), issued.account.id);
    return key;
}

std::optional<Account> Accounts::owner_of_slip(std::string_view key) const {
    for (const Account& account : all()) {
        if (!account.ticket_hash.empty() &&
            database_.integer(
                "SELECT 1 FROM preferences WHERE account = ? AND key = ? AND value = ?", account.id,
                std::string(slip_preference), slip_hash(key, account)) != 0) {
            return account;
        }
    }
    return std::nullopt;
}

void Accounts::revoke(AccountId id) {
    change("UPDATE accounts SET ticket_hash = NULL, remembered = 0 WHERE id = ?", id);
}

void Accounts::remove(AccountId id) {
    database_.transact([&] {
        for (const char* sql : {
                 "DELETE FROM tries WHERE play IN (SELECT id FROM plays WHERE account = ?)",
                 "DELETE FROM tags WHERE account = ?",
                 "DELETE FROM segments WHERE attempt IN (SELECT id FROM attempts WHERE account=?)",
                 "DELETE FROM replays WHERE attempt IN (SELECT id FROM attempts WHERE account = ?)",
                 "DELETE FROM plays WHERE account = ?",
                 "DELETE FROM bests WHERE account = ?",
                 "DELETE FROM summaries WHERE account = ?",
                 "DELETE FROM attempts WHERE account = ?",
                 "DELETE FROM preferences WHERE account = ?",
             }) {
            database_.run(sql, id);
        }
        database_.run("DELETE FROM categories WHERE id NOT IN (SELECT category FROM attempts)");
        change("DELETE FROM accounts WHERE id = ?", id);
    });
}

tl::expected<Account, Refusal> Accounts::sign_in(std::string_view typed, WallTime now,
                                                 std::optional<HashedTicket> hashed) {
    if (const Millis wait = wait_left(now); wait > Millis{0}) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
        return tl::unexpected(
            Refusal{Refusal::Reason::too_soon,
                    fmt::format("Too many misses. Try again in {}.", plural(seconds, "second"))});
    }
    const auto ticket = Ticket::parse(typed);
    if (!ticket) {
        const std::string message = describe(ticket.error(), typed);
        return ticket.error() == TicketFault::typo
                   ? miss({Refusal::Reason::typo, message}, now)
                   : tl::unexpected(Refusal{Refusal::Reason::malformed, message});
    }
    if (!hashed || hashed->ticket.digits() != ticket->digits()) {
        hashed = TicketHasher(database_).hash(*ticket);
    }
    if (auto account =
            get(database_.integer("SELECT id FROM accounts WHERE ticket_hash = ?", hashed->hash))) {
        return *account;
    }
    return miss({Refusal::Reason::no_such_ticket, "There's no such ticket on this machine."}, now);
}

Misses Accounts::misses() const {
    Misses saved;
    database_.query("SELECT misses, last_miss FROM booth").next(saved.count, saved.latest);
    return unsaved_misses_.value_or(saved);
}

tl::unexpected<Refusal> Accounts::miss(Refusal refusal, WallTime now) {
    unsaved_misses_ = misses().and_one_more(now);
    succeeds([&] {
        database_.run("UPDATE booth SET misses = ?, last_miss = ?", unsaved_misses_->count, now);
        unsaved_misses_.reset();
    });
    return tl::unexpected(std::move(refusal));
}

void Accounts::set_remembered(AccountId id, bool remembered) {
    change("UPDATE accounts SET remembered = ? WHERE id = ? AND ticket_hash IS NOT NULL",
           remembered, id);
}

std::optional<Account> Accounts::get(AccountId id) const {
    Account account{id};
    if (!database_
             .query("SELECT name, remembered, ticket_hash, issued FROM accounts WHERE id = ?", id)
             .next(account.name, account.remembered, account.ticket_hash, account.issued)) {
        return std::nullopt;
    }
    account.name = printable(account.name);
    return account;
}

std::vector<Account> Accounts::all() const {
    std::vector<Account> accounts;
    Query rows = database_.query("SELECT id FROM accounts ORDER BY id");
    for (AccountId id = 0; rows.next(id);) {
        accounts.push_back(get(id).value());
    }
    return accounts;
}

std::vector<Account> Accounts::remembered() const {
    std::vector<Account> accounts = all();
    std::erase_if(accounts, [](const Account& account) { return !account.remembered; });
    return accounts;
}

Result<Account> Accounts::find(std::string_view id_or_name) const {
    const std::string name = ascii_lower(clean_player_name(id_or_name).value_or(""));
    std::vector<AccountId> ids;
    for (const Account& account : all()) {
        if (parse_integer(id_or_name) == account.id) {
            return account;
        }
        if (ascii_lower(account.name) == name) {
            ids.push_back(account.id);
        }
    }
    if (ids.size() > 1) {
        return failure("{} accounts are named {}: give one of the ids {}", ids.size(),
                       quote(id_or_name), join_numbers(ids, ", "));
    }
    if (ids.empty()) {
        return failure("no account has the id or name {}: see 'wonderland account list'",
                       quote(id_or_name));
    }
    return get(ids.front()).value();
}

std::string_view Accounts::lockout_advice() const {
    return database_.integer("SELECT count(*) > 0 AND count(ticket_hash) = 0 FROM accounts") != 0
               ? "No ticket works now: give each player a new one with 'wonderland account "
                 "reissue'."
               : "";
}

bool Accounts::is_booth_open() const {
    return database_.integer("SELECT is_open FROM booth") != 0;
}

void Accounts::set_booth_open(bool open) {
    change("UPDATE booth SET is_open = ?", open);
}

} // namespace wonderland
