#include "files/text_file.hpp"

#include "engine/format/limits.hpp"
#include "files/encoding.hpp"

namespace wonderland {

Result<std::string> read_text_file(const std::filesystem::path& path) {
    const auto bytes = read_file(path, limits::file_bytes + 1);
    if (bytes && bytes->size() > limits::file_bytes) {
        return failure("the file is over {} MiB, which is the most that can be read",
                       limits::file_bytes >> 20U);
    }
    return bytes.and_then(decode_text);
}

SourceFile read_source(const std::filesystem::path& path) {
    SourceFile file{path};
    if (auto text = read_text_file(path)) {
        file.source = std::move(*text);
    } else {
        file.diagnostics.error({}, "{}", text.error());
    }
    return file;
}

} // namespace wonderland
