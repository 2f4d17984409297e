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
    browser().call<void>("requestFiles");
}

bool copy_to_clipboard(const std::string& text) {
    browser().call<void>("copy", text); // If the browser refuses, it shows the text to be copied.
    return true;
}

void request_paste() {
    browser().call<void>("requestPaste");
}

void hand_over(const std::filesystem::path& file) {
    browser().call<void>("handOver", file.string());
}

std::string site_address() {
    return browser().call<std::string>("siteAddress");
}

Result<std::string> game_page() {
    return browser().call<std::string>("gamePage");
}

std::string storage_trouble() {
    return browser().call<std::string>("storageTrouble");
}

void announce(std::string_view text, Urgency urgency) {
    browser().call<void>("announce", std::string(text), urgency == Urgency::at_once);
}

bool always_announces() {
    return true;
}

bool is_voice_missing() {
    return false;
}

Instant clock_now() {
    return Instant{Millis{static_cast<Millis::rep>(browser().call<double>("now"))}};
}

Sender connect_locally(std::uint16_t /*port*/) {
    return {}; // A page can't open a socket.
}

} // namespace wonderland
