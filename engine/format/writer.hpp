#pragma once

#include "engine/base/range.hpp"

#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// Builds the text that `parse_document` reads. Write the one-line settings before the blocks.
class Writer {
public:
    void comment(std::string_view text);
    void setting(std::string_view key, std::string_view value);
    void setting(std::string_view key, Range range);
    void block(std::string_view key, std::span<const std::string> lines);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace wonderland
