#pragma once

#include "store/database.hpp"

/// Who may get in is kept twice, so that damage to the store can't change it. The copy is a store
/// with the same booth and accounts, and nothing else.

namespace wonderland {

/// Makes the copy agree with the store. A change calls it before it commits, so that the copy is
/// never the older of the two.
void keep_tickets_copy(Database& store);

/// The copy, in memory. If that is lost too, anyone may have been locked out since the latest
/// backup, and so everyone is.
[[nodiscard]] Database last_known_tickets(const std::filesystem::path& home);

/// Gives `to` the booth and the accounts of `from`. Any other player is removed with their records.
void copy_tickets(const Database& from, Database& to);

} // namespace wonderland
