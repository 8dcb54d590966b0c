#include "engines/count/sweep/state_counts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "engines/count/sweep/order.hpp"
#include "graph/union_find.hpp"
#include "support/buffer.hpp"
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
  /// The width of a step counts the boundary and, with `both_sides`, its unread neighbours too.
  Boundary(const Graph& graph, std::span<const Vertex> order, bool both_sides)
      : order_(order),
        step_of_(steps_of(order)),
        last_use_(graph.size()),
        widths_(order.size() + 1) {
    for (Vertex item = 0; item < graph.size(); ++item) {
      Vertex first_use = last_use_[item] = step_of_[item];
      for (const Vertex other : graph.neighbours(item)) {
        first_use = std::min(first_use, step_of_[other]);
        last_use_[item] = std::max(last_use_[item], step_of_[other]);
      }
      ++widths_[(both_sides ? first_use : step_of_[item]) + 1];
      if (last_use_[item] + 1 < widths_.size()) --widths_[last_use_[item] + 1];
    }
    std::partial_sum(widths_.begin(), widths_.end(), widths_.begin());
  }

  /// Moves to the widest step in one of `cuts` equal stretches, and calls read(item) on the way.
  template <class Read>
  void move_to(std::size_t cut, std::size_t cuts, const Read& read) {
    const std::size_t first = order_.size() * cut / cuts + 1;
    stretch_ = std::span(widths_).subspan(first, order_.size() * (cut + 1) / cuts + 1 - first);
    // Of equally wide steps the last, which has the most behind it.
    const auto widest = std::max_element(stretch_.rbegin(), stretch_.rend());
    for (const std::size_t target = first + (stretch_.rend() - widest - 1); step_ < target;
         ++step_) {
      items_.push_back(order_[step_]);
      read(order_[step_]);
    }
    std::erase_if(items_, [&](Vertex item) { return last_use_[item] < step_; });
  }

  /// Takes the states to grow exponentially with the width.
  [[nodiscard]] double mean_share(double states) const {
    const double bits_each = rough_log2(states) / std::max(1, widths_[step_]);
    double sum = 0;
    for (const int width : stretch_) {
      const double bits_fewer = bits_each * (widths_[step_] - width);
      const auto whole = static_cast<int>(bits_fewer);
      sum += std::ldexp(1 - (bits_fewer - whole) / 2, -whole);
    }
    return sum / static_cast<double>(stretch_.size());
  }

  [[nodiscard]] std::size_t step() const { return step_; }
  [[nodiscard]] std::span<const Vertex> items() const { return items_; }
  [[nodiscard]] bool is_read(Vertex item) const { return step_of_[item] < step_; }
  [[nodiscard]] bool holds(Vertex item) const { return is_read(item) && last_use_[item] >= step_; }

 private:
  std::span<const Vertex> order_;
  std::vector<Vertex> step_of_;
  std::vector<Vertex> last_use_;
  std::vector<int> widths_;
  std::span<const int> stretch_;
  std::vector<Vertex> items_;
  std::size_t step_ = 0;
};

/// Knuth's estimate of the size of a tree (1975): go down at random, and multiply the number of
/// choices on the way. Two trees each have at least a leaf for every state, so the smaller is
/// taken.
class ConflictProbes {
 public:
  ConflictProbes(const Graph& graph, const Boundary& boundary, Run& run)
      : graph_(graph),
        boundary_(boundary),
        mark_(graph.size()),
        support_(graph.size()),
        crossings_(run),
        crossings_of_(run, graph.size()) {}

  Cut estimate(std::int64_t most_items, std::size_t probes) {
    threatened_.clear();
    crossings_.resize(0);
    ++round_;
    for (const Vertex item : boundary_.items()) {
      list_crossings(item);
      for (const Vertex other : across(item)) {
        if (std::exchange(mark_[other], round_) != round_) threatened_.push_back(other);
      }
    }
    for (const Vertex item : threatened_) list_crossings(item);
    double placements = 0;
    double patterns = 0;
    for (std::size_t probe = 0; probe < probes; ++probe) {
      placements += probe_placements(most_items);
      patterns += probe_patterns();
    }
    const double states = std::min(placements, patterns) / static_cast<double>(probes);
    return {boundary_.step(), states, 1, threatened_.size(), boundary_.mean_share(states)};
  }

