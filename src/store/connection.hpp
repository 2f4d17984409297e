#pragma once

#include "store/database.hpp"

#include <sqlite3.h>

#include <unordered_map>

namespace wonderland {

/// What a `Database` shares with its queries.
struct Connection {
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    Connection(const std::string& name, int flags);

    /// Throws unless the status is SQLITE_OK.
    void require(int status);
    [[nodiscard]] bool is_in_transaction() const {
        return sqlite3_get_autocommit(handle.get()) == 0;
    }

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle{nullptr, sqlite3_close_v2};
    /// Prepared statements that no query is using, by their literal.
    std::unordered_map<const char*, std::optional<Statement>> idle;
    std::optional<StoreError> damage;
    std::optional<std::vector<Database::Change>> journal;
};

} // namespace wonderland
