// One method's tasks, and the answers that are made from walking them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "engines/count/search/method.hpp"

namespace gridpick::search {

/// Cuts a method's tree into tasks: by ranges of roots if there are many, else by subtrees.
class TaskPlan {
 public:
  /// A saved layout that holds a description is followed, whatever the method's cost now is.
  TaskPlan(const Instance& instance, const Method& method, std::string_view saved_layout);

  [[nodiscard]] std::uint64_t size() const { return ranges_ * split_.parts; }
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] Task whole() const { return {0, roots_}; }
  [[nodiscard]] Task operator[](std::uint64_t index) const;

 private:
  Vertex roots_;
  std::uint64_t ranges_ = 1;
  Split split_;
};

/// Walks tasks on one thread.
class Worker final : public TaskWalker {
 public:
  /// Keeps references to the instance, the plan and the run.
  Worker(const Instance& instance, const TaskPlan& plan, std::unique_ptr<Walker> walker, Run& run);

  /// As Walker::walk(), but the first task also has the empty set.
  void walk(const Task& task, Sink& sink);
  void count_by_size(std::uint64_t task, SizeCounts& sum);
  [[nodiscard]] SizeCounts count_through(Vertex item);

  [[nodiscard]] Wide count(std::uint64_t task) override;
  [[nodiscard]] std::vector<CellSet> pick(std::uint64_t task,
                                          std::span<const Wide> places) override;

 private:
  Sink& counter();
  void move_counts_to(SizeCounts& sum);

  const Instance& instance_;
  const TaskPlan& plan_;
  std::unique_ptr<Walker> walker_;
  Run& run_;
  std::optional<Sink> counter_;
};

/// Whether heat is quicker by a count through each item than by looking at every set.
[[nodiscard]] bool heats_by_counting(const Method& method);
[[nodiscard]] Heat find_heat(const Instance& instance, const Method& method, const TaskPlan& plan,
                             const SizeCounts* weights, Run& run);

}  // namespace gridpick::search
