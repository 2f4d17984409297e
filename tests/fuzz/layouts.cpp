#include "engine/base/unicode.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/import/import.hpp"
#include "files/encoding.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace wonderland::fuzz {

void layouts(std::string_view bytes) {
    const auto text = decode_text(std::string(bytes));
    if (!text) {
        return;
    }
    expect(is_utf8(*text), "decoded text is UTF-8");
    for (const std::string& item : split_pasted_list(*text)) {
        expect(!item.empty() && item.find_first_of("\r\n") == std::string::npos,
               "a pasted item is one line", item);
    }
    if (orders_much(*text)) {
        return;
    }
    Diagnostics diagnostics;
    const auto level = read_any_level(*text, diagnostics);
    expect_explained(level.has_value(), diagnostics, *text);
    if (level) {
        expect_round_trip(*level);
    } else if (const auto list = bare_list_in(*text)) {
        expect(!list->targets.empty(), "a bare list has targets", list->as_level());
    }
}

} // namespace wonderland::fuzz
