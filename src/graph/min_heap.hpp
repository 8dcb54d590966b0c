#pragma once

#include <algorithm>
#include <cstdint>

#include "graph/graph.hpp"

namespace gridpick {

/// The queue of Dijkstra's algorithm, within a run's budget. A vertex may be in it more than once.
/// Ties are broken the same way with every standard library.
class MinHeap {
 public:
  struct Entry {
    std::int64_t key;
    Vertex vertex;
    std::uint32_t rank = 0;  ///< Among equal keys, the lowest comes first.
  };

  explicit MinHeap(Run& run) : entries_(run) {}

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Entry& top() const { return entries_[0]; }
  void clear() { entries_.clear(); }

  void push(Entry entry) {
    std::size_t hole = entries_.size();
    entries_.resize(hole + 1);
    for (; hole > 0 && precedes(entry, entries_[(hole - 1) / 2]); hole = (hole - 1) / 2)
      entries_[hole] = entries_[(hole - 1) / 2];
    entries_[hole] = entry;
  }

  Entry pop() {
    const Entry first = top();
    const std::size_t size = entries_.size() - 1;
    const Entry last = entries_[size];
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(precedes(entries_[child + 1], entries_[child]));
      if (!precedes(entries_[child], last)) break;
      entries_[hole] = entries_[child];
      hole = child;
    }
    entries_[hole] = last;
    entries_.resize(size);
    return first;
  }

 private:
  static bool precedes(const Entry& a, const Entry& b) {
    return a.key != b.key ? a.key < b.key : a.rank < b.rank;
  }

  Buffer<Entry> entries_;
};

}  // namespace gridpick
