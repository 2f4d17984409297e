#include "engine/games/category_clash/roster.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/category_clash/answers.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

std::string text_of(const ClashSeat& seat) {
    if (seat.rival) {
        return fmt::format("*{}", name_of(*seat.rival));
    }
    std::string text;
    for (const char byte : seat.typed) {
        if (byte == '|' || byte == '*' || byte == '\\') {
            text += '\\';
        }
        text += byte;
    }
    return text;
}

/// Takes all before the next bar off the text.
ClashSeat take_seat(std::string_view& text) {
    ClashSeat seat;
    const bool is_rival = text.starts_with('*');
    for (; !text.empty() && text.front() != '|'; text.remove_prefix(1)) {
        if (text.front() == '\\' && text.size() > 1) {
            text.remove_prefix(1);
        }
        seat.typed += text.front();
    }
    if (is_rival) {
        const auto name = std::ranges::find(difficulty_names, seat.typed.substr(1));
        if (name != difficulty_names.end()) {
            return {.rival = static_cast<Difficulty>(name - difficulty_names.begin())};
        }
    }
    return seat;
}

} // namespace

std::string ClashRoster::text() const {
    return join(map_to_vector(seats, text_of), "|");
}

std::optional<ClashRoster> ClashRoster::parse(std::string_view text) {
    std::string_view rest = text;
    ClashRoster roster{{take_seat(rest)}};
    while (!rest.empty() && roster.size() < seats_allowed.high) {
        rest.remove_prefix(1);
        roster.seats.push_back(take_seat(rest));
    }
    const bool has_names = std::ranges::all_of(roster.seats, [](const ClashSeat& seat) {
        return printable(seat.typed) == seat.typed && count_code_points(seat.typed) <= longest_name;
    });
    // Whatever the above passed over makes the two texts differ.
    return has_names && roster.text() == text ? std::optional(roster) : std::nullopt;
}

int ClashRoster::people() const {
    return static_cast<int>(
        std::ranges::count_if(seats, [](const ClashSeat& seat) { return !seat.rival; }));
}

std::string ClashRoster::name(int seat) const {
    constexpr std::array rival_names{"Widget", "Gizmo", "Sprocket", "Dynamo", "Pixel", "Bolt"};
    if (is_rival(seat)) {
        return rival_names[seat];
    }
    const std::string& typed = seats[seat].typed;
    return clash_key(typed).empty() ? fmt::format("Player {}", seat + 1) : std::string(trim(typed));
}

bool ClashRoster::shares_name(int seat) const {
    for (int other = 0; other < size(); ++other) {
        if (other != seat && clash_key(name(other)) == clash_key(name(seat))) {
            return true;
        }
    }
    return false;
}

Result<void> ClashRoster::check() const {
    if (!seats_allowed.contains(size())) {
        return failure("a match takes {} to {} players", seats_allowed.low, seats_allowed.high);
    }
    if (people() == 0) {
        return failure("a match needs a person");
    }
    for (int seat = 0; seat < size(); ++seat) {
        if (shares_name(seat)) {
            return failure("two players are called {}: rename one", name(seat));
        }
    }
    return {};
}

ClashRoster ClashRoster::named_after(const ClashRoster& other) const {
    const auto others =
        filter_to_vector(other.seats, [](const ClashSeat& seat) { return !seat.rival; });
    ClashRoster named = *this;
    auto next = others.begin();
    for (ClashSeat& seat : named.seats) {
        if (!seat.rival && next != others.end()) {
            seat = *next++;
        }
    }
    return named;
}

} // namespace wonderland
