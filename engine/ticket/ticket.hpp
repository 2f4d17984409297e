#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace wonderland {

enum class TicketFault {
    stray_character, ///< Something other than digits, spaces and dashes.
    wrong_length,
    typo, ///< Sixteen digits that fail Wacky's Algorithm.
};

/// A 16-digit account number that is valid under Wacky's Algorithm. Whether anyone was ever
/// issued it is for the store to say.
class Ticket {
public:
    static constexpr int length = 16;
    static constexpr int group_length = 4;

    /// Gives a uniform number from 0 to its argument less one.
    using RandomSource = std::function<int(int)>;

    /// A new ticket that no one-digit slip turns into another valid number.
    static Ticket draw(const RandomSource& random_below);

    /// Reads a ticket as people type or paste it, with any spaces and dashes.
    static tl::expected<Ticket, TicketFault> parse(std::string_view typed);

    [[nodiscard]] const std::string& digits() const { return digits_; }
    /// "1234 5678 9012 3456".
    [[nodiscard]] std::string grouped() const;

    friend bool operator==(const Ticket&, const Ticket&) = default;

private:
    explicit Ticket(std::string digits) : digits_(std::move(digits)) {}

    std::string digits_;
};

/// What is wrong with `typed`, for the person who typed it.
[[nodiscard]] std::string describe(TicketFault fault, std::string_view typed);

} // namespace wonderland
