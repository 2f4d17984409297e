#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace wonderland {

/// Saved data can't be read or written. The message is for a person.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Bytes = std::vector<unsigned char>;

/// A prepared statement with its values bound, read one row at a time.
class Query {
public:
    /// Moves to the next row, and says whether there was one.
    bool next();

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::optional<std::int64_t> integer_or_null(int column) const;
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] Bytes bytes(int column) const;

private:
    friend class Database;

    Query(sqlite3* connection, const char* sql);

    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind(const Bytes& value);
    void bind(const std::optional<int>& value);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

/// An SQLite connection. SQL is only ever a literal and values are only ever bound, so no text of
/// a user's can become a command. Every failure is a `StoreError`.
class Database {
public:
    explicit Database(const std::filesystem::path& file);

    template <class... Values>
    [[nodiscard]] Query query(const char* sql, const Values&... values) const {
        Query query(connection_.get(), sql);
        (query.bind(values), ...);
        return query;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        for (Query statement = query(sql, values...); statement.next();) {
        }
    }

    /// The first column of the first row, which must exist.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) const {
        Query row = query(sql, values...);
        if (!row.next()) {
            throw StoreError("the saved data is incomplete");
        }
        return row.integer(0);
    }

    /// Several statements with no values.
    void run_script(const char* sql);

    [[nodiscard]] std::int64_t last_id() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Holds the write lock, and undoes everything unless it is committed.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database* open_;
};

} // namespace wonderland
