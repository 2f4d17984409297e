#include "files/link_page.hpp"

#include "engine/share/link.hpp"
#include "files/file_name.hpp"
#include "files/text_file.hpp"
#include "platform/exchange.hpp"

namespace wonderland {
namespace {

/// All of the slot that comes before its link.
constexpr std::string_view slot_opening = link_slot.substr(0, link_slot.rfind('"'));

} // namespace

Result<std::string> page_of_link(std::string_view link) {
    if (const auto shared = read_link(link); !shared) {
        return tl::unexpected(shared.error());
    }
    return game_page().and_then([&](std::string page) -> Result<std::string> {
        const auto slot = page.find(link_slot);
        if (slot == std::string::npos) {
            return failure("the browser's build of the game has no place for a link: run "
                           "scripts/web --build again");
        }
        page.insert(slot + slot_opening.size(), find_links(link).front());
        return page;
    });
}

Result<std::filesystem::path> save_page(const std::filesystem::path& folder, std::string_view title,
                                        std::string_view link) {
    return page_of_link(link).and_then([&](const std::string& page) {
        const std::filesystem::path file = unused_path(folder, title, ".html");
        return write_file_atomically(file, page).map([&] { return std::filesystem::path(file); });
    });
}

std::optional<std::string> link_in_page(const std::filesystem::path& file) {
    const std::string page = read_text_file(file).value_or("");
    const auto slot = page.find(slot_opening);
    // A level may quote the slot, but begins with no tag.
    if (slot == std::string::npos || page[page.find_first_not_of(" \t\r\n")] != '<') {
        return std::nullopt;
    }
    const auto start = slot + slot_opening.size();
    return page.substr(start, page.find('"', start) - start);
}

} // namespace wonderland
