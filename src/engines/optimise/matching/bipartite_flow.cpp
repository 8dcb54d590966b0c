#include "engines/optimise/matching/bipartite_flow.hpp"

#include <algorithm>
#include <numeric>

#include "platform/cpu.hpp"

namespace gridpick::matching {

BipartiteFlow::BipartiteFlow(Buffer<std::int64_t> capacities, Vertex lefts, Run& run)
    : run_(run), lefts_(lefts), spare_(std::move(capacities)) {
  starts_.reserve(size() + std::size_t{2});
}

void BipartiteFlow::add_edges(std::span<const Vertex> rights) {
  const std::size_t arcs = heads_.size() + rights.size();
  if (arcs > std::numeric_limits<Arc>::max() / 2)
    throw Stopped(Stop::Cause::memory, "a minimum cut takes at most 2^31 pairs of cells");
  heads_.resize(arcs);
  std::ranges::copy(rights, heads_.end() - rights.size());
  starts_.push_back(static_cast<Arc>(arcs));
}

void BipartiteFlow::link() {
  flows_.assign(heads_.size(), 0);
  edge_of_.resize(edges());
  heads_.resize(std::size_t{2} * edges());
  starts_.resize(size() + std::size_t{2});
  std::fill(starts_.begin() + lefts_ + 1, starts_.end(), 0);
  for (Arc arc = 0; arc < edges(); ++arc) ++starts_[heads_[arc] + 2];
  std::partial_sum(starts_.begin() + lefts_, starts_.end(), starts_.begin() + lefts_);
  for (Vertex left = 0; left < lefts_; ++left) {
    pacer_.tick();
    for (Arc arc = starts_[left]; arc < starts_[left + 1]; ++arc) {
      const Arc twin = starts_[heads_[arc] + 1]++;
      heads_[twin] = left;
      edge_of_[arc] = twin - edges();
    }
  }
  labels_.assign(size(), 0);
  distances_.resize(size());
  queue_.resize(size() + std::size_t{1});
}

void BipartiteFlow::maximise() {
  for (Vertex left = 0; left < lefts_; ++left) active_.push_back(left);
  // The first labels are as good as exact.
  std::int64_t credit = std::int64_t{2} * lefts_;
  while (!active_.empty()) {
    credit -= discharge_all();
    if (credit >= 0) continue;
    credit = relabel_all() / 2;
    active_.clear();
    for (Vertex left = 0; left < lefts_; ++left) {
      if (spare_[left] > 0 && labels_[left] != cut_off) active_.push_back(left);
    }
  }
  relabel_all();
}

/// Excess is followed for a few steps while its part of the graph is in the cache, which nearly
/// halves the time on boards of a million cells. Returns the number of steps.
std::int64_t BipartiteFlow::discharge_all() {
  constexpr std::size_t block = 256;
  constexpr int rounds = 8;
  std::int64_t steps = 0;
  left_over_.clear();
  for (std::size_t first = 0; first < active_.size(); first += block) {
    next_active_.resize(std::min(block, active_.size() - first));
    std::copy_n(active_.begin() + first, next_active_.size(), next_active_.begin());
    for (int round = 0; round < rounds; ++round) {
      std::swap(round_, next_active_);
      next_active_.clear();
      for (const Vertex left : round_) steps += discharge(left);
    }
    for (const Vertex left : next_active_) left_over_.push_back(left);
  }
  std::swap(active_, left_over_);
  return steps;
}

/// Each load needs the one before, so the earlier ones look further ahead.
GRIDPICK_INLINE void BipartiteFlow::prefetch_along(std::span<const Vertex> coming) const {
  if (coming.size() <= 16) return;
  __builtin_prefetch(&starts_[coming[16]]);
  const Arc first = starts_[coming[8]];
  __builtin_prefetch(heads_.data() + first);
  __builtin_prefetch(edge_of_.data() + std::min(first, edges()));
  const Vertex near = coming[3];
  if (near >= lefts_) return;
  for (Arc arc = starts_[near]; arc < starts_[near + 1]; ++arc)
    __builtin_prefetch(&flows_[edge_of_[arc]]);
}

/// A breadth-first search back from the right vertices with room. Returns how many it reached.
std::int64_t BipartiteFlow::relabel_all() {
  std::ranges::fill(distances_, cut_off);
  Label* const distances = distances_.data();
  Vertex* const queue = queue_.data();
  std::size_t end = 0;
  // Whether a vertex is new cannot be predicted, so this does without a branch.
  const auto reach = [&](Vertex vertex, Label distance, bool is_joined) {
    const Label old = distances[vertex];
    const Label mask = is_joined ? 0 : cut_off;
    queue[end] = vertex;
    end += (old == cut_off) & is_joined;
    distances[vertex] = std::min(old, distance | mask);
  };
  for (Vertex right = lefts_; right < size(); ++right) reach(right, 0, spare_[right] > 0);
  for (std::size_t next = 0; next < end; ++next) {
    pacer_.tick();
    prefetch_along({queue + next, queue + end});
    const Vertex vertex = queue[next];
    const Label distance = distances[vertex] + 1;
    const Arc last = starts_[vertex + 1];
    if (vertex >= lefts_) {
      for (Arc arc = starts_[vertex]; arc < last; ++arc) reach(heads_[arc], distance, true);
    } else {
      for (Arc arc = starts_[vertex]; arc < last; ++arc)
        reach(heads_[arc], distance, flows_[edge_of_[arc]] > 0);
    }
  }
  std::swap(labels_, distances_);
  return static_cast<std::int64_t>(end);
}

/// Returns the number of steps.
std::int64_t BipartiteFlow::discharge(Vertex left) {
  const auto ranked = [](Label label, Arc arc) { return std::uint64_t{label} << 32 | arc; };
  std::int64_t steps = 0;
  while (spare_[left] > 0) {
    ++steps;
    std::uint64_t nearest = ranked(cut_off, 0);
    for (Arc arc = starts_[left]; arc < starts_[left + 1]; ++arc)
      nearest = std::min(nearest, ranked(labels_[heads_[arc]], arc));
    labels_[left] = after(static_cast<Label>(nearest >> 32));
    if (labels_[left] == cut_off) break;
    const Vertex right = heads_[static_cast<Arc>(nearest)];
    std::int64_t* source = &spare_[right];
    Vertex displaced = left;
    if (*source == 0) {
      std::uint64_t back = ranked(cut_off, 0);
      for (Arc arc = starts_[right]; arc < starts_[right + 1]; ++arc) {
        const Label mask = flows_[arc - edges()] > 0 ? 0 : cut_off;
        back = std::min(back, ranked(labels_[heads_[arc]] | mask, arc));
      }
      if (const Label label = after(static_cast<Label>(back >> 32)); label > labels_[right]) {
        labels_[right] = label;
        // A vertex that only its own flow leads back to would climb for ever.
        if (steps < 64) continue;
        next_active_.push_back(left);
        break;
      }
      source = &flows_[static_cast<Arc>(back) - edges()];
      displaced = heads_[static_cast<Arc>(back)];
    }
    const std::int64_t amount = std::min(spare_[left], *source);
    *source -= amount;
    spare_[left] -= amount;
    flows_[edge_of_[static_cast<Arc>(nearest)]] += amount;
    if (displaced == left) continue;
    if (spare_[displaced] == 0) next_active_.push_back(displaced);
    spare_[displaced] += amount;
  }
  pacer_.tick(steps);
  return steps;
}

}  // namespace gridpick::matching
