#include "engine/ticket/ticket.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/account.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

bool has_valid_checksum(std::string_view digits) {
    std::array<std::int64_t, Ticket::length> numbers{};
    std::ranges::transform(digits, numbers.begin(), [](char digit) { return digit - '0'; });
    return is_valid_account(numbers);
}

bool catches_every_slip(const std::string& digits) {
    for (std::size_t place = 0; place < digits.size(); ++place) {
        std::string slip = digits;
        for (slip[place] = '0'; slip[place] <= '9'; ++slip[place]) {
            if (slip != digits && has_valid_checksum(slip)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Ticket Ticket::draw(const RandomSource& random_below) {
    // Only the multipliers 1, 2 and 5 catch every slip in the payload, and 1 catches no swaps.
    // About one draw in thirty is both valid and proof against a slip in the multiplier itself.
    constexpr std::size_t multiplier_place = length - 2;
    std::string digits(length, '0');
    do {
        std::ranges::generate(digits, [&] { return static_cast<char>('0' + random_below(10)); });
        digits[multiplier_place] = random_below(2) == 0 ? '2' : '5';
    } while (!has_valid_checksum(digits) || !catches_every_slip(digits));
    return Ticket(digits);
}

tl::expected<Ticket, TicketFault> Ticket::parse(std::string_view typed) {
    std::string digits;
    for (const char32_t character : code_points(typed)) {
        if (character >= '0' && character <= '9') {
            digits += static_cast<char>(character);
        } else if (!is_space(character) && !is_dash(character)) {
            return tl::unexpected(TicketFault::stray_character);
        }
    }
    if (digits.size() != length) {
        return tl::unexpected(TicketFault::wrong_length);
    }
    if (!has_valid_checksum(digits)) {
        return tl::unexpected(TicketFault::typo);
    }
    return Ticket(digits);
}

std::string Ticket::grouped() const {
    std::string text = digits_.substr(0, group_length);
    for (std::size_t start = group_length; start < digits_.size(); start += group_length) {
        text += ' ';
        text += digits_.substr(start, group_length);
    }
    return text;
}

std::string describe(TicketFault fault, std::string_view typed) {
    switch (fault) {
    case TicketFault::stray_character:
        return "A ticket number has only digits. Spaces and dashes between them are fine.";
    case TicketFault::wrong_length:
        return fmt::format("A ticket number has {} digits, and this one has {}.", Ticket::length,
                           std::ranges::count_if(typed, is_digit));
    case TicketFault::typo:
        break;
    }
    return "There's a typo in that number. Check it digit by digit.";
}

} // namespace wonderland
