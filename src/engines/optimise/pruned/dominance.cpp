// The states go into a tree, split by size and then by slots. A node knows the slots that all its
// states block and their greatest size, which often shows that none of them can dominate a state.
#include <algorithm>
#include <bit>
#include <tuple>

#include "engines/optimise/pruned/pruned_sweep.hpp"

namespace gridpick::pruned {
namespace {

/// Whether the slots that `a` has and `b` lacks lie in at most `most` cliques.
bool exceeds_by_at_most(const Slots& a, const Slots& b, std::int32_t most,
                        const SlotCliques& cliques) {
  std::uint64_t low = a[0] & ~b[0];
  std::uint64_t high = a[1] & ~b[1];
  for (; most > 0 && (low | high) != 0; --most) {
    const Slots& clique = cliques[low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)];
    low &= ~clique[0];
    high &= ~clique[1];
  }
  return most >= 0 && (low | high) == 0;
}

class Tree {
 public:
  /// The states, which must block different slots, are reordered.
  Tree(std::span<State> states, const SlotCliques& cliques, Run& run)
      : states_(states), cliques_(cliques), nodes_(run), pacer_(run) {
    nodes_.reserve(2 * states.size());
    build(0, states.size());
  }

  [[nodiscard]] bool dominates(const State& state) {
    const std::int64_t at_start = work_;
    bool found = false;
    for (std::size_t at = 0; at < nodes_.size() && !found; ++work_) {
      const Node& node = nodes_[at];
      const bool may =
          exceeds_by_at_most(node.common, state.blocked, node.size - state.size, cliques_);
      found = may && node.end == at + 1 && node.common != state.blocked;
      at = may ? at + 1 : node.end;
    }
    pacer_.tick(work_ - at_start);
    return found;
  }
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  /// Nodes are stored depth first, and a leaf is one state.
  struct Node {
    Slots common;
    std::int32_t size;
    std::uint32_t end;
  };

  void build(std::size_t first, std::size_t last) {
    const std::span<State> states = states_.subspan(first, last - first);
    const std::size_t at = nodes_.size();
    Node node{states[0].blocked, states[0].size, 0};
    Slots any{};
    std::int32_t least = node.size;
    for (const State& state : states) {
      node.common = {node.common[0] & state.blocked[0], node.common[1] & state.blocked[1]};
      any = {any[0] | state.blocked[0], any[1] | state.blocked[1]};
      node.size = std::max(node.size, state.size);
      least = std::min(least, state.size);
    }
    work_ += 2 * std::ssize(states);
    pacer_.tick(std::ssize(states));
    nodes_.push_back(node);
    if (states.size() > 1) {
      const std::size_t word = any[0] != node.common[0] ? 0 : 1;
      const std::uint64_t bit = std::bit_floor(any[word] & ~node.common[word]);
      const auto goes_first = [&](const State& state) {
        return least < node.size ? state.size > least : (state.blocked[word] & bit) == 0;
      };
      const std::size_t middle = last - std::ranges::partition(states, goes_first).size();
      build(first, middle);
      build(middle, last);
    }
    nodes_[at].end = static_cast<std::uint32_t>(nodes_.size());
  }

  std::span<State> states_;
  const SlotCliques& cliques_;
  Buffer<Node> nodes_;
  std::int64_t work_ = 0;

  Pacer pacer_;
};

}  // namespace

std::int64_t drop_dominated(Buffer<State>& states, const SlotCliques& cliques, Run& run) {
  std::ranges::sort(states, {}, [](const State& state) {
    return std::tuple(state.blocked[0], state.blocked[1], -state.size, state.before, state.recent);
  });
  const std::int64_t sorting = 16 * std::ssize(states);
  states.resize(states.size() - std::ranges::unique(states, {}, &State::blocked).size());
  // Dominance is transitive and now has no ties, so each state that goes leaves a better one.
  Tree tree(states, cliques, run);
  const auto is_dominated = [&](const State& state) { return tree.dominates(state); };
  states.resize(states.size() - std::ranges::remove_if(states, is_dominated).size());
  return sorting + tree.work();
}

}  // namespace gridpick::pruned
