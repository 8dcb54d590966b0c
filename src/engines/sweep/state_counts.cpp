#include "engines/sweep/state_counts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "engines/sweep/order.hpp"
#include "support/random.hpp"

namespace gridpick::sweep {
namespace {

double power(double base, std::size_t exponent) {
  double result = 1;
  for (; exponent > 0 && result < countless; --exponent) result *= base;
  return std::min(result, countless);
}

/// Moves along an order, keeping the read items that have an unread neighbour, oldest first.
class Boundary {
 public:
  Boundary(const Graph& graph, std::span<const Vertex> order)
      : graph_(graph), order_(order), step_of_(steps_of(order)), last_use_(graph.size()) {}

  /// Moves to a step in the given one of `cuts` equal stretches; a scrambled one, so that cuts do
  /// not all fall in one column. Calls read(item) for each item on the way.
  template <class Read>
  void move_to(std::size_t cut, std::size_t cuts, const Read& read) {
    const std::size_t first = order_.size() * cut / cuts;
    const std::size_t target =
        first + 1 + scramble(cut + 1) % (order_.size() * (cut + 1) / cuts - first);
    for (; step_ < target; ++step_) {
      const Vertex item = order_[step_];
      for (const Vertex other : graph_.neighbours(item))
        last_use_[item] = std::max(last_use_[item], step_of_[other]);
      items_.push_back(item);
      read(item);
    }
    std::erase_if(items_, [&](Vertex item) { return last_use_[item] < step_; });
  }

  [[nodiscard]] std::size_t step() const { return step_; }
  [[nodiscard]] std::span<const Vertex> items() const { return items_; }
  [[nodiscard]] bool is_read(Vertex item) const { return step_of_[item] < step_; }
  [[nodiscard]] bool holds(Vertex item) const { return is_read(item) && last_use_[item] >= step_; }

 private:
  const Graph& graph_;
  std::span<const Vertex> order_;
  std::vector<Vertex> step_of_;
  std::vector<Vertex> last_use_;
  std::vector<Vertex> items_;
  std::size_t step_ = 0;
};

/// Knuth's estimate of the size of a tree (1975): go down at random, and multiply the number of
/// choices on the way. Two trees each have at least a leaf for every state, so the smaller is
/// taken.
class ConflictProbes {
 public:
  ConflictProbes(const Graph& graph, const Boundary& boundary)
      : graph_(graph), boundary_(boundary), mark_(graph.size()), support_(graph.size()) {}

  Cut estimate(std::int64_t most_items, std::size_t probes) {
    threatened_.clear();
    ++round_;
    for (const Vertex item : boundary_.items()) {
      for (const Vertex other : graph_.neighbours(item)) {
        if (!boundary_.is_read(other) && std::exchange(mark_[other], round_) != round_)
          threatened_.push_back(other);
      }
    }
    double placements = 0;
    double patterns = 0;
    for (std::size_t probe = 0; probe < probes; ++probe) {
      placements += probe_placements(most_items);
      patterns += probe_patterns();
    }
    const double states = std::min(placements, patterns) / static_cast<double>(probes);
    return {boundary_.step(), states, 1, threatened_.size()};
  }

 private:
  /// Placements on the boundary in which each piece attacks something new. With k choices for the
  /// j-th piece, each set of j is reached in j! orders.
  double probe_placements(std::int64_t most_items) {
    ++round_;
    std::vector<Vertex> open(boundary_.items().begin(), boundary_.items().end());
    double total = 1;
    double of_size = 1;
    for (std::int64_t size = 1; size <= most_items && !open.empty() && total < countless; ++size) {
      of_size *= static_cast<double>(open.size()) / static_cast<double>(size);
      total += of_size;
      if (of_size < 1e-3 * total) break;
      const Vertex chosen = open[random_.below(open.size())];
      mark_[chosen] = round_;
      for (const Vertex other : graph_.neighbours(chosen)) mark_[other] = round_;
      std::erase_if(open, [&](Vertex item) { return mark_[item] == round_; });
    }
    return total;
  }

  /// Sets of attacked items that some pieces on the boundary make, even ones that attack each
  /// other.
  double probe_patterns() {
    ++round_;  // Marks the attacked items, and the boundary items that must stay empty.
    for (const Vertex item : threatened_) {
      support_[item] = static_cast<Vertex>(std::ranges::count_if(
          graph_.neighbours(item), [&](Vertex other) { return boundary_.is_read(other); }));
    }
    double patterns = 1;
    for (const Vertex item : threatened_) {
      if (support_[item] == 0) continue;
      const bool may_be_safe = withdraw_support(item, 1);
      if (may_be_safe) patterns *= 2;
      if (patterns > countless) break;
      if (may_be_safe && random_.below(2) == 0) {
        for (const Vertex other : graph_.neighbours(item)) {
          if (boundary_.is_read(other)) mark_[other] = round_;
        }
      } else {
        withdraw_support(item, -1);
        mark_[item] = round_;
      }
    }
    return patterns;
  }

