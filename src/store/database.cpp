#include "store/database.hpp"

#include "engine/base/range.hpp"

#include <sqlite3.h>

namespace wonderland {
namespace {

void require_ok(int status) {
    if (status != SQLITE_OK) {
        throw StoreError(sqlite3_errstr(status));
    }
}

} // namespace

Query::Query(sqlite3* connection, const char* sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr) != SQLITE_OK) {
        throw StoreError(sqlite3_errmsg(connection));
    }
    statement_.reset(statement);
}

void Query::bind(std::int64_t value) {
    require_ok(sqlite3_bind_int64(statement_.get(), ++bound_, value));
}

void Query::bind(std::string_view value) {
    // A null pointer would bind NULL instead of empty text.
    const char* text = value.empty() ? "" : value.data();
    require_ok(
        sqlite3_bind_text(statement_.get(), ++bound_, text, count_of(value), SQLITE_TRANSIENT));
}

void Query::bind(const Bytes& value) {
    require_ok(sqlite3_bind_blob(statement_.get(), ++bound_, value.data(), count_of(value),
                                 SQLITE_TRANSIENT));
}

void Query::bind(const std::optional<int>& value) {
    if (value) {
        bind(std::int64_t{*value});
    } else {
        require_ok(sqlite3_bind_null(statement_.get(), ++bound_));
    }
}

bool Query::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        throw StoreError(sqlite3_errmsg(sqlite3_db_handle(statement_.get())));
    }
    return status == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::optional<std::int64_t> Query::integer_or_null(int column) const {
    if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) {
        return std::nullopt;
    }
    return integer(column);
}

std::string Query::text(int column) const {
    const Bytes raw = bytes(column);
    return {raw.begin(), raw.end()};
}

Bytes Query::bytes(int column) const {
    const auto* first =
        static_cast<const unsigned char*>(sqlite3_column_blob(statement_.get(), column));
    return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close) {
    sqlite3* connection = nullptr;
    // An absolute path can't be mistaken for a URI.
    const int status = sqlite3_open(std::filesystem::absolute(file).string().c_str(), &connection);
    connection_.reset(connection);
    require_ok(status);
    constexpr int patience_ms = 5000; // With another copy of the program that is writing.
    require_ok(sqlite3_busy_timeout(connection, patience_ms));
}

void Database::run_script(const char* sql) {
    if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw StoreError(sqlite3_errmsg(connection_.get()));
    }
}

std::int64_t Database::last_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

Transaction::Transaction(Database& database) : open_(&database) {
    database.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (open_ != nullptr) {
        try {
            open_->run("ROLLBACK");
        } catch (const StoreError&) { // NOLINT(bugprone-empty-catch)
            // After some errors SQLite has already rolled back, and then refuses to again.
        }
    }
}

void Transaction::commit() {
    open_->run("COMMIT");
    open_ = nullptr;
}

} // namespace wonderland
