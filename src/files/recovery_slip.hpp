#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// A recovery slip is a short text for its owner to keep. Only the key in it counts.

namespace wonderland {

[[nodiscard]] std::string write_recovery_slip(std::string_view player, std::string_view key);

/// Empty if the text is no slip. That of a slip which was cut or changed opens no account.
[[nodiscard]] std::string slip_key_in(std::string_view text);
[[nodiscard]] std::string slip_key_in_file(const std::filesystem::path& file);

} // namespace wonderland
