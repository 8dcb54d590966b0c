#include "engines/optimise/matching/hungarian.hpp"

#include <algorithm>
#include <array>

namespace gridpick::matching {
namespace {

constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();

}  // namespace

Hungarian::Hungarian(Buffer<Edge> edges, std::span<const std::uint32_t> starts, Vertex rights,
                     Run& run)
    : run_(run),
      edges_(std::move(edges)),
      prices_(run, rights, 0),
      mates_(run, rights, none),
      distances_(run, rights, unreached),
      arrivals_(run, rights) {
  for (Vertex left = 0; left + 1 < starts.size(); ++left) {
    lefts_.push_back({.edges = {edges_.data() + starts[left], edges_.data() + starts[left + 1]}});
    order_.push_back(left);
  }
  // Those with least choice go first, and then seldom have to be moved.
  std::ranges::stable_sort(order_, {}, [&](Vertex left) {
    return std::max(lefts_[left].edges.size(), shortlist_length);
  });
}

void Hungarian::maximise() {
  for (; done_ < order_.size(); ++done_) {
    search_from(order_[done_]);
    augment(order_[done_]);
  }
}

void Hungarian::finish_greedily() {
  for (; done_ < order_.size(); ++done_) {
    Left& left = lefts_[order_[done_]];
    for (const Edge& edge : left.edges) {
      left.potential = std::max(left.potential, profit(edge));
      if (mates_[edge.right] == none && edge.weight > left.matched.weight) left.matched = edge;
    }
    if (left.matched.right != none) mates_[left.matched.right] = order_[done_];
  }
}

void Hungarian::draw_up_shortlist(Left& left) {
  if (left.edges.size() <= shortlist_length) return;
  // An insertion sort that keeps only the front in order.
  std::array<std::int64_t, shortlist_length + 1> profits{};
  for (std::size_t next = 0; next < left.edges.size(); ++next) {
    const std::int64_t own = profit(left.edges[next]);
    if (next > shortlist_length && own <= profits.back()) continue;
    std::size_t place = std::min(next, shortlist_length);
    const Edge edge = std::exchange(left.edges[next], left.edges[place]);
    for (; place > 0 && profits[place - 1] < own; --place) {
      profits[place] = profits[place - 1];
      left.edges[place] = left.edges[place - 1];
    }
    profits[place] = own;
    left.edges[place] = edge;
  }
  left.other_profit = profits.back();
}

void Hungarian::search_from(Vertex root) {
  Left& own = lefts_[root];
  draw_up_shortlist(own);
  for (const Edge& edge : own.edges.first(std::min(own.edges.size(), shortlist_length)))
    own.potential = std::max(own.potential, profit(edge));
  heap_.clear();
  end_distance_ = unreached;
  reach(root, 0);
  const auto rights = static_cast<Vertex>(prices_.size());
  while (!heap_.empty() && heap_.top().key < end_distance_) {
    const MinHeap::Entry next = heap_.pop();
    if (next.vertex >= rights) {
      Left& left = lefts_[next.vertex - rights];
      draw_up_shortlist(left);
      relax(next.vertex - rights, left.edges);
    } else if (next.key == distances_[next.vertex]) {
      reach(mates_[next.vertex], next.key);
    }
  }
}

void Hungarian::reach(Vertex left, std::int64_t distance) {
  Left& own = lefts_[left];
  own.distance = distance;
  reached_lefts_.push_back(left);
  if (distance + own.potential < end_distance_) {
    end_distance_ = distance + own.potential;
    end_ = {left};
  }
  relax(left, own.edges.first(std::min(own.edges.size(), shortlist_length)));
  const std::int64_t others =
      distance + std::max<std::int64_t>(own.potential - own.other_profit, 0);
  if (others < end_distance_)
    heap_.push({others, static_cast<Vertex>(prices_.size()) + left, none});
}

void Hungarian::relax(Vertex left, std::span<const Edge> edges) {
  pacer_.tick(1 + std::ssize(edges));
  const std::int64_t base = lefts_[left].distance + lefts_[left].potential;
  for (const Edge& edge : edges) {
    const std::int64_t distance = base - profit(edge);
    if (distance >= std::min(end_distance_, distances_[edge.right])) continue;
    if (mates_[edge.right] == none) {
      end_distance_ = distance;
      end_ = {left, edge};
      continue;
    }
    if (distances_[edge.right] == unreached) reached_rights_.push_back(edge.right);
    distances_[edge.right] = distance;
    arrivals_[edge.right] = {left, edge};
    // Breadth first among ties, which keeps the search near its root.
    heap_.push({distance, edge.right, static_cast<std::uint32_t>(reached_lefts_.size())});
  }
}

void Hungarian::augment(Vertex root) {
  for (const Vertex left : reached_lefts_)
    lefts_[left].potential -= end_distance_ - lefts_[left].distance;
  for (const Vertex right : reached_rights_) {
    prices_[right] += std::max<std::int64_t>(end_distance_ - distances_[right], 0);
    distances_[right] = unreached;
  }
  reached_lefts_.clear();
  reached_rights_.clear();
  for (Arrival step = end_;;) {
    const Edge before = std::exchange(lefts_[step.left].matched, step.edge);
    if (step.edge.right != none) mates_[step.edge.right] = step.left;
    if (step.left == root) return;
    step = arrivals_[before.right];
  }
}

}  // namespace gridpick::matching
