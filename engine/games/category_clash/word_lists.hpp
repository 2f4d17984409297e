#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The built-in answers, in English, for the stock categories and those of the shipped levels.
/// They are model-written. Replays depend on every word and on their order: a stored format.

namespace wonderland {

/// The answers for a category, each once, with the more obvious ones for a letter first.
/// Empty for a category that has no list.
[[nodiscard]] std::vector<std::string> clash_word_list(std::string_view category);
[[nodiscard]] bool has_clash_word_list(std::string_view category);

namespace detail {

// The lists' text. An entry is its headings with bars between them, a colon and its words, and it
// runs on over indented lines. A heading is a category, or a tag such as `@bird`. Among the words,
// a tag stands for that entry's, and an underscore for a space.
extern const std::string_view clash_nature_lists;
extern const std::string_view clash_thing_lists;
extern const std::string_view clash_culture_lists;
extern const std::string_view clash_mixed_lists;

} // namespace detail
} // namespace wonderland
