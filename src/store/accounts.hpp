#pragma once

#include "engine/base/result.hpp"
#include "engine/base/time.hpp"
#include "engine/ticket/ticket.hpp"
#include "store/database.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

using AccountId = std::int64_t;

[[nodiscard]] inline WallTime wall_time_now() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

struct Account {
    AccountId id = 0;
    std::string name;
    bool remembered = false;
    bool revoked = false;
    WallTime issued;
};

/// The one moment at which a ticket's number is known: only its hash is kept.
struct IssuedTicket {
    Account account;
    Ticket ticket;
};

struct Refusal {
    enum class Reason { malformed, typo, no_such_ticket, too_soon };

    Reason reason = Reason::malformed;
    std::string message;
};

/// The ticket booth's books.
///
/// All tickets are hashed under the store's one salt, so a sign-in is one hash and one lookup
/// however many accounts there are.
class Accounts {
public:
    static constexpr int longest_name = 24;

    explicit Accounts(Database& database) : database_(database) {}

    /// The name with each run of spaces made one, unless it is no name that can be shown.
    [[nodiscard]] static Result<std::string> clean_name(std::string_view typed);

    /// For whoever runs the machine: works even when the booth is closed. Fails for a bad name.
    Result<IssuedTicket> issue(std::string_view name, WallTime now);
    /// For a newcomer: also fails when the booth is closed.
    Result<IssuedTicket> issue_at_booth(std::string_view name, WallTime now);
    /// A new number for the same progress. The old one stops working, and so does "remember me".
    IssuedTicket reissue(AccountId id, WallTime now);
    /// Locks the player out. Their progress stays, for a later `reissue`.
    void revoke(AccountId id);

    /// Three misses in a row are free. From then on each doubles the wait before the next try.
    tl::expected<Account, Refusal> sign_in(std::string_view typed, WallTime now);
    [[nodiscard]] Millis wait_left(WallTime now) const;

    /// A remembered player signs in without the number.
    void set_remembered(AccountId id, bool remembered);
    /// Fails if they were forgotten or revoked since they were listed.
    [[nodiscard]] Result<Account> sign_in_remembered(AccountId id) const;

    [[nodiscard]] std::vector<Account> all() const;
    [[nodiscard]] std::vector<Account> remembered() const;
    /// By id, or by a name that only one account has.
    [[nodiscard]] Result<Account> find(std::string_view id_or_name) const;

    [[nodiscard]] bool is_booth_open() const;
    void set_booth_open(bool open);

private:
    struct Drawn {
        Ticket ticket;
        Bytes hash;
    };

    [[nodiscard]] Bytes hash(const Ticket& ticket) const;
    [[nodiscard]] Account get(AccountId id) const;
    /// A ticket that no account has. Hashing is slow, so it is done before taking the write lock.
    [[nodiscard]] Drawn draw_ticket() const;
    tl::unexpected<Refusal> miss(Refusal refusal, WallTime now);

    Database& database_;
};

} // namespace wonderland
