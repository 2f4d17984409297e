#include "engine/games/memory_trail/showing.hpp"

#include <algorithm>

namespace wonderland {

std::optional<TrailPace> trail_pace_named(std::string_view name) {
    const auto found = std::ranges::find(trail_paces, name, &TrailPace::name);
    return found != trail_paces.end() ? std::optional(*found) : std::nullopt;
}

bool Showing::is_over(Millis at) const {
    return plan_.pace ? at >= end() : looks_left() == 0;
}

Showing::Face Showing::face(int index, Millis at) const {
    if (!plan_.pace) {
        const int look = plan_.one_at_a_time ? index : 0;
        if (look > looks_) {
            return Face::not_yet;
        }
        return look == looks_ ? Face::showing : Face::vanished;
    }
    if (at < turn_of(index)) {
        return Face::not_yet;
    }
    const bool gives_way = plan_.one_at_a_time && index + 1 < plan_.stones;
    const Millis until = gives_way ? turn_of(index + 1) : began_ + plan_.until_hidden();
    return at < until && index >= withheld_ ? Face::showing : Face::vanished;
}

std::optional<Showing::Swapping> Showing::swapping(Millis at) const {
    if (is_over(at)) {
        return std::nullopt;
    }
    if (!plan_.pace) {
        const Swapping swap{looks_ - looks_at_stones(), at - looked_at_};
        return swap.index >= 0 ? std::optional(swap) : std::nullopt;
    }
    const Millis hidden_for = at - began_ - plan_.until_hidden();
    if (hidden_for < Millis{0}) {
        return std::nullopt;
    }
    return Swapping{static_cast<int>(hidden_for / plan_.swap_time()),
                    hidden_for % plan_.swap_time()};
}

Millis Showing::turn_of(int index) const {
    return plan_.pace ? began_ + plan_.lead_in + *plan_.pace * index : looked_at_;
}

Millis Showing::end() const {
    return plan_.pace ? began_ + plan_.length() : looked_at_;
}

int Showing::looks_left() const {
    return plan_.pace ? 0 : looks_at_stones() + plan_.swaps - looks_;
}

void Showing::look_on(Millis at) {
    ++looks_;
    looked_at_ = at;
}

void Showing::look_away(Millis at) {
    while (plan_.pace && withheld_ < plan_.stones && turn_of(withheld_ + 1) <= at) {
        ++withheld_;
    }
}

} // namespace wonderland
