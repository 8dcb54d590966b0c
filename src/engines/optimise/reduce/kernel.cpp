#include "engines/optimise/reduce/kernel.hpp"

#include <algorithm>
#include <limits>

#include "engines/optimise/reduce/rules.hpp"

namespace gridpick::reduce {
namespace {

constexpr Vertex unseen = std::numeric_limits<Vertex>::max();

Vertex origin_of(const History& history, Vertex v) {
  while (v >= history.originals) v = history.pairs[v - history.originals].first;
  return v;
}

/// The part that holds `root`. Its vertices keep the order of their origins, and `index` gets it.
Part part_from(Vertex root, const EditableGraph& graph, const History& history,
               Buffer<Vertex>& index, Pacer& pacer, Run& run) {
  std::vector<std::pair<Vertex, Vertex>> members{{origin_of(history, root), root}};
  index[root] = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    for (const Vertex u : graph.neighbours(members[i].second)) {
      if (index[u] == unseen) members.emplace_back(origin_of(history, u), u);
      index[u] = 0;
      pacer.tick();
    }
  }
  std::ranges::sort(members);
  Part part{Graph(run), {}, {}};
  for (const auto& [origin, name] : members) {
    index[name] = static_cast<Vertex>(part.names.size());
    part.names.push_back(name);
    part.origins.push_back(origin);
  }
  std::vector<Vertex> around;
  for (const Vertex name : part.names) {
    around.clear();
    for (const Vertex u : graph.neighbours(name)) around.push_back(index[u]);
    pacer.tick(1 + std::ssize(around));
    part.graph.add_vertex(around);
  }
  return part;
}

}  // namespace

Kernel::Kernel(const Graph& graph, Effort effort, Run& run)
    : history_{graph.size(), Buffer<History::Pair>(run), Buffer<History::Step>(run)},
      memory_(run, 0) {
  EditableGraph rest(graph, run);
  apply_rules(rest, history_, effort, run);
  memory_.add(rest.vertex_count() * 6 * sizeof(Vertex));
  Buffer<Vertex> index(run, rest.end(), unseen);
  Pacer pacer(run);
  for (Vertex v = 0; v < rest.end(); ++v) {
    if (!rest.has(v) || index[v] != unseen) continue;
    memory_.add(2 * sizeof(Part));
    parts_.push_back(part_from(v, rest, history_, index, pacer, run));
  }
  std::ranges::sort(parts_, {}, [](const Part& part) {
    return std::pair(part.names.size(), part.names.front());
  });
}

std::vector<Vertex> Kernel::lift(std::span<const Vertex> names) const {
  auto end = static_cast<Vertex>(history_.originals + history_.pairs.size());
  std::vector<bool> chosen(end);
  for (const Vertex name : names) chosen[name] = true;
  for (std::size_t i = history_.steps.size(); i-- > 0;) {
    const History::Step step = history_.steps[i];
    bool any = false;
    for (Vertex v = step.first_new; v < end; ++v) {
      if (!chosen[v]) continue;
      const History::Pair pair = history_.pairs[v - history_.originals];
      chosen[pair.first] = chosen[pair.second] = any = true;
    }
    if (!any) chosen[step.centre] = true;
    end = step.first_new;
  }
  std::vector<Vertex> set;
  for (Vertex v = 0; v < history_.originals; ++v) {
    if (chosen[v]) set.push_back(v);
  }
  return set;
}

}  // namespace gridpick::reduce
