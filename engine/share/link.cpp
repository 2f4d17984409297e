#include "engine/share/link.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/share/deflate.hpp"
#include "engine/share/letters.hpp"
#include "engine/share/limits.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

// A fragment is `#ww1-KIND-COUNT-LETTERS`. The count of its letters tells a cut link from a changed
// one, and tells where a link ends that a mail program has broken over lines. Later versions must
// keep this head, by which an older program knows them.

namespace wonderland {
namespace {

constexpr std::string_view link_opening = "#ww";
constexpr std::string_view link_version = "1";
constexpr std::array<std::string_view, 5> link_kinds{"levels", "board", "replay", "challenge",
                                                     "result"};
constexpr std::size_t check_size = 4;
/// Each mail service that wraps a link in one of its own escapes it once more.
constexpr int most_wrappings = 3;
/// Letters that follow a mere space are more of the link only if they are too many for a word.
constexpr std::size_t longest_word = 20;

/// With each `%23` and the like as its character.
std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, text[at] == '%' ? 2 : 0);
        unsigned char byte = 0;
        const bool is_escape =
            digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        plain += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return plain;
}

/// With one '\n' for each place where a line was broken: its end, and the next line's indent and
/// marks of quoting, or else an invisible character at which a long word may break.
std::string with_plain_breaks(std::string_view text) {
    constexpr std::u32string_view breaks = U"\n\r>\u00AD\u200B\u2060";
    std::string plain;
    while (!text.empty()) {
        const char32_t next = take_code_point(text);
        const bool is_break = breaks.find(next) != std::u32string_view::npos;
        if (!is_break && !is_space(next)) {
            plain += next < 0x80 ? static_cast<char>(next) : '?';
            continue;
        }
        // Quoted-printable mail ends a broken line with '='.
        if (plain.ends_with(' ') || (is_break && plain.ends_with('='))) {
            plain.pop_back();
        }
        if (!plain.ends_with('\n')) {
            plain += is_break ? '\n' : ' ';
        }
    }
    return plain;
}

struct Fragment {
    std::string version;
    std::string kind;
    std::string count;
    std::string letters;

