#include "engine/base/digest.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <span>

namespace wonderland {

std::string digest(std::string_view text) {
    // libsodium asks for this before any other call. It fails only for want of randomness.
    [[maybe_unused]] static const int started = sodium_init();
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()),
                       text.size());
    return fmt::format("{:02x}", fmt::join(std::span(hash).first(hash.size() / 2), ""));
}

} // namespace wonderland
