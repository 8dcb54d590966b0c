#include "engines/sweep/sweep.hpp"

namespace gridpick::sweep {

std::unique_ptr<Engine> prepare(const Instance&, const Goal&, Run&) { return nullptr; }

Route route_through(const Graph&, std::span<const Cell>, Run&) { return {{}, {1e300, 1e300}}; }

std::vector<Vertex> largest_independent_set(const Graph&, const Route&, Run& run) {
  throw run.out_of_memory(1e300);
}

}  // namespace gridpick::sweep