    [[nodiscard]] std::string text() const {
        return fmt::format("{}{}-{}-{}-{}", link_opening, version, kind, count, letters);
    }
    /// 0 if the count is no number.
    [[nodiscard]] std::size_t promised() const {
        return static_cast<std::size_t>(parse_within(count, {1, 1'000'000'000}).value_or(0));
    }
};

std::string_view leading_letters(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, is_link_letter)};
}

/// Takes a part of the head, and its hyphen.
std::string take_head_part(std::string_view& rest) {
    std::string part;
    for (; !rest.empty() && (is_link_letter(rest[0]) || rest[0] == '\n'); rest.remove_prefix(1)) {
        part.append(rest[0] == '\n' ? 0 : 1, rest[0]);
    }
    rest.remove_prefix(rest.starts_with('-') ? 1 : rest.size());
    return part;
}

/// The fragment that begins here, just after its `#`.
std::optional<Fragment> fragment_at(std::string_view rest) {
    const std::string first = link_opening[0] + take_head_part(rest);
    if (!first.starts_with(link_opening) || !is_digits(first.substr(link_opening.size()))) {
        return std::nullopt;
    }
    Fragment found{first.substr(link_opening.size()), take_head_part(rest), take_head_part(rest)};
    const std::size_t promised = found.promised();
    const bool has_kind = std::ranges::any_of(link_kinds, [&](std::string_view kind) {
        return kind == found.kind ||
               (!found.kind.empty() && found.count.empty() && kind.starts_with(found.kind));
    });
    if (promised == 0 && !has_kind) {
        return std::nullopt; // A hashtag, such as #ww2.
    }
    found.letters = leading_letters(rest.substr(0, promised));
    rest.remove_prefix(found.letters.size());
    while (rest.starts_with('\n') || rest.starts_with(' ')) {
        const std::string_view more = leading_letters(rest.substr(1));
        const std::size_t missing = promised - found.letters.size();
        if (more.empty() || more.size() > missing ||
            (rest[0] == ' ' && more.size() <= longest_word && more.size() < missing)) {
            break;
        }
        found.letters += more;
        rest.remove_prefix(1 + more.size());
    }
    return found;
}

/// A shell takes a `#` for a comment, so a text may also start with a fragment that has lost it.
/// Some wrappers put a `*` in its place.
std::vector<Fragment> fragments_in(std::string_view text) {
    std::string plain(trim(text));
    for (int wrapping = 0; wrapping < most_wrappings; ++wrapping) {
        plain = percent_decoded(plain);
    }
    plain = '#' + with_plain_breaks(plain);
    std::vector<Fragment> fragments;
    for (std::size_t at = 0; at != std::string::npos; at = plain.find_first_of("#*", at + 1)) {
        if (auto fragment = fragment_at(std::string_view(plain).substr(at + 1))) {
            fragments.push_back(std::move(*fragment));
        }
    }
    return fragments;
}

Result<Shared> unpack(const Fragment& fragment) {
    const auto kind = std::ranges::find(link_kinds, fragment.kind);
    if (fragment.version != link_version || (kind == link_kinds.end() && fragment.promised() > 0)) {
        return failure("this link is from a newer version of the game: update Wacky Wonderland");
    }
    if (fragment.promised() > limits::link_letters) {
        return failure("this link is too large: it has {} letters, and the most is {}",
                       fragment.promised(), limits::link_letters);
    }
    if (fragment.letters.empty()) {
        return failure("this link is cut short, with only its start left: copy the whole of it");
    }
    if (fragment.letters.size() < fragment.promised()) {
        return failure("this link is cut short, with {} of its {} letters: copy the whole of it",
                       fragment.letters.size(), fragment.promised());
    }
    const std::string bytes = from_letters(fragment.letters).value_or("");
    const std::string packed = bytes.substr(std::min(check_size, bytes.size()));
    auto text = bytes.starts_with(check_bytes(fragment.kind + packed))
                    ? inflated(packed, limits::link_text_bytes)
                    : std::nullopt;
    if (!text) {
        return failure("this link was changed on its way here: ask for it again");
    }
    if (text->size() > limits::link_text_bytes) {
        return failure("this link is too large: it unpacks to more than {} MB",
                       limits::link_text_bytes >> 20U);
    }
    if (!is_utf8(*text)) {
        return failure("this link holds something other than text");
    }
    return Shared{static_cast<Shared::Kind>(kind - link_kinds.begin()), std::move(*text)};
}

} // namespace

Result<std::string> write_link(const Shared& shared, std::string_view base) {
    if (shared.text.size() > limits::link_text_bytes) {
        return failure("this is too large for a link, which holds at most {} MB of text",
                       limits::link_text_bytes >> 20U);
    }
    if (!is_utf8(shared.text)) {
        return failure("a link holds only UTF-8 text");
    }
    const std::string kind(link_kinds[static_cast<std::size_t>(shared.kind)]);
    const std::string packed = deflated(shared.text);
    const std::string letters = to_letters(check_bytes(kind + packed) + packed);
    if (letters.size() > limits::link_letters) {
        return failure("this is too large for a link: it takes {} letters, and the most is {}",
                       letters.size(), limits::link_letters);
    }
    std::string link;
    for (const char c : trim(base.substr(0, base.find('#')))) {
        const auto byte = static_cast<unsigned char>(c);
        link += byte <= ' ' ? fmt::format("%{:02X}", byte) : std::string(1, c);
    }
    return link + Fragment{std::string(link_version), kind, std::to_string(letters.size()), letters}
                      .text();
}

Result<Shared> read_link(std::string_view link) {
    const std::vector<Fragment> fragments = fragments_in(link);
    if (fragments.empty()) {
        return failure("this is not a link of this game, which has {}{}- in it", link_opening,
                       link_version);
    }
    return unpack(fragments.front());
}

std::vector<std::string> find_links(std::string_view text) {
    return map_to_vector(fragments_in(text), &Fragment::text);
}

} // namespace wonderland
