#include "support/allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

// AddressSanitizer has its own of each form of the operators, and objects when one of its own
// frees what one of these allocated. So every form is here, but for the over-aligned ones.

namespace wonderland::test {
namespace {

thread_local std::int64_t allocations = 0;

void* allocate(std::size_t size) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

} // namespace

std::int64_t allocations_so_far() {
    return allocations;
}

} // namespace wonderland::test

void* operator new(std::size_t size) {
    if (void* memory = wonderland::test::allocate(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

void* operator new[](std::size_t size) {
    return operator new(size);
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return wonderland::test::allocate(size);
}

void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return wonderland::test::allocate(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete[](void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

void operator delete[](void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    std::free(memory);
}

void operator delete[](void* memory, const std::nothrow_t& /*tag*/) noexcept {
    std::free(memory);
}
