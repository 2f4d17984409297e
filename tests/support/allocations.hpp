#pragma once

#include <cstdint>

namespace wonderland::test {

/// How often this thread has called `operator new`, which is where Dear ImGui gets its memory too.
/// A program that asks must link `allocations.cpp`, which replaces the operator.
[[nodiscard]] std::int64_t allocations_so_far();

/// How many allocations the work makes on this thread.
[[nodiscard]] std::int64_t allocations_in(const auto& work) {
    const std::int64_t before = allocations_so_far();
    work();
    return allocations_so_far() - before;
}

} // namespace wonderland::test
