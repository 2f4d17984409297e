#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string_view>

namespace wonderland {

/// Text that is put together for one frame. It stays off the heap, unless it is far longer than a
/// line.
class Phrase {
public:
    Phrase() = default;
    template <std::convertible_to<std::string_view> Text>
    Phrase(const Text& text) { // NOLINT(google-explicit-constructor): as with `std::string`.
        *this += text;
    }

    Phrase& operator+=(std::string_view text) {
        buffer_.append(text);
        return *this;
    }
    template <class... Args>
    void add(fmt::format_string<Args...> format, Args&&... args) {
        add_formatted(format, fmt::make_format_args(args...));
    }

    [[nodiscard]] bool empty() const { return buffer_.size() == 0; }
    // NOLINTNEXTLINE(google-explicit-constructor)
    operator std::string_view() const { return {buffer_.data(), buffer_.size()}; }

private:
    /// Not inline, or every source would compile all of fmt again.
    void add_formatted(fmt::string_view format, fmt::format_args args);

    fmt::memory_buffer buffer_;
};

/// `fmt::format` for code that runs in every frame.
template <class... Args>
[[nodiscard]] Phrase phrase(fmt::format_string<Args...> format, Args&&... args) {
    Phrase text;
    text.add(format, std::forward<Args>(args)...);
    return text;
}

/// `printable` for the same.
[[nodiscard]] Phrase printable_phrase(std::string_view text);

} // namespace wonderland
