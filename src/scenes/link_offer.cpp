#include "scenes/link_offer.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/share/limits.hpp"
#include "files/link_page.hpp"
#include "platform/clipboard.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"

#include <utility>

namespace wonderland {

LinkOffer::LinkOffer(std::string title, Shared shared, std::string& site,
                     std::filesystem::path folder)
    : title_(std::move(title)), shared_(std::move(shared)), site_(site), folder_(std::move(folder)),
      own_address_(site_address()), leads_with_page_(base().empty()) {
    if (const auto made = link(); !made) {
        fault_ = as_sentence(made.error());
    }
}

std::string LinkOffer::base() const {
    const std::string typed(own_address_.empty() ? trim(site_) : own_address_);
    return typed.empty() || typed.find("://") != std::string::npos ? typed : "https://" + typed;
}

Result<std::string> LinkOffer::link() const {
    return write_link(shared_, base());
}

void LinkOffer::fill(Form& form) {
    if (!fault_.empty()) {
        form.text(fault_, Tone::bad);
        return;
    }
    form.note(leads_with_page_
                  ? "A page is one file that plays in any browser. A link needs the address where "
                    "the game is published."
                  : "It plays at once, with no sign-in. A page does too, and needs no network.");
    form.row({1, 1});
    for (const bool is_page : {leads_with_page_, !leads_with_page_}) {
        if (form.button(is_page ? "Save a page" : "Copy link",
                        is_page == leads_with_page_ ? Emphasis::primary : Emphasis::plain)) {
            page_.clear();
            news_.clear();
            is_page ? save_as_page() : copy_link();
        }
    }
    if (!news_.empty()) {
        form.note(news_, tone_);
    }
    if (!page_.empty()) {
        show_saved_file(form, page_);
    }
    if (own_address_.empty()) {
        form.field("The game's web address", site_);
    }
}

void LinkOffer::copy_link() {
    const std::string whole = link().value();
    tone_ = Tone::warning;
    if (!copy_to_clipboard(whole)) {
        news_ = "It couldn't be copied. Save a page instead.";
    } else if (base().empty()) {
        news_ = "Copied, with no address. It plays when it is pasted on the game's window.";
    } else if (whole.size() > limits::message_letters) {
        news_ = fmt::format("Copied. It has {} characters, and some messages hold fewer. If it "
                            "gets cut, send a page.",
                            whole.size());
    } else {
        news_ = "Copied. Paste it into a message.";
        tone_ = Tone::good;
    }
}

void LinkOffer::save_as_page() {
    if (const auto saved = save_page(folder_, title_, write_link(shared_).value())) {
        page_ = *saved;
    } else {
        news_ = as_sentence(saved.error());
        tone_ = Tone::bad;
    }
}

std::string as_sentence(std::string_view message) {
    if (message.empty()) {
        return {};
    }
    const std::string initial = to_utf8(to_upper(take_code_point(message)));
    return printable(fmt::format("{}{}{}", initial, message, message.ends_with('.') ? "" : "."));
}

} // namespace wonderland
