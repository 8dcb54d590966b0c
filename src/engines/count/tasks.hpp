// A count that is a sum over numbered tasks gets its threads, shards, progress and checkpoints
// here.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "engines/count/engine.hpp"

namespace gridpick {

struct Tasks {
  std::string_view activity;
  /// Depends on the instance alone. Aim at tasks of at most a second, and thousands of them in a
  /// long job: only finished tasks are saved, and shards balance by the law of averages.
  std::uint64_t count = 0;
  /// The estimate for them all. Threads start only if it can repay them.
  double seconds = 0;
  /// Adds one task's counts to `sum`, polling the run as it goes.
  using Worker = std::function<void(std::uint64_t task, SizeCounts& sum)>;
  /// Called once on each thread, so that a worker can own scratch memory.
  std::function<Worker()> make_worker;
};

/// How many threads are worth starting for so many tasks that take so long in all.
[[nodiscard]] unsigned threads_repaid(std::uint64_t tasks, double seconds, const Run& run);

[[nodiscard]] SizeCounts sum_tasks(const Tasks& tasks, Shard shard, Journal* journal, Run& run);

}  // namespace gridpick
