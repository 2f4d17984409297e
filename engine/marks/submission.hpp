#pragma once

#include "engine/marks/marked_result.hpp"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wonderland {

/// Something that was handed in, and may be a result.
struct Submission {
    std::string source; ///< Where it came from, for a person.
    std::string text;
    bool is_link = false;
    int first_line = 1; ///< In its source.
};

/// Each result and each link in a text, such as a file or a thread of messages. A text that is a
/// challenge gives that.
[[nodiscard]] std::vector<Submission> submissions_in(std::string_view text,
                                                     std::string_view source);

[[nodiscard]] bool has_result_link(std::string_view text);

struct MarkedSubmission {
    std::string source;
    /// The reason that it is refused, a result, or a challenge that says which results are wanted.
    std::variant<std::string, MarkedResult, Challenge> content;
};

/// Verifies it, by playing it.
[[nodiscard]] MarkedSubmission mark_submission(const Submission& submission, ResultReader& reader);

} // namespace wonderland
