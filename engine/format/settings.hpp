#pragma once

#include "engine/base/range.hpp"
#include "engine/base/time.hpp"
#include "engine/format/document.hpp"
#include "engine/grid/grid.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// Reads a document's entries as typed values.
///
/// A reader gives nothing when its key is absent, and also when the value is wrong, which it
/// reports. Asking for a key is what makes it known, so ask for all of them before giving up.
/// Keys are literals: they are kept as views.
class Settings {
public:
    Settings(const Document& document, Diagnostics& diagnostics)
        : document_(document), diagnostics_(diagnostics) {}

    /// An entry of any number of lines.
    const Entry* block(std::string_view key);
    /// The value of an entry of one line.
    const Snippet* value(std::string_view key);

    std::optional<std::string> text(std::string_view key);
    std::optional<int> integer(std::string_view key, Range allowed);
    /// `3..5`, or one number for both ends.
    std::optional<Range> range(std::string_view key, Range allowed);
    std::optional<Millis> time(std::string_view key, Millis least, Millis most);
    /// `yes` or `no`.
    std::optional<bool> flag(std::string_view key);
    /// `ROWSxCOLS`, or one number for a square.
    std::optional<Size> size(std::string_view key);
    /// The index of the name that the value is.
    std::optional<int> choice(std::string_view key, std::span<const std::string_view> names);
    /// The indices of the names in a list split by spaces or commas.
    std::optional<std::vector<int>> choices(std::string_view key,
                                            std::span<const std::string_view> names);

    /// Where the key stands, or the top of the file if it is absent.
    [[nodiscard]] Position position_of(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return document_.find(key) != nullptr; }
    [[nodiscard]] Diagnostics& diagnostics() const { return diagnostics_; }

    /// Reports a problem at the key's line.
    template <class... Args>
    void error(std::string_view key, fmt::format_string<Args...> format, Args&&... args) const {
        diagnostics_.error(position_of(key), format, std::forward<Args>(args)...);
    }
    template <class... Args>
    void warn(std::string_view key, fmt::format_string<Args...> format, Args&&... args) const {
        diagnostics_.warn(position_of(key), format, std::forward<Args>(args)...);
    }

    /// Warns of those of the keys that are given. `why` ends the sentence "this does nothing ...".
    void warn_unused(std::initializer_list<std::string_view> keys, std::string_view why) const;

    /// Reports each key that nobody asked for, with the nearest one that somebody did.
    /// `where` ends the sentence "this key is unknown in ...".
    void report_unknown_keys(std::string_view where) const;

private:
    std::optional<int> index_of(const Snippet& word, std::string_view key,
                                std::span<const std::string_view> names);

    const Document& document_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> known_keys_;
};

} // namespace wonderland
