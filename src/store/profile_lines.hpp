#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace wonderland {

/// A profile's lines after the first, within the limits that make them safe to parse.
/// Whatever is wrong is a `ProfileError`.
class ProfileLines {
public:
    static constexpr std::uintmax_t most_file_bytes = std::uintmax_t{1} << 30U;
    static constexpr std::size_t most_line_bytes = std::size_t{48} << 20U;
    static constexpr int most_values = 1'000'000; ///< On a line.
    static constexpr int most_depth = 4;

    /// Reads the first line, and checks the version.
    explicit ProfileLines(const std::filesystem::path& file);

    /// The next that isn't blank.
    [[nodiscard]] std::optional<std::string> next();
    /// That of the last line given, from 1.
    [[nodiscard]] std::int64_t number() const { return number_; }

private:
    std::string read_line();

    std::ifstream file_;
    std::int64_t number_ = 0;
};

} // namespace wonderland
