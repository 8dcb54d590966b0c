#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "graph/graph.hpp"
#include "support/buffer.hpp"

namespace gridpick::local {

/// An independent set of a graph like BoardGraph, which knows what could join it or swap into it.
template <class G>
class Placement {
 public:
  Placement(const G& graph, Run& run)
      : graph_(graph),
        nodes_(run, graph.size(), Node{}),
        lists_{Buffer<Vertex>(run), Buffer<Vertex>(run), Buffer<Vertex>(run)},
        pacer_(run) {
    for (Vertex v = 0; v < graph.size(); ++v) {
      if (graph.has(v)) enter(0, v);
      pacer_.tick();
    }
  }

  [[nodiscard]] std::span<const Vertex> chosen() const { return lists_[members]; }
  /// The other vertices with no chosen neighbour, and those with just one.
  [[nodiscard]] std::span<const Vertex> free() const { return lists_[0]; }
  [[nodiscard]] std::span<const Vertex> swappable() const { return lists_[1]; }
  [[nodiscard]] bool is_chosen(Vertex v) const {
    const std::uint32_t slot = nodes_[v].slot;
    return slot < lists_[members].size() && lists_[members][slot] == v;
  }
  [[nodiscard]] std::uint32_t rivals(Vertex v) const { return nodes_[v].rivals; }
  /// The chosen neighbour of a swappable vertex.
  [[nodiscard]] Vertex rival(Vertex v) const { return nodes_[v].rivals_xor; }
  /// The visits to neighbours so far.
  [[nodiscard]] std::int64_t work() const { return work_; }

  void add(Vertex v) {
    leave(0, v);
    enter(members, v);
    tell_neighbours(v, [&](Vertex u, std::uint32_t& rivals) {
      if (rivals < 2) leave(rivals, u);
      if (++rivals < 2) enter(rivals, u);
    });
  }

  void remove(Vertex v) {
    leave(members, v);
    enter(0, v);
    tell_neighbours(v, [&](Vertex u, std::uint32_t& rivals) {
      if (rivals < 2) leave(rivals, u);
      if (--rivals < 2) enter(rivals, u);
    });
  }

  /// Adds a vertex that is not chosen, in place of its chosen neighbours.
  void force(Vertex v) {
    if (rivals(v) > 1) {
      graph_.for_each_near(v, [&](Vertex u) {
        if (is_chosen(u)) remove(u);
      });
    }
    if (rivals(v) == 1) remove(rival(v));
    add(v);
  }

 private:
  static constexpr std::size_t members = 2;

  struct Node {
    std::uint32_t rivals = 0;
    Vertex rivals_xor = 0;
    std::uint32_t slot = 0;  // In whichever list holds it.
    std::uint32_t told = 0;  // Several moves may lead to one neighbour, which must hear just once.
  };

  template <class Tell>
  void tell_neighbours(Vertex v, const Tell& tell) {
    if (++news_ == 0) {
      for (Node& node : nodes_) node.told = 0;
      news_ = 1;
    }
    const auto visits = 4 + graph_.for_each_near(v, [&](Vertex u) {
      Node& node = nodes_[u];
      if (!graph_.has(u) || node.told == news_) return;
      node.told = news_;
      node.rivals_xor ^= v;
      tell(u, node.rivals);
    });
    work_ += static_cast<std::int64_t>(visits);
    pacer_.tick(static_cast<std::int64_t>(visits));
  }

  void enter(std::size_t list, Vertex v) {
    nodes_[v].slot = static_cast<std::uint32_t>(lists_[list].size());
    lists_[list].push_back(v);
  }

  void leave(std::size_t list, Vertex v) {
    Buffer<Vertex>& all = lists_[list];
    const Vertex last = all.back();
    all[nodes_[v].slot] = last;
    nodes_[last].slot = nodes_[v].slot;
    all.pop_back();
  }

  const G& graph_;
  Buffer<Node> nodes_;
  std::array<Buffer<Vertex>, 3> lists_;
  std::uint32_t news_ = 0;
  std::int64_t work_ = 0;
  Pacer pacer_;
};

}  // namespace gridpick::local
