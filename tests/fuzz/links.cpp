#include "engine/base/unicode.hpp"
#include "engine/share/deflate.hpp"
#include "engine/share/letters.hpp"
#include "engine/share/levels.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace wonderland::fuzz {
namespace {

void try_link(std::string_view text) {
    const auto shared = read_link(text);
    const auto found = find_links(text);
    expect_plain(shared ? "" : shared.error());
    expect(found.empty() ? !shared : read_link(found.front()) == shared,
           "a link reads the same once it is taken out of its text");
    expect(!shared || is_utf8(shared->text), "a link holds text");
}

void try_levels(std::string_view text) {
    const auto read = read_shared_levels(text);
    if (!read) {
        expect_plain(read.error());
        return;
    }
    const Shared written = share_levels(*read);
    expect(read_shared_levels(written.text).map(share_levels) == written, "a pack reads back",
           written.text);
}

} // namespace

void links(std::string_view bytes) {
    try_link(bytes);
    // A fuzzer seldom guesses the check, so the bytes are also given a true one.
    const std::string packed(bytes);
    const std::string letters = to_letters(check_bytes("levels" + packed) + packed);
    try_link(fmt::format("#ww1-levels-{}-{}", letters.size(), letters));

    const Shared shared{Shared::Kind::levels, packed};
    if (const auto link = write_link(shared)) {
        expect(read_link("(" + *link + ").") == shared, "any text can be sent", *link);
    }
    if (is_utf8(bytes) && !orders_much(bytes)) {
        try_levels(bytes);
    }
}

} // namespace wonderland::fuzz
