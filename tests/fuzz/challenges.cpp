#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/challenge/challenge.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>

namespace wonderland::fuzz {
namespace {

bool lists_a_large_order(std::string_view text) {
    return std::ranges::any_of(split_lines(text), [](std::string_view line) {
        return line.starts_with("| ") && orders_much(line.substr(2));
    });
}

} // namespace

void challenges(std::string_view bytes) {
    if (!is_utf8(bytes) || lists_a_large_order(bytes)) {
        return;
    }
    Diagnostics diagnostics;
    if (is_challenge_text(bytes)) {
        const auto challenge = read_challenge(bytes, diagnostics);
        expect_explained(challenge.has_value(), diagnostics, bytes);
        if (challenge) {
            const auto again = read_challenge(write_challenge(*challenge), diagnostics);
            expect(again && again->id() == challenge->id(), "a written challenge reads back");
        }
        return;
    }
    const auto result = read_result(bytes, diagnostics);
    expect_explained(result.has_value(), diagnostics, bytes);
    if (result) {
        const std::string written = write_result(*result);
        const auto again = read_result(written, diagnostics);
        expect(again && write_result(*again) == written, "a written result reads back", written);
    }
}

} // namespace wonderland::fuzz
