#include "engines/optimise/connected/dual_ascent.hpp"

#include <bit>

namespace gridpick::connected {

void DualAscent::ascend() {
  bound_ = 0;
  for (const Vertex cell : domain_.cells()) {
    effort_.add(2);
    bound_ += profits_[cell] + loss(cell);
    std::fill_n(arcs_into(cell), graph_.degree(), loss(cell));
    distances_[cell] = endless;
    depths_[cell] = 0;
    cluster_of_[cell] = none;
  }
  find_clusters();
  // The poorest first, so that the rich need not grow. The root's cluster never does.
  turns_.clear();
  for (Vertex cluster = domain_.is_rooted() ? 1 : 0; cluster < clusters_.size(); ++cluster) {
    if (clusters_[cluster].is_active) turns_.push({clusters_[cluster].prize, cluster});
  }
  while (!turns_.empty()) {
    const MinHeap::Entry turn = turns_.pop();
    const Cluster& cluster = clusters_[turn.vertex];
    if (cluster.is_active && cluster.queued_prize == turn.key && cluster.queued_cells == turn.rank)
      grow(turn.vertex);
  }
  if (domain_.is_rooted()) grow_tree();
}

void DualAscent::find_clusters() {
  clusters_.clear();
  for (const Vertex first : domain_.cells()) {
    if (loss(first) > 0 || cluster_of_[first] != none) continue;
    const auto number = static_cast<Vertex>(clusters_.size());
    std::int64_t prize = 0;
    cluster_of_[first] = number;
    reached_.assign(1, first);
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      effort_.add(1);
      prize += profits_[reached_[next]];
      for (const Vertex cell : graph_.around(reached_[next])) {
        if (!domain_.has(cell) || loss(cell) > 0 || cluster_of_[cell] != none) continue;
        cluster_of_[cell] = number;
        reached_.push_back(cell);
      }
    }
    if (domain_.is_fixed(first)) prize = endless;  // The fixed cells come first.
    clusters_.push_back({.cell = first,
                         .prize = prize,
                         .last = number,
                         .queued_prize = prize,
                         .is_active = prize > 0});
  }
}

/// The clusters of a queue pay in turn, until they have nothing left or meet an active one.
void DualAscent::grow(Vertex first) {
  Cluster& own = clusters_[first];
  own.is_active = false;
  heap_.clear();
  reached_.clear();
  std::int64_t radius = 0;
  Vertex payer = first;
  Vertex met = none;
  for (; payer != none; payer = clusters_[payer].next) {
    Cluster& cluster = clusters_[payer];
    const bool is_fixed = cluster.prize == endless;
    const std::int64_t end = is_fixed ? endless : radius + cluster.prize;
    met = spread(cluster.cell, radius, end);
    if (met == none && is_fixed) break;  // It is cut off from the root, as grow_tree() will find.
    if (met == none) radius = end;
    if (!is_fixed) cluster.prize = end - radius;
    if (met != none) break;
  }
  dig_moats(radius);
  if (met == none || (met == 0 && domain_.is_rooted())) return;
  Cluster& host = clusters_[met];
  clusters_[host.last].next = payer;
  host.last = own.last;
  const std::int64_t left = own.queued_prize == endless ? endless : own.queued_prize - radius;
  host.queued_prize = left + std::min(host.queued_prize, endless - left);
  host.queued_cells += static_cast<std::uint32_t>(reached_.size());
  turns_.push({host.queued_prize, met, host.queued_cells});
}

/// Dijkstra's algorithm against the arcs, with one more source, up to the radius `end`. Returns the
/// active cluster that it meets before that, if any.
Vertex DualAscent::spread(Vertex first, std::int64_t& radius, std::int64_t end) {
  reach(first, radius);
  while (!heap_.empty() && heap_.top().key < end) {
    const MinHeap::Entry nearest = heap_.pop();
    if (nearest.key != distances_[nearest.vertex]) continue;
    effort_.add(4);
    radius = nearest.key;
    const Vertex cluster = cluster_of_[nearest.vertex];
    if (cluster != none && clusters_[cluster].is_active) return cluster;
    const std::int64_t* cost = arcs_into(nearest.vertex);
    for (const Vertex cell : graph_.around(nearest.vertex)) {
      if (domain_.has(cell)) reach(cell, radius + *cost);
      ++cost;
    }
  }
  return none;
}

