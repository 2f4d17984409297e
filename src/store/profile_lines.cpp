#include "store/profile_lines.hpp"

#include "engine/base/text.hpp"
#include "store/profile.hpp"
#include "store/profile_reader.hpp"

#include <array>
#include <cerrno>
#include <cstring>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// Reads past the key, and any byte order mark, if the file begins with them.
bool take_key(std::istream& file) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const auto take = [&](std::string_view expected) {
        std::string found(expected.size(), '\0');
        file.read(found.data(), static_cast<std::streamsize>(found.size()));
        return found == expected;
    };
    return (file.peek() != static_cast<unsigned char>(mark[0]) || take(mark)) && take(profile_key);
}

/// Parsed JSON takes many times the memory of its text, so its shape is looked at first.
void require_modest(std::string_view json) {
    int depth = 0;
    int values = 0;
    bool in_string = false;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (in_string) {
            index += byte == '\\' ? 1 : 0;
            in_string = byte != '"';
        } else if (byte == '"') {
            in_string = true;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if ((byte == '[' || byte == '{') && ++depth > ProfileLines::most_depth) {
            throw ProfileError("it is nested more deeply than a profile ever is");
        } else if (byte == ',' && ++values > ProfileLines::most_values) {
            throw ProfileError(fmt::format("it has over {} values", ProfileLines::most_values));
        }
    }
}

} // namespace

bool is_profile_file(const fs::path& file) {
    if (std::error_code error; !fs::is_regular_file(file, error)) {
        return false;
    }
    std::ifstream stream(file, std::ios::binary);
    return take_key(stream);
}

ProfileLines::ProfileLines(const fs::path& file) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        throw ProfileError(error ? "can't read the file: " + error.message()
                                 : "it is not an ordinary file");
    }
    if (fs::file_size(file, error) > most_file_bytes) {
        throw ProfileError(
            fmt::format("the file is over {} GiB, which is more than a profile may be",
                        most_file_bytes >> 30U));
    }
    file_.open(file, std::ios::binary);
    if (!file_) {
        throw ProfileError(fmt::format("can't read the file: {}", std::strerror(errno)));
    }
    const auto version = take_key(file_) ? parse_integer(trim(read_line())) : std::nullopt;
    if (!version || *version < 1) {
        throw ProfileError(
            fmt::format("this is not a profile, which is UTF-8 text that begins '{} {}'",
                        profile_key, profile_version));
    }
    if (*version > profile_version) {
        throw ProfileError(
            fmt::format("a newer Wacky Wonderland wrote it (version {}; this one knows up to {})",
                        *version, profile_version));
    }
}

std::string ProfileLines::read_line() {
    ++number_;
    std::string line;
    std::array<char, 1U << 12U> block{};
    bool is_whole = false;
    while (!is_whole) {
        file_.clear();
        file_.getline(block.data(), block.size());
        if (file_.bad()) {
            throw ProfileError("the file can't be read past here");
        }
        // The count includes a line's end, which `good` says was found.
        line.append(block.data(), file_.gcount() - (file_.good() ? 1 : 0));
        is_whole = file_.good() || file_.eof();
        if (line.size() > most_line_bytes) {
            throw ProfileError(fmt::format("it is over {} MiB long", most_line_bytes >> 20U));
        }
    }
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return line;
}

std::optional<std::string> ProfileLines::next() {
    constexpr int most_blanks = 1000;
    for (int blanks = 0; !file_.eof(); ++blanks) {
        if (blanks > most_blanks) {
            throw ProfileError("there are too many blank lines");
        }
        if (std::string line = read_line(); !line.empty()) {
            require_modest(line);
            return line;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
