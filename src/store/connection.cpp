#include "store/connection.hpp"

#include <cerrno>

namespace wonderland {
namespace {

using Kind = StoreError::Kind;

StoreError error_of(sqlite3* handle, int status) {
    constexpr unsigned primary_bits = 0xFF;
    const int cause = handle != nullptr ? sqlite3_system_errno(handle) : 0;
    switch (static_cast<unsigned>(status) & primary_bits) {
    case SQLITE_CORRUPT:
        return StoreError("it is damaged", Kind::damaged);
    case SQLITE_NOTADB:
        return StoreError("it is damaged, or not a database", Kind::damaged);
    case SQLITE_FULL:
        return StoreError("the disk is full", Kind::unavailable);
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return StoreError("the data folder is read-only", Kind::unavailable);
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
        return StoreError("another program has locked the saved data", Kind::unavailable);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG) {
            return StoreError("the disk is full", Kind::unavailable);
        }
        if (cause == EROFS || cause == EACCES) {
            return StoreError("the data folder is read-only", Kind::unavailable);
        }
        // SQLite doesn't keep the cause of every failure.
        return StoreError("the disk is full, or can't be written to", Kind::unavailable);
    default:
        return StoreError(handle != nullptr ? sqlite3_errmsg(handle) : sqlite3_errstr(status));
    }
}

} // namespace

Connection::Connection(const std::string& name, int flags) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    handle.reset(opened); // Even a failure gives one to close.
    require(status);
    constexpr int patience_ms = 5000; // With another copy of the program that is writing.
    require(sqlite3_busy_timeout(opened, patience_ms));
    require(sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr));
}

void Connection::require(int status) {
    if (status == SQLITE_OK) {
        return;
    }
    const StoreError error = error_of(handle.get(), status);
    if (error.kind() == Kind::damaged && !damage) {
        damage = error;
    }
    throw StoreError(error);
}

} // namespace wonderland