void DualAscent::reach(Vertex cell, std::int64_t distance) {
  if (distance >= distances_[cell]) return;
  if (distances_[cell] == endless) reached_.push_back(cell);
  distances_[cell] = distance;
  heap_.push({distance, cell});
}

void DualAscent::dig_moats(std::int64_t radius) {
  bound_ -= radius;
  for (const Vertex cell : reached_) {
    const std::int64_t distance = distances_[cell];
    if (distance >= radius) continue;
    depths_[cell] += radius - distance;
    std::int64_t* cost = arcs_into(cell);
    for (const Vertex other : graph_.around(cell)) {
      if (domain_.has(other)) *cost -= std::clamp(distances_[other], distance, radius) - distance;
      ++cost;
    }
  }
  for (const Vertex cell : reached_) distances_[cell] = endless;
}

/// Shortest paths from the root. Among arcs that cost nothing now, those go first whose path has
/// lost least since it last made good.
void DualAscent::grow_tree() {
  const Vertex root = domain_.cells()[0];
  heap_.clear();
  reached_.clear();
  heap_.push({0, root});
  distances_[root] = depths_[root] = 0;
  while (!heap_.empty()) {
    const MinHeap::Entry nearest = heap_.pop();
    if (nearest.key != distances_[nearest.vertex]) continue;
    effort_.add(4);
    reached_.push_back(nearest.vertex);
    const std::span<const Vertex> around = graph_.around(nearest.vertex);
    for (std::size_t side = 0; side < around.size(); ++side) {
      const Vertex cell = around[side];
      if (!domain_.has(cell)) continue;
      const std::int64_t distance = nearest.key + arcs_into(cell)[side ^ 1];
      if (distance >= distances_[cell]) continue;
      distances_[cell] = distance;
      parents_[cell] = nearest.vertex;
      depths_[cell] = domain_.is_fixed(cell)
                          ? 0
                          : std::max<std::int64_t>(depths_[nearest.vertex] - profits_[cell], 0);
      heap_.push({distance, cell, std::bit_cast<std::uint32_t>(static_cast<float>(depths_[cell]))});
    }
  }
}

std::optional<std::int64_t> DualAscent::bound_with(Vertex cell) const {
  // Without a root all prizes are spent, and a set gets back the moats that hold its own root.
  if (!domain_.is_rooted()) return depths_[cell] - loss(cell);
  if (distances_[cell] == endless) return std::nullopt;
  return bound_ - distances_[cell];
}

std::int64_t DualAscent::bound_without(Vertex cell) const {
  if (cluster_of_[cell] == none) return bound_;
  // The cluster's other cells can be taken to have paid first.
  return bound_ - std::min(profits_[cell], clusters_[cluster_of_[cell]].prize);
}

void DualAscent::good_region(std::vector<Vertex>& region) {
  effort_.add(reached_.size());
  for (const Vertex cell : reached_)
    depths_[cell] = domain_.is_fixed(cell) ? endless : profits_[cell];
  for (std::size_t i = reached_.size(); --i > 0;) {
    const std::int64_t worth = depths_[reached_[i]];
    std::int64_t& above = depths_[parents_[reached_[i]]];
    if (worth > 0) above = worth == endless || above == endless ? endless : above + worth;
  }
  region.assign(1, reached_[0]);
  for (const Vertex cell : std::span(reached_).subspan(1)) {
    if (depths_[parents_[cell]] <= 0) depths_[cell] = 0;
    if (depths_[cell] > 0) region.push_back(cell);
  }
}

}  // namespace gridpick::connected
