#pragma once

#include "engine/ticket/ticket.hpp"
#include "store/schema.hpp"

namespace wonderland {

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

} // namespace wonderland
