#include "engine/share/link.hpp"

#include "engine/format/limits.hpp"

#include <sodium.h>
#include <zlib.h>

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr std::array<std::string_view, 5> link_starts{"#ww1-levels-", "#ww1-board-", "#ww1-replay-",
                                                      "#ww1-challenge-", "#ww1-result-"};
constexpr int base64_kind = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::string_view base64_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t most_link_letters = 500'000;

} // namespace

Result<std::string> write_link(const Shared& shared, std::string_view base) {
    uLongf size = compressBound(static_cast<uLong>(shared.text.size()));
    std::vector<Bytef> packed(size);
    compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(shared.text.data()),
              static_cast<uLong>(shared.text.size()), Z_BEST_COMPRESSION);
    std::string letters(sodium_base64_encoded_len(size, base64_kind), '\0');
    if (letters.size() > most_link_letters) {
        return failure("this is too much for a link");
    }
    sodium_bin2base64(letters.data(), letters.size(), packed.data(), size, base64_kind);
    return fmt::format("{}{}{}", base, link_starts[static_cast<std::size_t>(shared.kind)],
                       letters.c_str());
}

Result<Shared> read_link(std::string_view link) {
    link.remove_prefix(std::min(link.find('#'), link.size()));
    const auto* start =
        std::ranges::find_if(link_starts, [&](auto each) { return link.starts_with(each); });
    if (start == link_starts.end()) {
        return failure("this is not a link of this game");
    }
    link.remove_prefix(start->size());
    std::vector<Bytef> packed(link.size());
    std::size_t size = 0;
    std::string text(limits::file_bytes / 8, '\0');
    auto text_size = static_cast<uLongf>(text.size());
    if (sodium_base642bin(packed.data(), packed.size(), link.data(), link.size(), " \r\n", &size,
                          nullptr, base64_kind) != 0 ||
        uncompress(reinterpret_cast<Bytef*>(text.data()), &text_size, packed.data(),
                   static_cast<uLong>(size)) != Z_OK) {
        return failure("this link is cut short or changed");
    }
    return Shared{static_cast<Shared::Kind>(start - link_starts.begin()),
                  text.substr(0, text_size)};
}

std::vector<std::string> find_links(std::string_view text) {
    std::vector<std::string> links;
    for (auto at = text.find("#ww"); at != std::string_view::npos; at = text.find("#ww", at + 1)) {
        links.emplace_back(text.substr(at, text.find_first_not_of(base64_letters, at + 1) - at));
    }
    return links;
}

} // namespace wonderland