 private:
  void list_crossings(Vertex item) {
    const std::size_t first = crossings_.size();
    for (const Vertex other : graph_.neighbours(item)) {
      if (boundary_.is_read(other) != boundary_.is_read(item)) crossings_.push_back(other);
    }
    crossings_of_[item] = {first, crossings_.size()};
  }

  /// The item's neighbours on the other side of the cut.
  [[nodiscard]] std::span<const Vertex> across(Vertex item) const {
    const auto [first, end] = crossings_of_[item];
    return {crossings_.data() + first, end - first};
  }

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
    for (const Vertex item : threatened_) support_[item] = static_cast<Vertex>(across(item).size());
    double patterns = 1;
    for (const Vertex item : threatened_) {
      if (support_[item] == 0) continue;
      const bool may_be_safe = withdraw_support(item, 1);
      if (may_be_safe) patterns *= 2;
      if (patterns > countless) break;
      if (may_be_safe && random_.below(2) == 0) {
        for (const Vertex other : across(item)) mark_[other] = round_;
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
    for (const Vertex attacker : across(item)) {
      if (mark_[attacker] == round_) continue;
      for (const Vertex other : across(attacker)) {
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
  Buffer<Vertex> crossings_;
  Buffer<std::array<std::size_t, 2>> crossings_of_;  ///< First and end, for the items at the cut.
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

double rough_log2(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(std::max(value, 1.0), &exponent);
  return exponent + 2 * mantissa - 2;
}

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
                                       std::int64_t most_items, Effort effort, Run& run) {
  Boundary boundary(graph, order, true);
  ConflictProbes probes(graph, boundary, run);
  std::vector<Cut> cuts(std::min(effort.cuts, order.size()));
  for (std::size_t cut = 0; cut < cuts.size(); ++cut) {
    run.poll();
    boundary.move_to(cut, cuts.size(), [](Vertex) {});
    cuts[cut] = probes.estimate(most_items, effort.probes);
  }
  return cuts;
}

std::vector<Cut> count_region_states(const Graph& graph, std::span<const Vertex> order,
                                     std::int64_t most_items, Effort effort, Run& run) {
  Boundary boundary(graph, order, false);
  // Cells can be joined only within a component of what has been read.
  UnionFind read(graph.size(), run);
  std::vector<Cut> cuts(std::min(effort.cuts, order.size()));
  for (std::size_t cut = 0; cut < cuts.size(); ++cut) {
    run.poll();
    boundary.move_to(cut, cuts.size(), [&](Vertex item) {
      for (const Vertex other : graph.neighbours(item)) {
        if (boundary.is_read(other)) read.join(other, item);
      }
    });
    std::map<Vertex, std::pair<std::size_t, std::size_t>> cells_and_contacts;
    for (const Vertex item : boundary.items()) {
      auto& [cells, contacts] = cells_and_contacts[read.root(item)];
      ++cells;
      contacts += std::ranges::count_if(graph.neighbours(item),
                                        [&](Vertex other) { return boundary.holds(other); });
    }
    double states = 1;
    std::size_t all_runs = 0;
    for (const auto& [component, counts] : cells_and_contacts) {
      const auto [cells, contacts] = counts;
      const std::size_t runs = cells - std::min(cells - 1, contacts / 2);
      states = std::min(countless, states * planar_partitions(cells, runs));
      all_runs += runs;
    }
    // Only the cells behind the frontier can join those on it, and a small region has few to spare.
    // Each has more to join where the frontier's cells do not touch, as on a diagonal.
    const std::size_t width = boundary.items().size();
    const double patterns = subsets_up_to(width, most_items);
    const auto behind = std::min<std::size_t>(boundary.step() - width, most_items);
    const double scattered =
        static_cast<double>(all_runs) / static_cast<double>(std::max<std::size_t>(width, 1));
    states = std::min(states, patterns * power(1.15 + 0.2 * scattered, behind));
    cuts[cut] = {boundary.step(), std::min(states, countless), patterns, width,
                 boundary.mean_share(states)};
  }
  return cuts;
}

}  // namespace gridpick::sweep
