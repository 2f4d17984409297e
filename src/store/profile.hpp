#pragma once

#include "files/result_queue.hpp"
#include "store/accounts.hpp"

/// Every write of a player's records goes through here, and so does exporting them.

namespace wonderland {

/// Adds a player's own results and preferences, all at once. A play or a run with the id of one
/// that is there is not added again, though a run that has come further is brought up to date. With
/// an id of 0 it gets the next.
void save_records(Database& database, AccountId account, const Profile& records);

/// Loads into the queue the results that wait for this store.
void open_queue(ResultQueue& queue, const std::filesystem::path& home, const Database& store);
void save_waiting(Database& database, ResultQueue& queue);

/// All that the store has of the player, but for their ticket.
[[nodiscard]] Profile export_profile(Database& database, const Account& account);

/// Makes a new account of it, with a new ticket, whether or not the booth is open. Its runs and
/// high scores are unverified unless their replays verify.
[[nodiscard]] Result<IssuedTicket> import_profile(Database& database, const Profile& profile,
                                                  WallTime now);

/// Plays the replays of a player's unverified runs and high scores, and takes the mark off each
/// whose replay gives that very result. Call it inside a transaction.
void audit(Database& database, AccountId account);

} // namespace wonderland
