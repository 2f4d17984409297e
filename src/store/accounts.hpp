#pragma once

#include "engine/player/profile.hpp"
#include "engine/ticket/misses.hpp"
#include "engine/ticket/ticket.hpp"
#include "platform/clock.hpp"
#include "store/store.hpp"

namespace wonderland {

struct Account {
    AccountId id = nobody;
    std::string name;
    bool remembered = false;
    Bytes ticket_hash; ///< Empty once revoked.
    WallTime issued;
};

/// The one moment at which a ticket's number is known: only its hash is kept.
struct IssuedTicket {
    Account account;
    Ticket ticket;
};

/// The hash of a player's recovery slip is kept among their preferences, under this key.
inline constexpr const char* slip_preference = "recovery-slip";

struct Refusal {
    enum class Reason { malformed, typo, no_such_ticket, too_soon };

    Reason reason = Reason::malformed;
    std::string message;
};

struct HashedTicket {
    Ticket ticket;
    Bytes hash;
};

/// Hashes as one store does. That is slow on purpose, and needs no store, so a job can do it.
class TicketHasher {
public:
    explicit TicketHasher(const Database& store);

    [[nodiscard]] HashedTicket hash(const Ticket& ticket) const;
    /// A new ticket, from the system's secure source.
    [[nodiscard]] HashedTicket draw() const;

private:
    Bytes salt_;
    HashCost cost_;
};

/// The players, their tickets, and whether the booth issues new ones.
///
/// All tickets are hashed under the store's one salt, so a sign-in is one hash and one lookup
/// however many accounts there are. A caller who can't wait for that hash makes it in a job first.
class Accounts {
public:
    explicit Accounts(Database& database) : database_(database) {}

    /// For whoever runs the machine: works even when the booth is closed. Fails for a bad name.
    Result<IssuedTicket> issue(std::string_view name, WallTime now,
                               std::optional<HashedTicket> drawn = {});
    /// For a newcomer: also fails when the booth is closed.
    Result<IssuedTicket> issue_at_booth(std::string_view name, WallTime now,
                                        std::optional<HashedTicket> drawn = {});
    /// A new number for the same progress. The old one stops working, and so does "remember me".
    IssuedTicket reissue(AccountId id, WallTime now, std::optional<HashedTicket> drawn = {});
    /// The key of a recovery slip, which is good for as long as that ticket is. It takes a ticket
    /// that was just issued, so that nobody who finds a player signed in can make one.
    [[nodiscard]] std::string issue_slip(const IssuedTicket& issued);
    [[nodiscard]] std::optional<Account> owner_of_slip(std::string_view key) const;
    /// Locks the player out. Their progress stays, for a later `reissue`.
    void revoke(AccountId id);

    /// Removes the player and all that the store has of theirs.
    void remove(AccountId id);

    tl::expected<Account, Refusal> sign_in(std::string_view typed, WallTime now,
                                           std::optional<HashedTicket> hashed = {});
    [[nodiscard]] TicketHasher hasher() const { return TicketHasher(database_); }
    [[nodiscard]] Millis wait_left(WallTime now) const { return misses().wait_left(now); }

    /// A remembered player signs in without the number.
    void set_remembered(AccountId id, bool remembered);

    [[nodiscard]] std::optional<Account> get(AccountId id) const;
    [[nodiscard]] std::vector<Account> all() const;
    [[nodiscard]] std::vector<Account> remembered() const;
    /// By id, or by a name that only one account has.
    [[nodiscard]] Result<Account> find(std::string_view id_or_name) const;

    /// What to do if there are players and none has a ticket, as a restore can leave it. Else "".
    [[nodiscard]] std::string_view lockout_advice() const;
    [[nodiscard]] bool is_booth_open() const;
    void set_booth_open(bool open);

private:
    /// Makes a change to who may get in, in the store and in its copy of the tickets.
    template <class... Values>
    void change(const char* sql, const Values&... values);
    [[nodiscard]] Misses misses() const;
    tl::unexpected<Refusal> miss(Refusal refusal, WallTime now);

    Database& database_;
    std::optional<Misses> unsaved_misses_; ///< While the store can't be written.
};

} // namespace wonderland
