#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace wonderland {

/// Hands memory that has been freed back to the system, where the allocator doesn't do so itself.
inline void release_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace wonderland
