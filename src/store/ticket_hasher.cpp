#include "store/ticket_hasher.hpp"

#include <sodium.h>

namespace wonderland {

TicketHasher::TicketHasher(const Database& store) {
    if (Query booth = store.query("SELECT salt, hash_passes, hash_bytes FROM booth");
        booth.next()) {
        salt_ = booth.bytes(0);
        cost_ = {booth.integer(1), booth.integer(2)};
    }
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

} // namespace wonderland
