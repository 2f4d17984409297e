#include "store/accounts.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"

#include <sodium.h>

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

std::int64_t stamp(WallTime time) {
    return time.time_since_epoch().count();
}

Millis wait_after(std::int64_t misses) {
    constexpr std::int64_t free_misses = 3;
    constexpr Millis longest = 60s;
    return misses < free_misses
               ? 0ms
               : std::min<Millis>(2s * (1 << std::min<std::int64_t>(misses - free_misses, 8)),
                                  longest);
}

} // namespace

Result<std::string> Accounts::clean_name(std::string_view typed) {
    std::string spaced;
    while (!typed.empty()) {
        const char32_t character = take_code_point(typed);
        spaced += is_space(character) ? " " : to_utf8(character);
    }
    std::string name;
    for (const std::string_view word : split(spaced, " ")) {
        name.append(name.empty() ? "" : " ").append(composed(word));
    }
    if (display_width(name) == 0) {
        return failure("Type a name for the ticket first.");
    }
    if (name != printable(name) || name.find(to_utf8(replacement_character)) != std::string::npos) {
        return failure("A name can't hold control characters or broken text.");
    }
    // Accents can be piled on one character without end.
    constexpr int most_code_points = 8 * longest_name;
    if (count_of(split_characters(name)) > longest_name ||
        count_code_points(name) > most_code_points) {
        return failure("A name has at most {} characters.", longest_name);
    }
    return name;
}

Result<IssuedTicket> Accounts::issue(std::string_view name, WallTime now) {
    const auto cleaned = clean_name(name);
    if (!cleaned) {
        return tl::unexpected(cleaned.error());
    }
    const Drawn drawn = draw_ticket();
    AccountId id = 0;
    database_.transact([&] {
        id = database_.id_after(
            database_.integer("SELECT max(seq) FROM sqlite_sequence WHERE name = 'accounts'"));
        database_.run("INSERT INTO accounts (id, name, ticket_hash, issued) VALUES (?, ?, ?, ?)",
                      id, *cleaned, drawn.hash, stamp(now));
    });
    return IssuedTicket{get(id), drawn.ticket};
}

Result<IssuedTicket> Accounts::issue_at_booth(std::string_view name, WallTime now) {
    if (!is_booth_open()) {
        return failure("The ticket booth is closed. Ask whoever runs this machine for a ticket.");
    }
    return issue(name, now);
}

IssuedTicket Accounts::reissue(AccountId id, WallTime now) {
    const Drawn drawn = draw_ticket();
    database_.run("UPDATE accounts SET ticket_hash = ?, remembered = 0, issued = ? WHERE id = ?",
                  drawn.hash, stamp(now), id);
    return {get(id), drawn.ticket};
}

Accounts::Drawn Accounts::draw_ticket() const {
    while (true) {
        const Ticket ticket =
            Ticket::draw([](int bound) { return static_cast<int>(randombytes_uniform(bound)); });
        const Bytes hashed = hash(ticket);
        if (!database_.query("SELECT 1 FROM accounts WHERE ticket_hash = ?", hashed).next()) {
            return {ticket, hashed};
        }
    }
}

void Accounts::revoke(AccountId id) {
    database_.run("UPDATE accounts SET ticket_hash = NULL, remembered = 0 WHERE id = ?", id);
}

