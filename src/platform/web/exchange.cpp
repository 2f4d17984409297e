#include "platform/exchange.hpp"

#include "platform/announce.hpp"
#include "platform/clipboard.hpp"
#include "platform/clock.hpp"
#include "platform/livesplit.hpp"
#include "platform/web/page.hpp"

namespace wonderland {

bool can_reach_files() {
    return false;
}

bool can_quit() {
    return false;
}

void request_files() {
    page().call<void>("requestFiles");
}

bool copy_to_clipboard(const std::string& text) {
    page().call<void>("copy", text); // If the browser refuses, it shows the text to be copied.
    return true;
}

void request_paste() {
    page().call<void>("requestPaste");
}

void hand_over(const std::filesystem::path& file) {
    page().call<void>("handOver", file.string());
}

std::string site_address() {
    return page().call<std::string>("siteAddress");
}

Result<std::string> game_page() {
    return page().call<std::string>("gamePage");
}

std::string storage_trouble() {
    return page().call<std::string>("storageTrouble");
}

void announce(std::string_view text, Urgency urgency) {
    page().call<void>("announce", std::string(text), urgency == Urgency::at_once);
}

bool always_announces() {
    return true;
}

bool is_voice_missing() {
    return false;
}

Instant clock_now() {
    return Instant{Millis{static_cast<Millis::rep>(page().call<double>("now"))}};
}

Sender connect_locally(std::uint16_t /*port*/) {
    return {}; // A page can't open a socket.
}

} // namespace wonderland
