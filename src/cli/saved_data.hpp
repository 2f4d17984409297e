#pragma once

#include "cli/console.hpp"
#include "store/database.hpp"

#include <functional>

namespace wonderland {

enum class Intent { read, change };

/// Runs a command on the store in the data folder, which can be read even on a full or read-only
/// disk. A change is backed up, and a failure of the store is reported with what to do next.
[[nodiscard]] Exit with_saved_data(Intent intent, const Console& console,
                                   const std::function<Exit(Database&)>& command);

} // namespace wonderland
