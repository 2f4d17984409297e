#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3_stmt;

namespace wonderland {

/// Saved data can't be read or written. The message is for a person.
class StoreError : public std::runtime_error {
public:
    enum class Kind {
        other,
        unavailable, ///< Full, read-only, locked or gone, which may pass.
        damaged,
        refused, ///< Sound, but a newer release's or another program's.
    };

    explicit StoreError(const std::string& message, Kind kind = Kind::other)
        : std::runtime_error(message), kind_(kind) {}

    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

using Bytes = std::vector<unsigned char>;

/// What can be bound to a statement.
class SqlValue {
public:
    SqlValue() = default;
    explicit SqlValue(std::int64_t number) : held_(number) {}
    explicit SqlValue(std::string_view text) : held_(std::string(text)) {}
    explicit SqlValue(const Bytes& bytes) : held_(bytes) {}
    template <class T>
    explicit SqlValue(const std::optional<T>& value)
        : SqlValue(value ? SqlValue(*value) : SqlValue()) {}

private:
    friend class Query;

    std::variant<std::monostate, std::int64_t, std::string, Bytes> held_;
};

struct Connection;

/// A prepared statement with its values bound, read one row at a time.
class Query {
public:
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Moves to the next row, and says whether there was one.
    bool next();

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::optional<std::int64_t> integer_or_null(int column) const;
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] Bytes bytes(int column) const;

private:
    friend class Database;

    Query(std::shared_ptr<Connection> connection, const char* sql,
          std::span<const SqlValue> values);
    [[nodiscard]] std::string_view raw(int column) const;

    std::shared_ptr<Connection> connection_;
    const char* sql_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// An SQLite connection, for one thread. SQL is only ever a literal and values are only ever
/// bound, so no text of a user's can become a command. Every failure is a `StoreError`.
class Database {
public:
    enum class Access {
        create,   ///< Makes the file if need be, for its owner alone.
        existing, ///< To read and write.
        /// To read where not even SQLite's side files can be written. It takes no locks, and when
        /// closed drops all that this process has on the file, so it must be the only connection.
        unlocked,
    };

    explicit Database(const std::filesystem::path& file, Access access = Access::create);
    [[nodiscard]] static Database in_memory();

    Database(Database&&) = default;
    Database& operator=(Database&&) = default;
    ~Database() = default;

    template <class... Values>
    [[nodiscard]] Query query(const char* sql, const Values&... values) const {
        const std::initializer_list<SqlValue> bound{SqlValue(values)...};
        return {connection_, sql, bound};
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

    /// Makes a change, which outside `transact` is a transaction of its own.
    template <class... Values>
    void run(const char* sql, const Values&... values) {
        apply({sql, {SqlValue(values)...}});
    }

    /// Does all of the work or none, under the write lock. Inside another transaction it is part of
    /// that one. After a `Hooks::rescue` the work is run a second time.
    void transact(const std::function<void()>& work);
    /// All that the work reads is of one moment.
    void read_at_once(const std::function<void()>& work) const;

    /// Several statements with no values. They are never part of the journal.
    void run_script(const char* sql);

    /// Replaces all that the other holds.
    void copy_to(Database& other) const;
    /// Throws unless every page and index is sound. It reads the whole file.
    void check_integrity() const;
    /// The first damage that any statement has met.
    [[nodiscard]] const std::optional<StoreError>& damage() const;
    /// Whether closing may fold the write-ahead log into the file, as it does by default.
    void set_checkpoint_on_close(bool allowed);

    // For standing in for a file that can't be written.

    struct Hooks {
        std::function<void()> committed;
        /// Told of a failed transaction. It says whether it has had this `adopt` a connection on
        /// which to try again.
        std::function<bool(const StoreError&)> rescue;
    };
    void set_hooks(Hooks hooks) { hooks_ = std::move(hooks); }
    /// Goes on with the other's connection and journal, and its own hooks.
    void adopt(Database other) { connection_ = std::move(other.connection_); }

    /// From now on each change is also noted, to be made again by `replay_onto`.
    void start_journal();
    [[nodiscard]] bool keeps_journal() const;
    [[nodiscard]] bool has_journal_entries() const;
    void replay_onto(Database& other) const;
    /// An id for a new row that the program will hold on to. With a journal it leaves a gap, for
    /// the rows that another copy of the program may put in the file meanwhile.
    [[nodiscard]] std::int64_t id_after(std::int64_t highest) const;

    struct Change {
        const char* sql;
        std::vector<SqlValue> values;
    };

private:
    explicit Database(std::shared_ptr<Connection> connection)
        : connection_(std::move(connection)) {}

    void apply(const Change& change);
    void try_transaction(const std::function<void()>& work);

    std::shared_ptr<Connection> connection_;
    Hooks hooks_;
};

} // namespace wonderland
