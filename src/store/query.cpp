#include "engine/base/overloaded.hpp"
#include "store/connection.hpp"

#include <new>
#include <utility>

namespace wonderland {

Query::Query(std::shared_ptr<Connection> connection, const char* sql,
             std::span<const SqlValue> values)
    : connection_(std::move(connection)), sql_(sql), statement_(nullptr, sqlite3_finalize) {
    if (auto idle = std::exchange(connection_->idle[sql], std::nullopt);
        idle && std::string_view(sqlite3_sql(idle->get())) == sql) {
        statement_ = std::move(*idle);
    } else {
        sqlite3_stmt* prepared = nullptr;
        connection_->require(
            sqlite3_prepare_v2(connection_->handle.get(), sql, -1, &prepared, nullptr));
        statement_.reset(prepared);
    }
    sqlite3_stmt* statement = statement_.get();
    int place = 0;
    const Overloaded bind{
        [&](std::monostate) { return sqlite3_bind_null(statement, place); },
        [&](std::int64_t number) { return sqlite3_bind_int64(statement, place, number); },
        [&](const std::string& text) {
            return sqlite3_bind_text64(statement, place, text.c_str(), text.size(),
                                       SQLITE_TRANSIENT, SQLITE_UTF8);
        },
        [&](const Bytes& bytes) {
            // The null pointer of an empty vector would bind NULL.
            return bytes.empty() ? sqlite3_bind_zeroblob(statement, place, 0)
                                 : sqlite3_bind_blob64(statement, place, bytes.data(), bytes.size(),
                                                       SQLITE_TRANSIENT);
        },
    };
    for (const SqlValue& value : values) {
        ++place;
        connection_->require(std::visit(bind, value.held_));
    }
}

Query::~Query() {
    sqlite3_reset(statement_.get()); // It only repeats the error of the last step.
    sqlite3_clear_bindings(statement_.get());
    connection_->idle.find(sql_)->second = std::move(statement_);
}

bool Query::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        connection_->require(status);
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

std::string_view Query::raw(int column) const {
    const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    if (first == nullptr && sqlite3_errcode(connection_->handle.get()) == SQLITE_NOMEM) {
        throw std::bad_alloc();
    }
    return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::string Query::text(int column) const {
    return std::string(raw(column));
}

Bytes Query::bytes(int column) const {
    const std::string_view held = raw(column);
    return {held.begin(), held.end()};
}

} // namespace wonderland
