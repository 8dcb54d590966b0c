// Cuts a search tree into tasks, and numbers the sets that the tasks find.
//
// Every task walks the top of the tree, and the nodes at one depth are dealt out among the tasks in
// turn. A task thus needs no stored state, and gets a fair mix of large and small subtrees.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "engines/count/tasks.hpp"
#include "support/wide.hpp"

namespace gridpick {

struct Split {
  std::size_t depth = 1;
  std::uint64_t parts = 1;
};

/// As many parts as the work repays. `nodes` estimates the nodes at each depth, `seconds` the whole
/// walk, and `node_seconds` a visit to a node at the top.
[[nodiscard]] Split choose_split(std::span<const double> nodes, double seconds,
                                 double node_seconds);

/// The numbers in the text of a layout, from which an engine lays out resumed work as before.
/// Throws InputError if one cannot be a count of tasks.
[[nodiscard]] std::vector<std::uint64_t> numbers_in_layout(std::string_view layout);

/// Keeps one walk to its part of a split.
class Gate {
 public:
  Gate() = default;
  Gate(Split split, std::uint64_t part) : split_(split), first_(part == 0), wait_(part) {}

  /// Whether to go into a node. Ask once for each node, in the order of the walk.
  [[nodiscard]] bool enters(std::size_t depth) {
    if (depth != split_.depth) return true;
    const bool turn = wait_ == 0;
    wait_ = (turn ? split_.parts : wait_) - 1;
    return turn;
  }
  /// Whether all below a node that was entered belongs here.
  [[nodiscard]] bool is_past(std::size_t depth) const { return depth >= split_.depth; }
  /// Whether what a node finds counts here. The top of the tree belongs to the first part.
  [[nodiscard]] bool owns(std::size_t depth) const { return first_ || is_past(depth); }

 private:
  Split split_;
  bool first_ = true;
  std::uint64_t wait_ = 0;
};

/// Finds the sets of any task, always in the same order. For one thread.
class TaskWalker {
 public:
  virtual ~TaskWalker() = default;
  [[nodiscard]] virtual Wide count(std::uint64_t task) = 0;
  /// The task's sets at these places in its order, which increase strictly.
  [[nodiscard]] virtual std::vector<CellSet> pick(std::uint64_t task,
                                                  std::span<const Wide> places) = 0;
};

/// Numbers the sets task by task. Cost: a count, and then a walk of each task that is drawn from.
[[nodiscard]] std::unique_ptr<Ranking> rank_tasks(
    std::uint64_t tasks, double seconds, std::function<std::unique_ptr<TaskWalker>()> make_walker,
    Run& run);

}  // namespace gridpick