Bytes Accounts::hash(const Ticket& ticket) const {
    Query booth = database_.query("SELECT salt, hash_passes, hash_bytes FROM booth");
    const Bytes salt = booth.next() ? booth.bytes(0) : Bytes{};
    // Past these bounds libsodium refuses, or one hash could take all day.
    constexpr std::int64_t most_passes = 100;
    if (salt.size() != crypto_pwhash_SALTBYTES || booth.integer(1) < crypto_pwhash_OPSLIMIT_MIN ||
        booth.integer(1) > most_passes || booth.integer(2) < crypto_pwhash_MEMLIMIT_MIN ||
        booth.integer(2) > crypto_pwhash_MEMLIMIT_SENSITIVE) {
        throw StoreError("the saved data has lost the way to check a ticket");
    }
    constexpr std::size_t hash_size = 32;
    Bytes hashed(hash_size);
    if (crypto_pwhash(hashed.data(), hashed.size(), ticket.digits().data(), ticket.digits().size(),
                      salt.data(), booth.integer(1), booth.integer(2),
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw StoreError("there is not enough memory to check a ticket");
    }
    return hashed;
}

tl::expected<Account, Refusal> Accounts::sign_in(std::string_view typed, WallTime now) {
    if (const Millis wait = wait_left(now); wait > 0ms) {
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
    const AccountId id = database_.integer(
        "SELECT coalesce(max(id), 0) FROM accounts WHERE ticket_hash = ?", hash(*ticket));
    if (id == 0) {
        return miss({Refusal::Reason::no_such_ticket, "There's no such ticket on this machine."},
                    now);
    }
    database_.run("UPDATE booth SET misses = 0 WHERE misses > 0");
    return get(id);
}

tl::unexpected<Refusal> Accounts::miss(Refusal refusal, WallTime now) {
    database_.run("UPDATE booth SET misses = misses + 1, last_miss = ?", stamp(now));
    return tl::unexpected(std::move(refusal));
}

Millis Accounts::wait_left(WallTime now) const {
    const Millis since{stamp(now) - database_.integer("SELECT last_miss FROM booth")};
    // A miss in the future means that the clock was set back, which must not lock everyone out.
    return since < 0ms
               ? 0ms
               : std::max(wait_after(database_.integer("SELECT misses FROM booth")) - since, 0ms);
}

void Accounts::set_remembered(AccountId id, bool remembered) {
    database_.run("UPDATE accounts SET remembered = ? WHERE id = ? AND ticket_hash IS NOT NULL",
                  remembered, id);
}

Result<Account> Accounts::sign_in_remembered(AccountId id) const {
    Account account = get(id);
    if (!account.remembered) {
        return failure("That player is no longer remembered. Sign in with a ticket number.");
    }
    return account;
}

Account Accounts::get(AccountId id) const {
    Query row = database_.query(
        "SELECT name, remembered, ticket_hash IS NULL, issued FROM accounts WHERE id = ?", id);
    if (!row.next()) {
        throw StoreError(fmt::format("there is no account {}", id));
    }
    return {id, printable(row.text(0)), row.integer(1) != 0, row.integer(2) != 0,
            WallTime{Millis{row.integer(3)}}};
}

std::vector<Account> Accounts::all() const {
    std::vector<Account> accounts;
    for (Query row = database_.query("SELECT id FROM accounts ORDER BY id"); row.next();) {
        accounts.push_back(get(row.integer(0)));
    }
    return accounts;
}

std::vector<Account> Accounts::remembered() const {
    std::vector<Account> accounts = all();
    std::erase_if(accounts, [](const Account& account) { return !account.remembered; });
    return accounts;
}

Result<Account> Accounts::find(std::string_view id_or_name) const {
    const std::string name = ascii_lower(clean_name(id_or_name).value_or(""));
    std::vector<Account> named;
    std::vector<AccountId> ids;
    for (const Account& account : all()) {
        if (parse_integer(id_or_name) == account.id) {
            return account;
        }
        if (ascii_lower(account.name) == name) {
            named.push_back(account);
            ids.push_back(account.id);
        }
    }
    if (named.size() > 1) {
        return failure("{} accounts are named {}: give one of the ids {}", named.size(),
                       quote(id_or_name), join_numbers(ids, ", "));
    }
    if (named.empty()) {
        return failure("no account has the id or name {}: see 'wonderland account list'",
                       quote(id_or_name));
    }
    return named.front();
}

bool Accounts::is_booth_open() const {
    return database_.integer("SELECT is_open FROM booth") != 0;
}

void Accounts::set_booth_open(bool open) {
    database_.run("UPDATE booth SET is_open = ?", open);
}

} // namespace wonderland
