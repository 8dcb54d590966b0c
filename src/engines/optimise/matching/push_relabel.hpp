// Maximum matching in a sparse bipartite graph: a Karp-Sipser start, then push-relabel.
//
// Each right vertex has a label that never exceeds the number of matched edges on a shortest
// alternating path to a free right vertex. A free left vertex takes its neighbour of least label
// and evicts that one's mate. The way on from there leads through another of its neighbours, so the
// label becomes the second least plus one. A left vertex whose neighbours all lack a path can never
// be matched. A breadth-first search makes the labels exact from time to time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "graph/graph.hpp"
#include "platform/cpu.hpp"
#include "support/buffer.hpp"

namespace gridpick::matching {

enum class Side : std::uint8_t { none = 0, left = 1, right = 2 };

/// `G` is like BoardGraph; what is not a vertex is on Side::none.
template <class G>
class PushRelabel {
 public:
  PushRelabel(const G& graph, const Buffer<Side>& sides, Run& run)
      : graph_(graph),
        sides_(sides),
        nobody_(graph.size()),
        mate_(run, nobody_, nobody_),
        label_(run, nobody_),
        active_(run),
        goals_(run),
        queue_(run, nobody_ + std::size_t{1}),
        seen_(run),
        pacer_(run) {}

  /// If this throws Stopped, what has been matched so far stands.
  void maximise() {
    start_greedily();
    for (Vertex v = 0; v < nobody_; ++v) {
      if (is_matched(v) || sides_[v] == Side::none) continue;
      (sides_[v] == Side::left ? active_ : goals_).push_back(v);
    }
    do {
      relabel();
    } while (push_for_a_while());
    queue_.release();
    label_.release();
  }

  [[nodiscard]] bool is_matched(Vertex v) const { return mate_[v] != nobody_; }
  [[nodiscard]] Vertex mate(Vertex v) const { return mate_[v]; }

  /// After maximise(): whether a vertex is in König's cover, which has one end of each matched edge
  /// and touches every edge.
  [[nodiscard]] bool in_cover(Vertex v) const {
    if (!is_matched(v)) return false;
    return sides_[v] == Side::left ? seen_[v] == Seen::yes : seen_[mate_[v]] == Seen::no;
  }

 private:
  enum class Seen : std::uint8_t { no, yes };

  static constexpr std::size_t ahead = 12;
  static constexpr std::uint32_t no_path = std::numeric_limits<std::int32_t>::max();

  /// Some maximum matching pairs a vertex with its only free neighbour, so those go first. Here a
  /// label counts the free neighbours of a free vertex, and is 0 for anything else.
  void start_greedily() {
    std::size_t end = 0;
    for (Vertex v = 0; v < nobody_; ++v) {
      label_[v] = sides_[v] == Side::none ? 0 : degree_of(v);
      queue_[end] = v;
      end += label_[v] == 1;
    }
    for (Vertex v = 0; v < nobody_; ++v) {
      for (std::size_t i = 0; i < end; ++i) end = match_greedily(queue_[i], end);
      end = match_greedily(v, 0);
    }
  }

  std::uint32_t degree_of(Vertex v) {
    if constexpr (requires { graph_.degree(v); }) return graph_.degree(v);
    std::uint32_t degree = 0;
    pacer_.tick(1 + graph_.for_each_near(v, [&](Vertex u) { degree += sides_[u] != Side::none; }));
    return degree;
  }

  /// Takes and returns the length of the queue of vertices with one free neighbour.
  std::size_t match_greedily(Vertex v, std::size_t end) {
    std::uint32_t* const degrees = label_.data();
    Vertex* const queue = queue_.data();
    if (degrees[v] == 0) return end;
    const auto lose_neighbour = [&](Vertex u) {
      const std::uint32_t degree = degrees[u];
      degrees[u] = degree - (degree != 0);
      queue[end] = u;
      end += degree == 2;
      return degree;
    };
    degrees[v] = 0;
    std::uint64_t best = std::numeric_limits<std::uint64_t>::max();
    graph_.for_each_near(v,
                         [&](Vertex u) { best = std::min(best, keyed(lose_neighbour(u) - 1, u)); });
    const auto partner = static_cast<Vertex>(best);
    mate_[v] = partner;
    mate_[partner] = v;
    // Vertices are numbered across the board, so later partners lie a little further on.
    prefetch(std::min(partner + 2048, nobody_ - 1));
    prefetch(std::min(v + 64, nobody_ - 1));
    degrees[partner] = 0;
    pacer_.tick(2 * graph_.for_each_near(partner, lose_neighbour));
    return end;
  }

