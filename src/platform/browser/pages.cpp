// WebAssembly has one flat memory, so large blocks come from the heap too.
#include "platform/pages.hpp"

#include <cstdlib>
#include <cstring>

namespace gridpick {

Pages map_pages(std::size_t bytes) {
  void* data = std::aligned_alloc(page_bytes, round_up(bytes, page_bytes));
  if (data != nullptr) std::memset(data, 0, bytes);
  return {data, bytes};
}

void unmap(Pages pages) noexcept { std::free(pages.data); }

Pages enlarged(Pages pages, std::size_t /*bytes*/) {
  unmap(pages);
  return {};
}

void prefer_huge_pages(Pages /*block*/) {}

void discard_huge_pages(Pages /*block*/) {}

}  // namespace gridpick
