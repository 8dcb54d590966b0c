#include "platform/pages.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace gridpick {
namespace {

constexpr std::size_t page = 4 << 10;

std::size_t round_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

/// Moves the pages to the start of a larger block. They need no clearing or faulting in again.
Pages enlarged(Pages pages, std::size_t bytes) {
  const Pages larger = map_pages(bytes);
  if (larger.data != nullptr &&
      ::mremap(pages.data, pages.bytes, bytes, MREMAP_MAYMOVE | MREMAP_FIXED, larger.data) !=
          MAP_FAILED) {
    if (pages.bytes < huge_page_bytes && bytes >= huge_page_bytes)
      ::madvise(larger.data, bytes, MADV_HUGEPAGE);
    return larger;
  }
  // A failed move may have unmapped its destination, which another thread could since have mapped.
  // Losing that address space is safe, and unmapping it is not.
  unmap(pages);
  return {};
}

void advise_whole_huge_pages(Pages block, int advice) {
  const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(block.data)) % huge_page_bytes;
  if (block.bytes < skipped + huge_page_bytes) return;
  ::madvise(static_cast<char*>(block.data) + skipped,
            (block.bytes - skipped) / huge_page_bytes * huge_page_bytes, advice);
}

}  // namespace

Pages map_pages(std::size_t bytes) {
  // Mapping a little more lets the block start on a huge page, which saves most page faults.
  const std::size_t slack = bytes >= huge_page_bytes ? huge_page_bytes : 0;
  void* mapped =
      ::mmap(nullptr, bytes + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return {nullptr, bytes};
  if (slack == 0) return {mapped, bytes};
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = round_up(address, huge_page_bytes) - address;
  char* start = static_cast<char*>(mapped) + lead;
  if (lead != 0) ::munmap(mapped, lead);
  ::munmap(start + bytes, slack - lead);
  ::madvise(start, bytes, MADV_HUGEPAGE);
  return {start, bytes};
}

void unmap(Pages pages) noexcept {
  if (pages.data != nullptr) ::munmap(pages.data, pages.bytes);
}

void prefer_huge_pages(Pages block) { advise_whole_huge_pages(block, MADV_HUGEPAGE); }

void discard_huge_pages(Pages block) { advise_whole_huge_pages(block, MADV_DONTNEED); }

std::size_t PagePool::rounded(std::size_t bytes) const {
  if (users_ == 0) return round_up(bytes, page);
  const std::size_t steps_per_doubling = bytes < 8 * huge_page_bytes ? 4 : 16;
  const std::size_t unit = bytes >= 2 * huge_page_bytes ? huge_page_bytes : page;
  return round_up(bytes, std::max(unit, std::bit_floor(bytes) / steps_per_doubling));
}

Pages PagePool::remove(Pages& idle) {
  idle_bytes_ -= idle.bytes;
  return std::exchange(idle, {});
}

Pages PagePool::take_idle(std::size_t bytes) {
  if (idle_bytes_ == 0) return {};
  const std::scoped_lock lock(mutex_);
  std::ranges::sort(idle_, {}, &Pages::bytes);
  auto* const fit = std::ranges::lower_bound(idle_, bytes, {}, &Pages::bytes);
  if (fit != idle_.end() && fit->bytes <= 4 * bytes) return remove(*fit);
  // Much larger blocks stay, for the requests that they were made for.
  if (fit == idle_.begin() || (fit - 1)->bytes < bytes / 4) return {};
  return enlarged(remove(*(fit - 1)), bytes);
}

void PagePool::give_back(Pages pages) noexcept {
  if (users_ != 0) {
    const std::scoped_lock lock(mutex_);
    Pages& smallest = *std::ranges::min_element(idle_, {}, &Pages::bytes);
    idle_bytes_ += pages.bytes - smallest.bytes;
    std::swap(smallest, pages);
  }
  unmap(pages);
}

void PagePool::drain() noexcept {
  if (idle_bytes_ == 0) return;
  const std::scoped_lock lock(mutex_);
  for (Pages& idle : idle_) unmap(remove(idle));
}

}  // namespace gridpick
