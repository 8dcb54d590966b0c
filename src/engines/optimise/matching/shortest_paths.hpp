// Hopcroft and Karp's maximum matching, kept plain as the second method of a double check. Each
// phase layers the left vertices by their distance from a free one, and augments along the layers.
#pragma once

#include "engines/optimise/matching/push_relabel.hpp"

namespace gridpick::matching {

/// Has the interface of PushRelabel.
template <class G>
class ShortestPaths {
 public:
  ShortestPaths(const G& graph, const Buffer<Side>& sides, Run& run)
      : graph_(graph),
        sides_(sides),
        nobody_(graph.size()),
        mate_(run, nobody_, nobody_),
        layer_(run),
        list_(run),
        pacer_(run) {}

  void maximise() {
    for (bool grew = true; grew;) {
      grew = false;
      lay_out();
      for (Vertex v = 0; v < nobody_; ++v) {
        if (layer_[v] == 0 && augment_from(v)) grew = true;
      }
    }
    lay_out();
  }

  [[nodiscard]] bool is_matched(Vertex v) const { return mate_[v] != nobody_; }
  [[nodiscard]] Vertex mate(Vertex v) const { return mate_[v]; }
  [[nodiscard]] bool in_cover(Vertex v) const {
    if (!is_matched(v)) return false;
    return sides_[v] == Side::left ? layer_[v] == no_layer : layer_[mate_[v]] != no_layer;
  }

 private:
  static constexpr std::uint32_t no_layer = std::numeric_limits<std::uint32_t>::max();

  void lay_out() {
    layer_.assign(nobody_, no_layer);
    list_.clear();
    const auto reach = [&](Vertex v, std::uint32_t layer) {
      layer_[v] = layer;
      list_.push_back(v);
    };
    for (Vertex v = 0; v < nobody_; ++v) {
      if (sides_[v] == Side::left && !is_matched(v)) reach(v, 0);
    }
    for (std::size_t next = 0; next < list_.size();) {
      const Vertex v = list_[next++];
      pacer_.tick(1 + graph_.for_each_near(v, [&](Vertex u) {
        if (is_matched(u) && layer_[mate_[u]] == no_layer) reach(mate_[u], layer_[v] + 1);
      }));
    }
  }

  /// The list holds the left vertices of the path. One that leaves it is not used again this phase.
  bool augment_from(Vertex root) {
    list_.assign(1, root);
    while (!list_.empty()) {
      const Vertex v = list_.back();
      Vertex goal = nobody_;
      Vertex next = nobody_;
      pacer_.tick(1 + graph_.for_each_near(v, [&](Vertex u) {
        if (sides_[u] == Side::right && !is_matched(u)) goal = u;
        if (is_matched(u) && layer_[mate_[u]] == layer_[v] + 1) next = mate_[u];
      }));
      if (goal != nobody_) {
        for (std::size_t i = list_.size(); i-- > 0;) {
          layer_[list_[i]] = no_layer;
          mate_[goal] = list_[i];
          std::swap(goal, mate_[list_[i]]);
        }
        return true;
      }
      if (next != nobody_) {
        list_.push_back(next);
      } else {
        layer_[v] = no_layer;
        list_.pop_back();
      }
    }
    return false;
  }

  const G& graph_;
  const Buffer<Side>& sides_;
  Vertex nobody_;
  Buffer<Vertex> mate_;
  Buffer<std::uint32_t> layer_;
  Buffer<Vertex> list_;
  Pacer pacer_;
};

}  // namespace gridpick::matching
