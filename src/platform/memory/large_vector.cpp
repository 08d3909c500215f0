#include "platform/memory/large_vector.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace maze::detail {

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{2} << 20U;
  if (std::align(page, page, memory, bytes) != nullptr)
    ::madvise(memory, bytes / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace maze::detail
