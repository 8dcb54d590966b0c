// Orders in which to read the items. The order decides the number of states, and so nearly
// everything.
#pragma once

#include <functional>
#include <gridpick/problem.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"

namespace gridpick::sweep {

using Order = std::vector<Vertex>;

/// The step at which each item is read.
[[nodiscard]] std::vector<Vertex> steps_of(std::span<const Vertex> order);

struct OrderRecipe {
  std::string_view name;
  std::function<Order()> make;
};

/// Ways to go through a graph, the likeliest first. Each finishes a component before the next.
class Orders {
 public:
  /// Keeps references to the graph and to `places`, which has a position for each vertex.
  Orders(const Graph& graph, std::span<const Cell> places, const Run& run);

  /// Whole lines of the rides are read in turn, shortest first, by some of them.
  [[nodiscard]] std::vector<OrderRecipe> recipes(std::span<const Step> rides) const;
  /// For a double check: orders that are neither `first` nor a mirror image of any of recipes().
  [[nodiscard]] std::vector<OrderRecipe> variants(const Order& first) const;

 private:
  using Key = std::pair<std::int64_t, std::int64_t>;
  [[nodiscard]] Order sorted_by(const std::function<Key(Cell)>& key) const;
  [[nodiscard]] Order by_lines(Step ride) const;
  [[nodiscard]] Order greedily(const Order& guide) const;

  const Graph& graph_;
  std::span<const Cell> places_;
  const Run& run_;
  std::vector<Vertex> component_;
};

}  // namespace gridpick::sweep
