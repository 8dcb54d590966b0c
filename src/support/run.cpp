#include "support/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/cpu.hpp"
#include "platform/machine.hpp"
#include "support/text.hpp"

namespace gridpick {
namespace {

/// Any process can have this much, so a smaller job need not ask the system.
constexpr std::uint64_t trifle = 4 << 20;
/// A thread takes 8 MB of address space for its stack and 64 MB for its heap arena.
constexpr std::uint64_t address_space_per_thread = 72 << 20;
constexpr unsigned most_threads = 1024;
constexpr double seconds_between_reports = 0.2;
constexpr std::string_view ways_to_shrink =
    "a narrower board, more holes or a smaller size would make the job smaller";

}  // namespace

Run::Run(const Options& options) : options_(options) {
  if (options.time_limit && !(*options.time_limit >= 0)) {
    throw InputError("the time limit must be a number of seconds, 0 or more");
  }
}

unsigned Run::threads() const {
  if (threads_ == 0) {
    std::uint64_t threads =
        std::min(options_.threads != 0 ? options_.threads : usable_cores(), most_threads);
    if (const auto space = address_space_limit()) {
      threads = std::min(threads, 1 + *space / 4 / address_space_per_thread);
    }
    threads_ = static_cast<unsigned>(threads);
  }
  return threads_;
}

bool Run::use_avx2() const { return options_.simd && cpu_has_avx2(); }

double Run::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::optional<double> Run::seconds_left() const {
  if (!options_.time_limit) return std::nullopt;
  return std::max(0.0, *options_.time_limit - seconds());
}

bool Run::should_stop() const {
  return (options_.cancel != nullptr && options_.cancel->load(std::memory_order_relaxed)) ||
         (options_.time_limit && seconds() >= *options_.time_limit);
}

void Run::poll() const {
  if (!should_stop()) return;
  if (options_.cancel != nullptr && options_.cancel->load()) {
    throw Stopped(Stop::Cause::cancelled, "interrupted");
  }
  const double needed = needed_seconds_;
  const std::string need =
      needed > *options_.time_limit ? fmt::format("about {}", seconds_text(needed)) : "more";
  throw Stopped(
      Stop::Cause::time,
      fmt::format("the time limit of {} ran out, and the job needs {}; raise the limit, or {}",
                  seconds_text(*options_.time_limit), need, ways_to_shrink));
}

std::uint64_t Run::memory_budget() const {
  if (budget_ == 0) {
    // What is not charged (small vectors, stacks, page tables) must fit beside what is.
    const std::uint64_t allowed = std::max(trifle, allocatable_memory() / 8 * 7 + charged_);
    const std::uint64_t asked = options_.memory_limit.value_or(allowed);
    budget_ = std::max<std::uint64_t>(1, std::min(allowed, asked));
  }
  return budget_;
}

std::uint64_t Run::memory_left() const {
  const std::uint64_t budget = memory_budget();
  const std::uint64_t spare = std::min(budget / 4, trifle + budget / 32);
  return budget - spare - std::min<std::uint64_t>(budget - spare, charged_);
}

bool Run::has_room(double bytes) const {
  if (!options_.memory_limit && bytes + static_cast<double>(charged_) <= trifle) return true;
  return bytes <= static_cast<double>(memory_left());
}

void Run::charge(std::uint64_t bytes) {
  const std::scoped_lock lock(charging_);
  if (!has_room(static_cast<double>(bytes))) {
    throw out_of_memory(static_cast<double>(std::max(charged_ + bytes, memory_budget())));
  }
  charged_ += bytes;
  if (!has_room(static_cast<double>(pages_.idle_bytes()))) pages_.drain();
}

Stopped Run::out_of_memory(double bytes) const {
  const auto budget = static_cast<double>(memory_budget());
  const double expected = std::max(bytes, needed_bytes_.load());
  const std::string need =
      expected > 1.2 * budget ? fmt::format("about {} of", bytes_text(expected)) : "more";
  return {Stop::Cause::memory, fmt::format("the job needs {} memory, and the limit is {}; raise "
                                           "the limit if the machine has more, or {}",
                                           need, bytes_text(budget), ways_to_shrink)};
}

void Run::expect(double more_seconds, double bytes) {
  needed_seconds_ = seconds() + more_seconds;
  needed_bytes_ = bytes;
}

void Run::progress(std::string_view activity, double fraction) {
  if (!options_.on_progress && !options_.time_limit) return;
  const std::unique_lock lock(callbacks_, std::try_to_lock);
  if (!lock.owns_lock()) return;
  const double now = seconds();
  if (activity != activity_ || fraction < last_fraction_ - 0.25) {
    activity_ = activity;
    activity_began_ = now;
    first_fraction_ = fraction;  // Not 0 if the work was resumed.
  }
  last_fraction_ = fraction;
  if (now - last_report_ < seconds_between_reports) return;
  last_report_ = now;

  Progress progress{activity, std::clamp(fraction, 0.0, 1.0), now};
  if (fraction > first_fraction_) {
    progress.seconds_left =
        (now - activity_began_) * (1 - progress.fraction) / (fraction - first_fraction_);
    needed_seconds_ = now + *progress.seconds_left;
  }
  if (options_.on_progress) options_.on_progress(progress);
}

void Run::explain(std::string_view line) {
  const std::scoped_lock lock(callbacks_);
  if (options_.on_explain) options_.on_explain(line);
}

void Run::note(std::string_view line) {
  const std::scoped_lock lock(callbacks_);
  if (!options_.on_note || std::ranges::find(notes_, line) != notes_.end()) return;
  notes_.emplace_back(line);
  options_.on_note(line);
}

Stop allocation_failure() {
  return {Stop::Cause::memory,
          fmt::format("the job needs more memory than the system will give; {}", ways_to_shrink)};
}

}  // namespace gridpick
