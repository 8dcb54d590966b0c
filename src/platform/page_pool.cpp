#include <algorithm>
#include <bit>
#include <utility>

#include "platform/pages.hpp"

namespace gridpick {

std::size_t PagePool::rounded(std::size_t bytes) const {
  if (users_ == 0) return round_up(bytes, page_bytes);
  const std::size_t steps_per_doubling = bytes < 8 * huge_page_bytes ? 4 : 16;
  const std::size_t unit = bytes >= 2 * huge_page_bytes ? huge_page_bytes : page_bytes;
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
  const auto fit = std::ranges::lower_bound(idle_, bytes, {}, &Pages::bytes);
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
