#include "engines/optimise/connected/steiner_tree.hpp"

#include <bit>

namespace gridpick::connected {
namespace {

/// A cell outside the guide is joined as if it were so many times as far away.
constexpr double stranger_delay = 2;
constexpr double worth_of_required = 1e60;
constexpr int price_bisections = 8;

/// The ranks of the heap's entries.
constexpr std::uint32_t to_join = 0;
constexpr std::uint32_t to_scan = 1;

std::int64_t rising_key(double distance) { return std::bit_cast<std::int64_t>(distance); }

Multipliers scaled(Multipliers multipliers, double factor) {
  for (double& multiplier : multipliers) multiplier *= factor;
  return multipliers;
}

}  // namespace

void SteinerTree::require(std::span<const Vertex> cells) {
  for (const Vertex cell : cells) marks_[cell].is_required = true;
}

void SteinerTree::rebuild(std::vector<Vertex>& region, const Multipliers& multipliers) {
  for (const Vertex cell : reached_) marks_[cell].is_reached = marks_[cell].is_joined = false;
  for (const Vertex cell : region) marks_[cell].is_guide = true;
  // Lower prices make a larger tree, with more to choose from.
  const Multipliers lower = scaled(multipliers, 1 - static_cast<double>(random_.below(16)) / 64);
  grow_from(region[random_.below(region.size())], 16 * region.size() + 256, lower);
  for (const Vertex cell : region) marks_[cell].is_guide = false;
  double low = 0.5;
  double high = 1.5;
  for (int round = 0; round < price_bisections && !multipliers.empty(); ++round) {
    const double middle = (low + high) / 2;
    (prune(scaled(multipliers, middle), region) ? high : low) = middle;
  }
  prune(scaled(multipliers, high), region);
}

void SteinerTree::grow_from(Vertex root, std::size_t most_cells, const Multipliers& multipliers) {
  const std::uint64_t noise = random_.next();
  heap_.clear();
  reached_.clear();
  tree_.assign(1, root);
  reach(root, root, 0);
  marks_[root].is_joined = true;
  while (!heap_.empty() && reached_.size() < most_cells) {
    effort_.add(4);
    const auto [key, cell, rank] = heap_.pop();
    if (rank == to_join) join(cell);
    if (rank == to_join || key != rising_key(distances_[cell])) continue;
    const Marks own = marks_[cell];
    if (!own.is_joined && (own.is_required || profit_of(graph_, cell, multipliers) > 0))
      heap_.push(
          {rising_key(distances_[cell] * (own.is_guide ? 1 : stranger_delay)), cell, to_join});
    for (const Vertex other : graph_.around(cell)) {
      if (other == graph_.outside() || marks_[other].is_joined) continue;
      const double loss = std::max(0.0, -profit_of(graph_, other, multipliers));
      const double blur = static_cast<double>(scramble(noise + other) >> 56) / 1024;
      reach(other, cell, distances_[cell] + loss * ((marks_[other].is_guide ? 0.8 : 1) + blur));
    }
  }
}

void SteinerTree::reach(Vertex cell, Vertex parent, double distance) {
  if (marks_[cell].is_reached && distance >= distances_[cell]) return;
  if (!marks_[cell].is_reached) reached_.push_back(cell);
  marks_[cell].is_reached = true;
  distances_[cell] = distance;
  parents_[cell] = parent;
  heap_.push({rising_key(distance), cell, to_scan});
}

void SteinerTree::join(Vertex cell) {
  const std::size_t before = tree_.size();
  for (; !marks_[cell].is_joined; cell = parents_[cell]) {
    marks_[cell].is_joined = true;
    tree_.push_back(cell);
    reach(cell, parents_[cell], 0);
  }
  std::reverse(tree_.begin() + before, tree_.end());
}

/// Gives the most profitable subtree. Returns whether it keeps to the ends that have a price.
bool SteinerTree::prune(const Multipliers& multipliers, std::vector<Vertex>& region) {
  effort_.add(tree_.size());
  Buffer<double>& worths = distances_;
  for (const Vertex cell : tree_)
    worths[cell] =
        marks_[cell].is_required ? worth_of_required : profit_of(graph_, cell, multipliers);
  for (std::size_t i = tree_.size(); --i > 0;)
    worths[parents_[tree_[i]]] += std::max(worths[tree_[i]], 0.0);
  // The last of the best, as the way up from the required cells is lost in their worth.
  std::size_t top = 0;
  for (std::size_t i = 0; i < tree_.size(); ++i) {
    if (worths[tree_[i]] >= worths[tree_[top]]) top = i;
  }
  region.assign(1, tree_[top]);
  for (std::size_t i = 0; i < tree_.size(); ++i) {
    const Vertex cell = tree_[i];
    const bool is_kept = i > top && worths[cell] > 0 && worths[parents_[cell]] > 0;
    if (is_kept) region.push_back(cell);
    if (!is_kept && i != top) worths[cell] = 0;
  }
  for (std::size_t i = 0; i < multipliers.size(); ++i) {
    const std::uint32_t limit = graph_.relaxed()[i];
    std::int64_t sum = 0;
    for (const Vertex cell : region) sum += graph_.coefficient(limit, cell);
    const Range bound = graph_.limits()[limit].bound;
    if (multipliers[i] > 0 ? sum > bound.max : multipliers[i] < 0 && sum < bound.min) return false;
  }
  return true;
}

}  // namespace gridpick::connected
