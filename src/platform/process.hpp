#pragma once

#include <cstdio>

namespace wonderland {

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Hands memory that has been freed back to the system, where the allocator doesn't do so itself.
void release_spare_memory();

} // namespace wonderland
