#include "engine/level/pack_info.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "engine/level/level.hpp"

namespace wonderland {

PackInfo read_pack_info(std::string_view text, Diagnostics& diagnostics) {
    if (!check_extent(text, limits::lines, diagnostics)) {
        return {};
    }
    if (const auto lines = split(text, "\r\n");
        lines.size() == 1 && count_code_points(lines[0]) <= limits::text_length &&
        lines[0].find_first_of(":#") == std::string_view::npos) {
        return {.title = composed(printable(trim(lines[0])))};
    }
    const Document document = parse_document(text, diagnostics);
    Settings settings(document, diagnostics);
    settings.integer("format", {1, level_format_version});
    PackInfo info{settings.text("title").value_or(""), settings.text("about").value_or("")};
    settings.report_unknown_keys("pack.txt");
    return info;
}

} // namespace wonderland
