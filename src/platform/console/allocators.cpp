#include "platform/console/allocators.hpp"

#include <gmp.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>

#include "platform/memory_cap.hpp"

// A sanitizer needs its own operator new, and holds much memory of its own.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define GRIDPICK_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define GRIDPICK_SANITIZED
#endif
#endif

namespace gridpick {
namespace {

/// What malloc adds to a block.
constexpr std::size_t block_overhead = 16;

constinit std::terminate_handler give_up_on_memory = nullptr;
constinit std::terminate_handler usual_termination = nullptr;
constinit thread_local bool was_refused = false;

void* allocate_block(std::size_t bytes) {
  return may_allocate(bytes + block_overhead) ? std::malloc(bytes) : nullptr;
}

void* allocate_limbs(std::size_t bytes) {
  void* limbs = allocate_block(bytes);
  if (limbs == nullptr) give_up_on_memory();
  return limbs;
}

void* reallocate_limbs(void* old, std::size_t /*old_bytes*/, std::size_t bytes) {
  void* limbs = may_allocate(bytes) ? std::realloc(old, bytes) : nullptr;
  if (limbs == nullptr) give_up_on_memory();
  return limbs;
}

void terminate_process() {
  try {
    if (const std::exception_ptr failure = std::current_exception())
      std::rethrow_exception(failure);
  } catch (const std::bad_alloc&) {
    give_up_on_memory();
  } catch (...) {
    usual_termination();
  }
  usual_termination();
}

/// The destructors of Cbc and CaDiCaL may crash on what a failed allocation left half made.
[[maybe_unused]] void on_crash(int number) {
  if (was_refused && std::uncaught_exceptions() > 0) give_up_on_memory();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void cap_allocators([[maybe_unused]] std::optional<std::uint64_t> limit, void (*give_up)()) {
#ifndef GRIDPICK_SANITIZED
  cap_memory(limit);
  for (const int number : {SIGABRT, SIGSEGV}) std::signal(number, on_crash);
#endif
  if (give_up_on_memory == nullptr) usual_termination = std::set_terminate(terminate_process);
  give_up_on_memory = give_up;
  // GMP's own functions use malloc too, so numbers that exist already stay valid.
  mp_set_memory_functions(allocate_limbs, reallocate_limbs, nullptr);
}

}  // namespace gridpick

#ifndef GRIDPICK_SANITIZED
// Were these inlined, GCC would take them for a mismatch of new and free.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  void* block = gridpick::allocate_block(std::max<std::size_t>(bytes, 1));
  if (block != nullptr) return block;
  gridpick::was_refused = true;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  std::free(block);
}
#endif
