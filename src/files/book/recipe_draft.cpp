#include "files/book/recipe_draft.hpp"

#include "engine/format/text_edit.hpp"
#include "files/book/recipe.hpp"
#include "files/file_name.hpp"
#include "platform/folders.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;

fs::path latest_recipe_in(const fs::path& folder) {
    fs::path latest;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        if (is_recipe_file(entry.path()) &&
            (latest.empty() || entry.last_write_time(error) > fs::last_write_time(latest, error))) {
            latest = entry.path();
        }
    }
    return latest;
}

} // namespace

RecipeDraft::RecipeDraft(fs::path folder, fs::path path, const std::string& text)
    : folder_(std::move(folder)), path_(std::move(path)), text_(tidied(text)), saved_(text_) {}

Result<RecipeDraft> RecipeDraft::open(const fs::path& folder, fs::path path) {
    if (path.empty()) {
        path = latest_recipe_in(folder);
    }
    if (path.empty()) {
        return fresh(folder);
    }
    return read_text_file(path).map(
        [&](const std::string& text) { return RecipeDraft(folder, path, text); });
}

Result<RecipeDraft> RecipeDraft::fresh(const fs::path& folder) {
    return read_text_file(resource_folder() / "assets/books/example.book")
        .map([&](const std::string& text) {
            return RecipeDraft(folder, unused_path(folder, "My book", recipe_extension), text);
        });
}

void RecipeDraft::move_to_own_folder() {
    path_ = unused_path(folder_, path_.stem().string(), recipe_extension);
    saved_.clear();
}

Result<void> RecipeDraft::save() {
    if (is_saved()) {
        return {};
    }
    const auto copy_in = [&](const fs::path& folder) {
        return unused_path(folder, path_.stem().string(), recipe_extension);
    };
    std::error_code error;
    const bool is_ours =
        !fs::exists(path_, error) || read_text_file(path_).map(tidied) == tidied(saved_);
    Result<void> written;
    for (const fs::path& path :
         {is_ours ? path_ : copy_in(path_.parent_path()), copy_in(folder_)}) {
        written = write_file_atomically(path, text_);
        if (written) {
            path_ = path;
            saved_ = text_;
            break;
        }
    }
    return written;
}

} // namespace wonderland
