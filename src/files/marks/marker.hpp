#pragma once

#include "engine/marks/submission.hpp"

#include <deque>
#include <filesystem>
#include <variant>
#include <vector>

namespace wonderland {

/// Whether it is a result, a text with a result's link in it, or a folder that has results.
[[nodiscard]] bool holds_results(const std::filesystem::path& path);

/// Finds and marks the results in files, folders and texts, a short step at a time.
class Marker {
public:
    void add_path(std::filesystem::path path) { waiting_.emplace_back(std::move(path)); }
    void add_text(std::string text, std::string source) {
        waiting_.emplace_back(Thread{std::move(text), std::move(source)});
    }

    [[nodiscard]] bool is_done() const { return waiting_.empty(); }
    /// Lists a folder, searches a file or a text, or marks one result.
    void step();

    [[nodiscard]] int marked_count() const { return count_of(marked_); }
    [[nodiscard]] std::vector<MarkedSubmission> take() { return std::move(marked_); }

private:
    struct Thread {
        std::string text;
        std::string source;
    };

    void search(std::string_view text, const std::string& source);
    void open(const std::filesystem::path& path);

    std::deque<std::variant<std::filesystem::path, Thread, Submission>> waiting_;
    ResultReader reader_;
    std::vector<MarkedSubmission> marked_;
};

} // namespace wonderland
