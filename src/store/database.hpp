#pragma once

#include "engine/base/time.hpp"
#include "platform/disk.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

namespace wonderland {

/// Saved data can't be read or written. The message is for a person.
class StoreError : public std::runtime_error {
public:
    enum class Kind {
        other,
        unwritable, ///< The disk is full, or the folder read-only.
        locked,
        damaged,
        refused, ///< Sound, but a newer release's or another program's.
    };

    explicit StoreError(const std::string& message, Kind kind = Kind::other)
        : std::runtime_error(message), kind_(kind) {}

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool may_pass() const {
        return kind_ == Kind::unwritable || kind_ == Kind::locked;
    }

private:
    Kind kind_;
};

using Bytes = std::vector<unsigned char>;
using RowId = std::int64_t;

/// A statement with its values bound, read one row at a time.
class Query {
public:
    template <class... Values>
    Query(const SQLite::Database& database, const char* sql, const Values&... values)
        : statement_(prepare(database, sql)) {
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
    }

    /// Moves to the next row, and says whether there was one.
    bool next();

    [[nodiscard]] std::int64_t integer(int column) const { return at(column).getInt64(); }
    [[nodiscard]] bool flag(int column) const { return integer(column) != 0; }
    [[nodiscard]] Millis time(int column) const { return Millis{integer(column)}; }
    [[nodiscard]] std::string text(int column) const { return at(column).getString(); }
    [[nodiscard]] Bytes bytes(int column) const;
    /// A text of numbers with spaces between them.
    [[nodiscard]] std::vector<std::int64_t> numbers(int column) const;
    template <class T>
    [[nodiscard]] std::optional<T> nullable(int column) const {
        return at(column).isNull() ? std::nullopt : std::optional(static_cast<T>(integer(column)));
    }

private:
    static SQLite::Statement prepare(const SQLite::Database& database, const char* sql);
    [[nodiscard]] SQLite::Column at(int column) const { return statement_.getColumn(column); }

    void bind(int place, std::int64_t number) { statement_.bind(place, number); }
    void bind(int place, Millis time) { bind(place, time.count()); }
    void bind(int place, WallTime time) { bind(place, time.time_since_epoch()); }
    void bind(int place, std::string_view text) { statement_.bind(place, std::string(text)); }
    void bind(int place, const Bytes& bytes); ///< None is NULL.
    template <class T>
    void bind(int place, const std::optional<T>& value) {
        value ? bind(place, *value) : statement_.bind(place);
    }

    SQLite::Statement statement_;
};

/// A connection, for one thread. SQL is only ever a literal and values are only ever bound, so no
/// text of a user's can become a command. Every failure is a `StoreError`.
class Database {
public:
    enum class Access {
        write, ///< Makes the file if need be, for its owner alone.
        read,
        /// To read where not even SQLite's side files can be written. It takes no locks, and when
        /// closed drops all that this process has on the file, so it must be the only connection.
        unlocked,
    };

    /// An empty one, in memory.
    Database();
    /// It holds `lock` for as long as it is open.
    explicit Database(const std::filesystem::path& file, Access access = Access::write,
                      FileLock lock = {});

    template <class... Values>
    [[nodiscard]] Query query(const char* sql, const Values&... values) const {
        return Query(connection_, sql, values...);
    }
    /// The first column of the first row, or 0 if there is none.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) const {
        Query row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }
    /// The same, or "".
    template <class... Values>
    [[nodiscard]] std::string text(const char* sql, const Values&... values) const {
        Query row = query(sql, values...);
        return row.next() ? row.text(0) : "";
    }
    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }
    /// Several statements with no values.
    void run_script(const char* sql);

    /// Does all of the work or none, under the write lock. Inside another transaction it is part of
    /// that one.
    void transact(const std::function<void()>& work);
    /// Outside any other transaction: all that the work reads is of one moment.
    void read_at_once(const std::function<void()>& work);

    [[nodiscard]] Database copy_in_memory();
    /// Puts a checked and synced copy in the place of `file`, all at once. Only one program
    /// at a time may copy into a folder.
    void copy_to(const std::filesystem::path& file) const;
    /// Throws unless every page and index is sound. It reads the whole file.
    void check_integrity() const;

    /// Empty if it is in memory.
    [[nodiscard]] std::filesystem::path file() const {
        return text("SELECT file FROM pragma_database_list");
    }
    [[nodiscard]] RowId last_row() const { return connection_.getLastInsertRowid(); }
    /// How many rows it has written.
    [[nodiscard]] int changes() const { return connection_.getTotalChanges(); }
    /// Whether its file has been deleted or renamed, which SQLite would go on writing to.
    [[nodiscard]] bool has_moved() const;
    /// Whether closing may fold the write-ahead log into the file, as it does by default.
    void set_checkpoint_on_close(bool allowed);

private:
    FileLock lock_;
    SQLite::Database connection_;
};

} // namespace wonderland
