#include "files/recovery_slip.hpp"

#include "engine/base/text.hpp"
#include "files/text_file.hpp"

namespace wonderland {
namespace {

constexpr std::string_view slip_key_opening = "wonderland-slip-";
/// With room for the message that it was sent in.
constexpr std::uintmax_t most_slip_bytes = 1U << 16U;

} // namespace

std::string write_recovery_slip(std::string_view player, std::string_view key) {
    return fmt::format("{}{}\n\n"
                       "This is the Wacky Wonderland recovery slip of {}.\n"
                       "If you lose your ticket, choose \"Lost ticket?\" where you sign in, and\n"
                       "open or paste this. It works once, in the browser or on the computer that\n"
                       "issued it. Whoever has it can take your account, so keep it to yourself.\n",
                       slip_key_opening, key, player);
}

std::string slip_key_in(std::string_view text) {
    const std::string lower = ascii_lower(text);
    const auto opening = lower.find(slip_key_opening);
    if (opening == std::string::npos) {
        return {};
    }
    const auto start = opening + slip_key_opening.size();
    return lower.substr(start, lower.find_first_not_of("0123456789abcdef", start) - start);
}

std::string slip_key_in_file(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::file_size(file, error) <= most_slip_bytes && !error
               ? slip_key_in(read_text_file(file).value_or(""))
               : "";
}

} // namespace wonderland
