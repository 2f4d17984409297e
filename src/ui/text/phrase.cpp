#include "ui/text/phrase.hpp"

#include "engine/base/unicode.hpp"

namespace wonderland {

void Phrase::add_formatted(fmt::string_view format, fmt::format_args args) {
    fmt::vformat_to(fmt::appender(buffer_), format, args);
}

Phrase printable_phrase(std::string_view text) {
    Phrase safe;
    while (!text.empty()) {
        // A string of one character needs no heap.
        safe += printable(to_utf8(take_code_point(text)));
    }
    return safe;
}

} // namespace wonderland
