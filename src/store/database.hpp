#pragma once

#include "engine/base/text.hpp"
#include "engine/base/time.hpp"
#include "platform/disk.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <functional>
#include <map>
#include <memory>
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
    /// Whether trying again later may work.
    [[nodiscard]] bool is_temporary() const {
        return kind_ == Kind::unwritable || kind_ == Kind::locked;
    }

private:
    Kind kind_;
};

/// Says whether the step worked. It throws again any error but of the `tolerated` kinds.
bool succeeds(const std::function<void()>& step,
              std::initializer_list<StoreError::Kind> tolerated = {StoreError::Kind::unwritable,
                                                                   StoreError::Kind::locked});

using Bytes = std::vector<unsigned char>;
using RowId = std::int64_t;

/// A statement with its values bound, read one row at a time. Times are stored as milliseconds, and
/// a list of numbers or of times as a text with spaces between them.
class Query {
public:
    template <class... Values>
    explicit Query(std::shared_ptr<SQLite::Statement> statement, const Values&... values)
        : statement_(std::move(statement)) {
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
    }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query() { statement_->tryReset(); }

    /// Reads the next row into the variables, column by column, and says whether there was one.
    template <class... Columns>
    bool next(Columns&... columns) {
        if (!step()) {
            return false;
        }
        [[maybe_unused]] int place = 0;
        (read(statement_->getColumn(place++), columns), ...);
        return true;
    }

private:
    using Column = SQLite::Column;

    bool step();

    void bind(int place, std::int64_t number) { statement_->bind(place, number); }
    void bind(int place, Millis time) { bind(place, time.count()); }
    void bind(int place, WallTime time) { bind(place, time.time_since_epoch()); }
    void bind(int place, std::string_view text) { statement_->bind(place, std::string(text)); }
    void bind(int place, const Bytes& bytes); ///< None is NULL.
    void bind(int place, const std::vector<Millis>& times);
    template <class T>
    void bind(int place, const std::optional<T>& value) {
        value ? bind(place, *value) : statement_->bind(place);
    }

    template <class T>
    static void read(const Column& from, T& number) {
        number = static_cast<T>(from.getInt64());
    }
    static void read(const Column& from, WallTime& time) {
        time = WallTime{Millis{from.getInt64()}};
    }
    static void read(const Column& from, std::string& text) { text = from.getString(); }
    static void read(const Column& from, Bytes& bytes);
    template <class T>
    static void read(const Column& from, std::vector<T>& list) {
        list.clear();
        for (const std::string_view word : split(from.getText(), " ")) {
            list.emplace_back(parse_integer(word).value_or(0));
        }
    }
    template <class T>
    static void read(const Column& from, std::optional<T>& value) {
        from.isNull() ? value.reset() : read(from, value.emplace());
    }

    std::shared_ptr<SQLite::Statement> statement_;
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
        return Query(prepare(sql), values...);
    }
    /// The first column of the first row, or 0 if there is none.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) const {
        std::int64_t number = 0;
        return query(sql, values...).next(number) ? number : 0;
    }
    /// The same, or "".
    template <class... Values>
    [[nodiscard]] std::string text(const char* sql, const Values&... values) const {
        std::string found;
        query(sql, values...).next(found);
        return found;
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
    [[nodiscard]] RowId last_row() const { return open_->connection.getLastInsertRowid(); }
    /// How many rows it has written.
    [[nodiscard]] int changes() const { return open_->connection.getTotalChanges(); }
    /// Whether its file has been deleted or renamed, which SQLite would go on writing to.
    [[nodiscard]] bool has_moved() const;
    /// Whether closing may fold the write-ahead log into the file, as it does by default.
    void set_checkpoint_on_close(bool allowed);

private:
    /// Behind one pointer, so that an assignment too lets go of these from the last to the first.
    struct Open {
        FileLock lock;
        SQLite::Database connection;
        std::map<std::string, std::shared_ptr<SQLite::Statement>> statements;
    };

    /// The statement that was last prepared from this SQL, unless a query is still using it.
    [[nodiscard]] std::shared_ptr<SQLite::Statement> prepare(const char* sql) const;

    std::unique_ptr<Open> open_;
};

} // namespace wonderland