  /// Takes away the item's possible attackers (or puts them back), and says whether every attacked
  /// item still has one.
  bool withdraw_support(Vertex item, int amount) {
    bool all_supported = true;
    for (const Vertex attacker : graph_.neighbours(item)) {
      if (!boundary_.is_read(attacker) || mark_[attacker] == round_) continue;
      for (const Vertex other : graph_.neighbours(attacker)) {
        if (boundary_.is_read(other)) continue;
        support_[other] -= amount;
        all_supported &= support_[other] != 0 || mark_[other] != round_;
      }
    }
    return all_supported;
  }

  const Graph& graph_;
  const Boundary& boundary_;
  Random random_{0};
  std::vector<Vertex> threatened_;
  std::vector<std::uint32_t> mark_;
  std::vector<Vertex> support_;
  std::uint32_t round_ = 0;
};

/// A frontier with k chosen stretches has Catalan(k), about 4^k / (k^1.5 * sqrt(pi)), ways to join
/// them without crossing. Summed over the choices in a run of n cells, 4^k comes to 3^(n+1) / 2.
double planar_partitions(std::size_t cells, std::size_t runs) {
  const double stretches = static_cast<double>(cells + runs) / 3;
  const double partitions =
      power(3, cells) * power(1.5, runs) / (1.77 * stretches * std::sqrt(stretches));
  return std::clamp(partitions, power(2, cells), countless);
}

}  // namespace

double subsets_up_to(std::size_t things, std::int64_t most) {
  double total = 1;
  double of_size = 1;
  for (std::size_t size = 1; size <= things && std::cmp_less_equal(size, most) && total < countless;
       ++size) {
    of_size *= static_cast<double>(things - size + 1) / static_cast<double>(size);
    total += of_size;
  }
  return std::min(total, countless);
}

std::vector<Cut> count_conflict_states(const Graph& graph, std::span<const Vertex> order,
                                       std::int64_t most_items, Effort effort, const Run& run) {
  Boundary boundary(graph, order);
  ConflictProbes probes(graph, boundary);
  std::vector<Cut> cuts(std::min(effort.cuts, order.size()));
  for (std::size_t cut = 0; cut < cuts.size(); ++cut) {
    run.poll();
    boundary.move_to(cut, cuts.size(), [](Vertex) {});
    cuts[cut] = probes.estimate(most_items, effort.probes);
  }
  return cuts;
}

std::vector<Cut> count_region_states(const Graph& graph, std::span<const Vertex> order,
                                     std::int64_t most_items, Effort effort, const Run& run) {
  Boundary boundary(graph, order);
  // Cells can be joined only within a component of what has been read.
  std::vector<Vertex> parent(graph.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](Vertex item) {
    while (parent[item] != item) item = parent[item] = parent[parent[item]];
    return item;
  };
  std::vector<Cut> cuts(std::min(effort.cuts, order.size()));
  for (std::size_t cut = 0; cut < cuts.size(); ++cut) {
    run.poll();
    boundary.move_to(cut, cuts.size(), [&](Vertex item) {
      for (const Vertex other : graph.neighbours(item)) {
        if (boundary.is_read(other)) parent[root(other)] = root(item);
      }
    });
    std::map<Vertex, std::pair<std::size_t, std::size_t>> cells_and_contacts;
    for (const Vertex item : boundary.items()) {
      auto& [cells, contacts] = cells_and_contacts[root(item)];
      ++cells;
      contacts += std::ranges::count_if(graph.neighbours(item),
                                        [&](Vertex other) { return boundary.holds(other); });
    }
    double states = 1;
    for (const auto& [component, counts] : cells_and_contacts) {
      const auto [cells, contacts] = counts;
      states = std::min(
          countless, states * planar_partitions(cells, cells - std::min(cells - 1, contacts / 2)));
    }
    // Only the cells behind the frontier can join those on it, and a small region has few to spare.
    const std::size_t width = boundary.items().size();
    const double patterns = subsets_up_to(width, most_items);
    const auto behind = std::min<std::size_t>(boundary.step() - width, most_items);
    states = std::min(states, patterns * power(1.15, behind));
    cuts[cut] = {boundary.step(), std::min(states, countless), patterns, width};
  }
  return cuts;
}

}  // namespace gridpick::sweep
