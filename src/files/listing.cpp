#include "files/listing.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/level_file.hpp"

namespace wonderland {

Listing list_level(LevelFile file) {
    if (file.level) {
        Listing listing = list_level(std::move(*file.level));
        listing.path = file.path;
        return listing;
    }
    if (file.bare_list) {
        return {.path = file.path,
                .title = file.bare_list->title.empty() ? title_from_name(file.path)
                                                       : printable(file.bare_list->title),
                .error = "This is a list with no grid. Open it to make a puzzle of it.",
                .bare_list = file.bare_list->targets};
    }
    const Diagnostic& first = file.diagnostics.first_error();
    const auto lines = split_lines(file.source);
    return {.path = file.path,
            .title = printable(file.path.filename().string()),
            .error = printable(fmt::format("Line {}, column {}: {}", first.at.line, first.at.column,
                                           first.message)),
            .faulty_line =
                first.at.line <= count_of(lines) ? printable(lines[first.at.line - 1]) : ""};
}

Listing list_level(const std::filesystem::path& path) {
    return list_level(load_level(path, Strictness::playable));
}

Listing list_level(Level level) {
    level.written_medals = level.medals();
    return {.title = level.title, .level = level, .content_id = content_id(level)};
}

} // namespace wonderland
