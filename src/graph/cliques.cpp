#include "graph/cliques.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "graph/clique_cover.hpp"
#include "support/random.hpp"

namespace gridpick::cliques {
namespace {

/// Keeps the candidates, which are sorted, that are next to `v`.
void keep_neighbours(const Graph& graph, Vertex v, std::vector<Vertex>& candidates, Pacer& pacer) {
  const auto around = graph.neighbours(v);
  pacer.tick(std::ssize(around) + std::ssize(candidates));
  auto at = around.begin();
  std::erase_if(candidates, [&](Vertex candidate) {
    while (at != around.end() && *at < candidate) ++at;
    return at == around.end() || *at != candidate;
  });
}

/// Puts each vertex in turn into the first clique that can take it. Given the cliques of a
/// partition one after another, it never makes more of them (Culberson's iterated greedy).
Groups first_fit(const Graph& graph, std::span<const Vertex> order, const Hint* hint, Run& run) {
  CliqueCover cover(graph.size(), run);
  std::vector<Vertex> alike;
  Pacer pacer(run);
  for (const Vertex v : order) {
    pacer.tick(1 + std::ssize(graph.neighbours(v)));
    alike.clear();
    if (hint != nullptr) {
      std::ranges::copy_if(graph.neighbours(v), std::back_inserter(alike),
                           [&](Vertex u) { return (*hint)[u] == (*hint)[v]; });
    }
    cover.add(v, hint != nullptr ? alike : graph.neighbours(v));
  }
  Buffer<Vertex> sizes(run, cover.size());
  for (Vertex clique = 0; clique < cover.size(); ++clique) sizes[clique] = cover.size_of(clique);
  Buffer<Vertex> members(run, graph.size());
  std::partial_sum(sizes.begin(), sizes.end(), sizes.begin());
  for (Vertex v = graph.size(); v-- > 0;) members[--sizes[cover.clique_of(v)]] = v;
  sizes.push_back(graph.size());
  Groups groups(run);
  for (std::size_t i = 0; i + 1 < sizes.size(); ++i) {
    groups.add({members.data() + sizes[i], members.data() + sizes[i + 1]});
  }
  return groups;
}

Groups regrouped(const Graph& graph, Groups groups, Run& run) {
  const std::size_t size = 2 * graph.edge_count() + graph.size() + 1;
  const std::size_t rounds = std::min<std::size_t>({graph.size() / 8, 100, 10'000'000 / size});
  Random random(1);
  Buffer<Vertex> order(run);
  Buffer<std::size_t> turns(run);
  for (std::size_t round = 0; round < rounds; ++round) {
    turns.resize(groups.size());
    std::iota(turns.begin(), turns.end(), 0);
    std::ranges::reverse(turns);
    for (std::size_t i = turns.size(); round % 2 == 1 && i > 1; --i) {
      std::swap(turns[i - 1], turns[random.below(i)]);
    }
    order.clear();
    for (const std::size_t turn : turns) {
      for (const Vertex v : groups[turn]) order.push_back(v);
    }
    groups = first_fit(graph, order, nullptr, run);
    run.poll();
  }
  return groups;
}

class EdgeCover {
 public:
  EdgeCover(const Graph& graph, Run& run)
      : graph_(graph),
        starts_(run, 1, 0),
        covered_(run, 2 * graph.edge_count(), false),
        inside_(run, graph.size(), false),
        cliques_(run),
        pacer_(run) {
    for (Vertex v = 0; v < graph.size(); ++v) {
      starts_.push_back(starts_[v] + graph.neighbours(v).size());
    }
  }

  /// Grows a clique until it is maximal, and keeps it if it covers a new edge.
  void grow(std::span<const Vertex> seed) {
    clique_.assign(seed.begin(), seed.end());
    candidates_.assign(graph_.neighbours(seed[0]).begin(), graph_.neighbours(seed[0]).end());
    for (const Vertex v : seed.subspan(1)) keep_neighbours(graph_, v, candidates_, pacer_);
    while (!candidates_.empty()) {
      const auto fresh =
          std::ranges::find_if(candidates_, [&](Vertex v) { return !is_covered(seed[0], v); });
      clique_.push_back(fresh != candidates_.end() ? *fresh : candidates_.front());
      keep_neighbours(graph_, clique_.back(), candidates_, pacer_);
    }
    if (cover_clique()) cliques_.add(clique_);
  }

  Groups finish() {
    for (Vertex v = 0; v < graph_.size(); ++v) {
      const auto around = graph_.neighbours(v);
      for (std::size_t i = 0; i < around.size(); ++i) {
        if (!covered_[starts_[v] + i]) grow(std::array{v, around[i]});
      }
    }
    return std::move(cliques_);
  }

 private:
  [[nodiscard]] bool is_covered(Vertex a, Vertex b) const {
    const auto around = graph_.neighbours(a);
    return covered_[starts_[a] + (std::ranges::lower_bound(around, b) - around.begin())];
  }

  bool cover_clique() {
    bool any_new = false;
    for (const Vertex v : clique_) inside_[v] = true;
    for (const Vertex v : clique_) {
      const auto around = graph_.neighbours(v);
      pacer_.tick(std::ssize(around));
      for (std::size_t i = 0; i < around.size(); ++i) {
        if (inside_[around[i]]) any_new |= !std::exchange(covered_[starts_[v] + i], true);
      }
    }
    for (const Vertex v : clique_) inside_[v] = false;
    return any_new;
  }

  const Graph& graph_;
  Buffer<std::size_t> starts_;
  Buffer<bool> covered_;
  Buffer<bool> inside_;
  std::vector<Vertex> clique_;
  std::vector<Vertex> candidates_;
  Groups cliques_;
  Pacer pacer_;
};

}  // namespace

std::vector<Groups> partitions_of(const Graph& graph, std::span<const Hint> hints, Run& run) {
  Buffer<Vertex> order(run, graph.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<Groups> all;
  const auto insert = [&](Groups groups) {
    all.insert(std::ranges::upper_bound(all, groups.size(), {}, &Groups::size), std::move(groups));
  };
  for (const Hint& hint : hints) insert(first_fit(graph, order, &hint, run));
  Groups free = regrouped(graph, first_fit(graph, order, nullptr, run), run);
  if (all.empty() || free.size() < all.front().size()) insert(std::move(free));
  return all;
}

Groups cover_edges(const Graph& graph, std::span<const Groups> partitions, Run& run) {
  EdgeCover cover(graph, run);
  for (const Groups& partition : partitions) {
    for (std::size_t i = 0; i < partition.size(); ++i) {
      if (partition[i].size() > 1) cover.grow(partition[i]);
    }
  }
  return cover.finish();
}

}  // namespace gridpick::cliques
