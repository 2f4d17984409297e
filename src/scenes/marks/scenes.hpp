#pragma once

#include "platform/jobs.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// The table of a challenge's results, which takes more as they are dropped or pasted. The request
/// must have a book.
[[nodiscard]] ScenePtr marks_scene(go::Marks request, Jobs& jobs);

/// One row of it: where it came from, and whether to watch it or race it.
[[nodiscard]] ScenePtr marked_entry_prompt(const MarkRow& row, bool is_signed_in);

/// Makes the file at once, in the folder, and says where it is.
[[nodiscard]] ScenePtr marks_export(go::ExportMarks request, const std::filesystem::path& folder,
                                    Jobs& jobs);

} // namespace wonderland
