#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What differs between languages. A language is a BCP 47 tag, such as `tr` or `pt-BR`, and an
/// empty one stands for none in particular.

namespace wonderland {

[[nodiscard]] bool is_language(std::string_view tag);

/// As the language writes them: İ for i in Turkish, no accents in Greek, and SS for ß everywhere.
[[nodiscard]] std::string in_capitals(std::string_view text, std::string_view language);

/// The other way: ı for I in Turkish, and ς at the end of a Greek word.
[[nodiscard]] std::string in_small_letters(std::string_view text, std::string_view language);

/// `crêpe` becomes `crepe`. Letters such as ø, which have no parts, stay.
[[nodiscard]] std::string without_accents(std::string_view text);

/// The capitals that the language's dictionaries are arranged by. None if they are not known.
[[nodiscard]] std::vector<std::string> alphabet_of(std::string_view language);

[[nodiscard]] bool is_right_to_left(std::string_view language);

} // namespace wonderland
