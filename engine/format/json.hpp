#pragma once

#include "engine/base/result.hpp"
#include "engine/format/document.hpp"

#include <concepts>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Reading and writing JSON. The library is slow to compile, so only `json.cpp` includes it.

namespace wonderland {

/// A JSON value that remembers where it stood, which the library's own tree does not.
struct JsonNode {
    enum class Kind { null, scalar, array, object };

    Kind kind = Kind::null;
    Snippet value;   ///< A scalar's text. For the others, only the place.
    std::string key; ///< Its name in the object that holds it.
    std::vector<JsonNode> children;

    /// A null if there is no such member.
    [[nodiscard]] const JsonNode& operator[](std::string_view name) const;
};

[[nodiscard]] bool is_json(std::string_view text);

/// Parses `json`, which is a view into `text`. Gives nothing if it reported an error.
[[nodiscard]] std::optional<JsonNode> parse_json(std::string_view text, std::string_view json,
                                                 Diagnostics& diagnostics);

/// A JSON value as it is written, on one line. A list of pairs is an object: `{{"row", 3}}`.
class JsonText {
public:
    using Member = std::pair<std::string_view, JsonText>;

    JsonText() = default;
    JsonText(bool flag) : text_(flag ? "true" : "false") {}
    JsonText(std::integral auto number) : text_(std::to_string(number)) {}
    JsonText(std::string_view string);
    JsonText(const std::string& string) : JsonText(std::string_view(string)) {}
    JsonText(const char* string) : JsonText(std::string_view(string)) {}
    JsonText(std::initializer_list<Member> members);
    template <class T>
    JsonText(const std::vector<T>& items) : text_("[]") {
        for (const T& item : items) {
            append(JsonText(item).text_);
        }
    }

    /// Adds a member to an object.
    void add(std::string_view key, const JsonText& value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    /// Puts one more item before the closing bracket.
    void append(std::string_view item);

    std::string text_ = "null";
};

/// For a `Puzzle::write_solution_json` whose answer is small enough to hold. It never fails.
Result<void> write_json(std::ostream& out, const JsonText& json);

} // namespace wonderland
