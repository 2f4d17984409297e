#include "files/marks/marker.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "files/encoding.hpp"
#include "files/text_file.hpp"

#include <algorithm>
#include <iterator>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extension) {
    return ascii_lower(path.extension().string()) == extension;
}

/// The rest of its path would crowd a table, and tell a class about the teacher's computer.
std::string source_name(const fs::path& path) {
    return printable((path.has_filename() ? path.filename() : path).string());
}

/// By its name, or if a messaging program has renamed it, by its start.
bool looks_like_result(const fs::path& path) {
    constexpr std::size_t enough = 40;
    return has_extension(path, result_extension) ||
           is_result_text(read_file(path, enough).and_then(decode_text).value_or(""));
}

/// A folder of downloads also holds pictures and documents, which are passed over.
std::vector<fs::path> files_to_mark_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.') || entry.depth() >= limits::nesting) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error) &&
                   (has_extension(path, ".txt") || has_extension(path, ".eml") ||
                    has_extension(path, challenge_extension) || looks_like_result(path))) {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

bool holds_results(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        return std::ranges::any_of(files_to_mark_in(path), looks_like_result);
    }
    return fs::is_regular_file(path, error) &&
           (looks_like_result(path) || has_result_link(read_text_file(path).value_or("")));
}

void Marker::search(std::string_view text, const std::string& source) {
    std::vector<Submission> found = submissions_in(text, source);
    if (found.empty()) {
        marked_.push_back(
            {printable(source), "it doesn't begin as a result does, and has no link to one"});
    }
    std::ranges::move(found, std::back_inserter(waiting_));
}

void Marker::step() {
    const auto next = std::move(waiting_.front());
    waiting_.pop_front();
    if (const auto* path = std::get_if<fs::path>(&next)) {
        open(*path);
    } else if (const auto* thread = std::get_if<Thread>(&next)) {
        search(thread->text, thread->source);
    } else {
        marked_.push_back(mark_submission(std::get<Submission>(next), reader_));
    }
}

void Marker::open(const fs::path& path) {
    if (std::error_code error; fs::is_directory(path, error)) {
        std::vector<fs::path> files = files_to_mark_in(path);
        if (files.empty()) {
            marked_.push_back({source_name(path), "this folder has no results in it"});
        }
        std::ranges::move(files, std::back_inserter(waiting_));
    } else if (const auto text = read_text_file(path)) {
        search(*text, source_name(path));
    } else {
        marked_.push_back({source_name(path), printable(text.error())});
    }
}

} // namespace wonderland
