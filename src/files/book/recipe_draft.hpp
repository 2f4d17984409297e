#pragma once

#include "files/text_file.hpp"

namespace wonderland {

/// A recipe that is being edited in place. Saving never replaces what another program has written
/// meanwhile, and never gives up at a file that can't be written: it goes on in a copy.
class RecipeDraft {
public:
    /// `folder` holds the player's own recipes. With no path it opens the latest, or else a new
    /// one.
    [[nodiscard]] static Result<RecipeDraft> open(const std::filesystem::path& folder,
                                                  std::filesystem::path path);
    /// A copy of the shipped example, which has no file until it is changed and saved.
    [[nodiscard]] static Result<RecipeDraft> fresh(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string& text() { return text_; }
    [[nodiscard]] bool is_saved() const { return text_ == saved_; }

    /// Goes on in a copy among the player's own recipes, which the next `save` writes.
    void move_to_own_folder();
    /// Does nothing if it is saved. The path may change.
    [[nodiscard]] Result<void> save();

private:
    RecipeDraft(std::filesystem::path folder, std::filesystem::path path, const std::string& text);

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::string text_;
    std::string saved_;
};

} // namespace wonderland
