#pragma once

#include "engine/format/document.hpp"
#include "files/print/layout.hpp"
#include "files/text_file.hpp"

/// A `.book` file: the book's settings, and after each `section:` line, that section's.

namespace wonderland {

inline constexpr int recipe_format_version = 1;
inline constexpr std::string_view recipe_extension = ".book";

/// The targets of one puzzle, under a title.
struct ThemedList {
    std::string title;
    std::vector<Snippet> targets;
};

struct SectionRecipe {
    Position at;
    std::string title; ///< Empty for the name of its puzzles' kind.
    std::string about;
    int per_page = 1;

    /// Levels to take as they are, in place of all that follows.
    std::optional<Snippet> folder;

    int count = 0;
    std::optional<Range> difficulty; ///< Of `Difficulty`, from its first puzzle to its last.
    std::vector<ThemedList> themes;  ///< One for each puzzle.
    std::vector<Snippet> pool;       ///< Targets, of which each puzzle draws `drawn`.
    int drawn = 0;
    Document level; ///< The other keys, which every puzzle is read with.
};

struct BookRecipe {
    PrintOptions options; ///< With its title and its words.
    std::string subtitle;
    std::string author;
    std::string publisher;
    std::string copyright;    ///< The whole of that page.
    std::string introduction; ///< A line break starts a paragraph.
    std::string language;
    std::string seed;
    int answers_per_page = 4;
    std::vector<SectionRecipe> sections;

    /// Its own keys, for the place of a problem that shows only on the page.
    Document head;
    [[nodiscard]] Position position_of(std::string_view key) const;
};

[[nodiscard]] bool is_recipe_file(const std::filesystem::path& path);

/// Gives nothing if the file has an error, which is then among its diagnostics. The files that it
/// names are beside it.
[[nodiscard]] std::optional<BookRecipe> read_book_recipe(SourceFile& file);

/// Takes the phrases of a table like those in `assets/words`, and gives what was wrong with it.
[[nodiscard]] SourceFile reword_from_file(PrintedWords& words, const std::filesystem::path& path);

/// Reports another file's problems, each with its own place, at the line that names the file.
void pass_on(const SourceFile& other, Position at, Diagnostics& diagnostics);

} // namespace wonderland
