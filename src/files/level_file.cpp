#include "files/level_file.hpp"

#include "engine/base/unicode.hpp"
#include "engine/import/import.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// As one word for a shell.
std::string as_argument(const std::filesystem::path& path) {
    std::string text = printable(path.string());
    if (text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) {
        return text;
    }
    std::string quoted = "'";
    for (const char c : text) {
        quoted += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return quoted + "'";
}

/// Puts in place of a list's errors the one that says how to make a puzzle of it.
void advise_on_list(LevelFile& file) {
    const Diagnostic cause = file.diagnostics.first_error();
    // Words of one length may as well be the rows of a grid.
    const std::string opening = !file.bare_list->may_be_grid
                                    ? "this is a list with no grid. To make a puzzle of it"
                                    : cause.message + ". If it is all one list";
    file.diagnostics = {};
    file.diagnostics.error(cause.at,
                           "{}, put 'find:' above it, or run: wonderland generate {} --list {}",
                           opening, file.bare_list->game(), as_argument(file.path));
}

} // namespace

LevelFile load_level(const std::filesystem::path& path, Strictness strictness) {
    LevelFile file{read_source(path)};
    if (file.diagnostics.has_errors() || !check_level_extent(file.source, file.diagnostics)) {
        file.source = std::string(); // Whoever shows a source cuts it into lines.
        return file;
    }
    file.level = read_any_level(file.source, file.diagnostics, strictness);
    file.bare_list = file.level ? std::nullopt : bare_list_in(file.source);
    if (file.bare_list) {
        advise_on_list(file);
    }
    if (file.level && file.level->title.empty()) {
        file.level->title = title_from_name(path);
    }
    return file;
}

std::string title_from_name(const std::filesystem::path& name) {
    std::string words = printable(name.stem().string());
    std::ranges::replace_if(words, [](char c) { return c == '-' || c == '_'; }, ' ');
    const auto first_word = words.find_first_not_of("0123456789 .");
    if (first_word == std::string::npos) {
        return words;
    }
    std::string_view rest = std::string_view(words).substr(first_word);
    const std::string initial = to_utf8(to_upper(take_code_point(rest)));
    return initial + std::string(rest);
}

} // namespace wonderland
