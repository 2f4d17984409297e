#include "engine/base/text.hpp"
#include "engine/ticket/ticket.hpp"
#include "fuzz/expect.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>
#include <iterator>
#include <string>

namespace wonderland::fuzz {

void tickets(std::string_view bytes) {
    std::string digits;
    std::ranges::copy_if(bytes, std::back_inserter(digits), is_digit);
    const auto ticket = Ticket::parse(bytes);
    if (ticket) {
        expect(ticket->digits() == digits && digits.size() == Ticket::length,
               "a ticket is the sixteen digits that were typed");
        expect(Ticket::parse(ticket->grouped()) == ticket, "a printed ticket reads back");
        return;
    }
    expect(!describe(ticket.error(), bytes).empty(), "a refusal has a message");
    if (ticket.error() != TicketFault::stray_character) {
        expect(Ticket::parse(digits) == ticket, "spaces and dashes change nothing");
        expect((ticket.error() == TicketFault::typo) == (digits.size() == Ticket::length),
               "only a whole number has a typo");
    }
}

} // namespace wonderland::fuzz
