// The sweep engine: a frontier dynamic program for every rule, constraint and question.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engines/count/engine.hpp"

namespace gridpick::sweep {

[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

/// An order in which to sweep a graph, and what that would cost.
struct Route {
  std::vector<Vertex> order;
  Estimate estimate;
};

/// A good order for largest_independent_set(). `places` has a rough position for each vertex.
[[nodiscard]] Route route_through(const Graph& graph, std::span<const Cell> places, Run& run);

/// A maximum independent set of any graph, the same whatever the number of threads.
[[nodiscard]] std::vector<Vertex> largest_independent_set(const Graph& graph, const Route& route,
                                                          Run& run);

}  // namespace gridpick::sweep
