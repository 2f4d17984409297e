#include "engine/base/random.hpp"

#include <bit>

namespace wonderland {

Random::Random(std::string_view seed) {
    for (const char byte : seed) {
        state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
}

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

int Random::below(int bound) {
    // Scaling 32 bits needs no division. Its bias, at most bound / 2^32, is negligible for a
    // puzzle.
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

std::int64_t Random::within(Range range) {
    const auto span =
        static_cast<std::uint64_t>(range.high) - static_cast<std::uint64_t>(range.low);
    if (span == 0) {
        return range.low;
    }
    const int unused_bits = std::countl_zero(span);
    std::uint64_t offset = next() >> unused_bits;
    while (offset > span) {
        offset = next() >> unused_bits;
    }
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(range.low) + offset);
}

} // namespace wonderland