  /// The queue holds a level's right vertices, and then the left ones that they lead to.
  void relabel() {
    seen_.resize(nobody_);
    Vertex* const queue = queue_.data();
    Seen* const seen = seen_.data();
    std::size_t end = 0;
    for (Vertex v = 0; v < nobody_; ++v) {
      label_[v] = no_path;
      seen[v] = static_cast<Seen>(!is_matched(v));
    }
    for (const Vertex v : goals_) {
      if (!is_matched(v)) queue[end++] = v;
    }
    goals_.resize(end);
    std::copy_n(queue, end, goals_.begin());
    for (std::size_t begin = 0, level = 0; begin < end; ++level) {
      const std::size_t level_end = end;
      for (std::size_t i = begin; i < level_end; ++i) {
        prefetch_along({queue + i, queue + level_end});
        pacer_.tick(1 + graph_.for_each_near(queue[i], [&](Vertex u) {
          queue[end] = u;
          end += std::exchange(seen[u], Seen::yes) == Seen::no;
        }));
      }
      for (std::size_t i = begin; i < level_end; ++i) label_[queue[i]] = level;
      for (std::size_t i = level_end; i < end; ++i) queue[i] = mate_[queue[i]];
      begin = level_end;
    }
    reached_ = end;
  }

  GRIDPICK_INLINE void prefetch_along(std::span<const Vertex> coming) const {
    if constexpr (requires { graph_.prefetch_start(0); }) {
      if (coming.size() > 3 * ahead) graph_.prefetch_start(coming[3 * ahead]);
      if (coming.size() > ahead) graph_.prefetch(coming[ahead]);
    }
  }

  GRIDPICK_INLINE void prefetch(Vertex v) const {
    if constexpr (requires { graph_.prefetch(v); }) graph_.prefetch(v);
  }

  /// Returns whether anything was pushed.
  bool push_for_a_while() {
    // A push for every fourth vertex reached took two thirds of the time of one for each, on
    // knights.
    const std::size_t budget = (reached_ + nobody_ / 16) / 4 + 1;
    std::size_t pushes = 0;
    while (!active_.empty() && pushes < budget) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < active_.size(); ++i) {
        prefetch_along({active_.begin() + i, active_.end()});
        const Vertex u = active_[i];
        std::uint64_t least = keyed(no_path, 0);
        std::uint64_t second = least;
        pacer_.tick(1 + graph_.for_each_near(u, [&](Vertex v) {
          const std::uint64_t key = keyed(label_[v], v);
          second = std::min(second, std::max(least, key));
          least = std::min(least, key);
        }));
        if (least >> 32 == no_path) continue;
        const auto v = static_cast<Vertex>(least);
        const Vertex evicted = mate_[v];
        mate_[u] = v;
        mate_[v] = u;
        label_[v] = std::min(static_cast<std::uint32_t>(second >> 32) + 1, no_path);
        ++pushes;
        if (evicted == nobody_) continue;
        mate_[evicted] = nobody_;
        active_[kept++] = evicted;
      }
      active_.resize(kept);
    }

    return pushes > 0;
  }

  /// Orders vertices by label, so that the least is found without a branch.
  static std::uint64_t keyed(std::uint32_t label, Vertex v) {
    return std::uint64_t{label} << 32 | v;
  }

  const G& graph_;
  const Buffer<Side>& sides_;
  Vertex nobody_;
  Buffer<Vertex> mate_;
  Buffer<std::uint32_t> label_;
  Buffer<Vertex> active_;
  Buffer<Vertex> goals_;  // The free right vertices, and some that were.
  Buffer<Vertex> queue_;
  Buffer<Seen> seen_;
  std::size_t reached_ = 0;
  Pacer pacer_;
};

}  // namespace gridpick::matching
