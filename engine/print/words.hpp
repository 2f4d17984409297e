#pragma once

#include "engine/base/result.hpp"
#include "engine/format/settings.hpp"
#include "engine/print/paper.hpp"

#include <map>
#include <span>

namespace wonderland {

/// Every word that the program itself puts on paper, in one language. The tables are in
/// `assets/words`. In a phrase, `{1}` stands for its first argument, and `|` parts its forms.
class PrintedWords {
public:
    using Arguments = std::initializer_list<std::string_view>;

    /// An unknown key is a mistake in the program, and throws.
    [[nodiscard]] std::string say(std::string_view key, Arguments arguments = {}) const {
        return form(key, 0, arguments);
    }
    /// One of the phrase's forms, counted from 0, or its last if it has too few.
    [[nodiscard]] std::string form(std::string_view key, int index, Arguments arguments = {}) const;
    [[nodiscard]] std::vector<std::string> forms(std::string_view key, Arguments arguments) const;
    /// The first form for one and the second for any other number, which is the argument.
    [[nodiscard]] std::string count(std::string_view key, std::int64_t number) const;

    /// "row 2, column 5".
    [[nodiscard]] std::string place(Cell cell) const;
    /// "a, b or c".
    [[nodiscard]] std::string choices(std::span<const std::string> words) const;
    /// Turns the cells R, G, B and Y into the initials of this language's colors.
    void respell_colors(Sheet& sheet) const;

    /// Takes these phrases in place of its own. It reports, and leaves out, an unknown key or a
    /// `{2}` that nothing would fill.
    void reword(const Document& table, Diagnostics& diagnostics);

    /// A table as it stands, unchecked.
    [[nodiscard]] static PrintedWords read(std::string_view table);

    [[nodiscard]] const auto& phrases() const { return phrases_; }

    /// Whether lists keep the case that their authors typed, in place of capitals.
    bool keeps_case = false;

private:
    std::map<std::string, std::string, std::less<>> phrases_;
};

/// By a tag such as `fr` or `fr-CA`. Null if there is no table for it.
[[nodiscard]] const PrintedWords* shipped_words(std::string_view language);

/// Fails, saying what to do, if there is no table.
[[nodiscard]] Result<void> check_has_words(std::string_view language);

/// For a game that is about to use English words of its own: warns if the level is in another
/// language, and names the key under which the author can give theirs.
void warn_of_english(Settings& settings, std::string_view what, std::string_view key);

} // namespace wonderland
