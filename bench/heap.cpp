// Counts the bytes that `new` has handed out, to compare peak memory within one process.
#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "bench.hpp"

namespace {

std::size_t allocations = 0;
std::size_t in_use = 0;
std::size_t peak = 0;
std::size_t baseline = 0;

void* counted(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  ++allocations;
  in_use += malloc_usable_size(memory);
  peak = std::max(peak, in_use);
  return memory;
}

void release(void* memory) {
  in_use -= malloc_usable_size(memory);
  std::free(memory);
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}

namespace maze::bench {

std::size_t heap_peak() { return peak - baseline; }

std::size_t heap_in_use() { return in_use; }

std::size_t heap_allocations() { return allocations; }

void reset_heap_peak(std::size_t held) {
  peak = in_use;
  baseline = in_use - held;
}

}  // namespace maze::bench
