#include "support/buffer.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace gridpick {
namespace {

constexpr std::align_val_t cache_line{64};
constexpr std::size_t page = 4 << 10;
constexpr std::size_t huge_page = 2 << 20;
/// From here up, a block is mapped: the heap might keep it long after it is freed.
constexpr std::size_t mapped_from = 128 << 10;

std::size_t round_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

void* map_pages(std::size_t bytes) {
  // Mapping a little more lets the block start on a huge page, which saves most page faults.
  const std::size_t slack = bytes >= huge_page ? huge_page : 0;
  void* mapped =
      ::mmap(nullptr, bytes + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  if (slack == 0) return mapped;
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = round_up(address, huge_page) - address;
  char* start = static_cast<char*>(mapped) + lead;
  if (lead != 0) ::munmap(mapped, lead);
  ::munmap(start + bytes, slack - lead);
  ::madvise(start, bytes, MADV_HUGEPAGE);
  return start;
}

}  // namespace

void Block::grow(std::size_t bytes, std::size_t kept) {
  if (kept == 0) release();
  if (bytes > std::size_t{1} << 56) throw run_->out_of_memory(static_cast<double>(bytes));
  bytes = round_up(bytes, bytes + page >= mapped_from ? page : 64);
  run_->charge(bytes);
  Block larger(*run_);
  larger.data_ =
      bytes >= mapped_from ? map_pages(bytes) : ::operator new(bytes, cache_line, std::nothrow);
  if (larger.data_ == nullptr) {
    run_->refund(bytes);
    throw Stopped(Stop::Cause::memory, allocation_failure().message);
  }
  larger.bytes_ = bytes;
  if (kept != 0) std::memcpy(larger.data_, data_, kept);
  swap(larger);
}

void Block::release() noexcept {
  if (data_ == nullptr) return;
  if (bytes_ >= mapped_from) {
    ::munmap(data_, bytes_);
  } else {
    ::operator delete(data_, cache_line);
  }
  run_->refund(bytes_);
  data_ = nullptr;
  bytes_ = 0;
}

}  // namespace gridpick
