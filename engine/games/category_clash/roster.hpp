#pragma once

#include "engine/base/range.hpp"
#include "engine/base/result.hpp"
#include "engine/games/difficulty.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A person or a computer rival.
struct ClashSeat {
    std::string typed;               ///< A person's name, which may be empty.
    std::optional<Difficulty> rival; ///< The computer's strength. Nothing for a person.

    friend bool operator==(const ClashSeat&, const ClashSeat&) = default;
};

/// Who plays a match, by seat.
struct ClashRoster {
    static constexpr Range seats_allowed{2, 6};
    static constexpr int longest_name = 12; ///< In code points.

    std::vector<ClashSeat> seats;

    /// `Mo|Al|*hard`: the seats between bars, with a star before a rival's strength. In a name, a
    /// backslash goes before each bar, star and backslash.
    [[nodiscard]] std::string text() const;
    /// Nothing if the text has another form, too many seats or too long a name.
    [[nodiscard]] static std::optional<ClashRoster> parse(std::string_view text);

    [[nodiscard]] int size() const { return count_of(seats); }
    [[nodiscard]] bool is_rival(int seat) const { return seats[seat].rival.has_value(); }
    [[nodiscard]] int people() const;
    /// The name as typed, or else "Player 3" for the third seat. A rival has one of its own.
    [[nodiscard]] std::string name(int seat) const;
    [[nodiscard]] bool shares_name(int seat) const;
    /// Fails with whatever keeps a match from starting.
    [[nodiscard]] Result<void> check() const;

    /// Whether it says nothing of who plays: two people with no names.
    [[nodiscard]] bool is_open() const { return seats == std::vector<ClashSeat>(2); }
    /// The same seats, with the other's people naming these in their order, as far as both go.
    [[nodiscard]] ClashRoster named_after(const ClashRoster& other) const;

    friend bool operator==(const ClashRoster&, const ClashRoster&) = default;
};

} // namespace wonderland
