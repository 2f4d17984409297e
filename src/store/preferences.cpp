#include "store/preferences.hpp"

namespace wonderland {

StoredPreferences load_preferences(const Database& database, std::optional<AccountId> account) {
    StoredPreferences values;
    for (Query row = account ? database.query(
                                   "SELECT key, value FROM preferences WHERE account = ?", *account)
                             : database.query("SELECT key, value FROM gate_preferences");
         row.next();) {
        values.emplace(row.text(0), row.text(1));
    }
    return values;
}

void save_preferences(Database& database, std::optional<AccountId> account,
                      const StoredPreferences& preferences) {
    database.transact([&] {
        for (const auto& [key, value] : preferences) {
            if (account) {
                database.run(
                    "INSERT OR REPLACE INTO preferences (account, key, value) VALUES (?, ?, ?)",
                    *account, key, value);
            } else {
                database.run("INSERT OR REPLACE INTO gate_preferences (key, value) VALUES (?, ?)",
                             key, value);
            }
        }
    });
}

} // namespace wonderland
