// Backtracking: add one item at a time, and undo it to try the next.
//
// Pieces are added in increasing order, each only if no earlier one attacks it. A region grows from
// its least item by any neighbour; a neighbour that has had its turn is never offered again, so
// each region is met once, T and cross shapes too, which a walk from cell to cell would miss.
#include "engines/count/reference/reference.hpp"
#include "engines/count/reference/walker.hpp"

namespace gridpick::reference {
namespace {

class Backtrack : public Walker {
 public:
  using Walker::Walker;

  [[nodiscard]] Estimate estimate() const override {
    return {instance().connects() ? 1e-7 * subsets(instance().item_count())
                                  : seconds_to_place(all_items()),
            0};
  }

 private:
  struct Walk {
    const Visit& visit;
    Pacer pacer;
    Items chosen;
    std::vector<bool> offered;
  };

  [[nodiscard]] bool walk_from(Vertex first, const Visit& visit) const override {
    Walk walk{visit, Pacer(run(), 1 << 12), {first}, std::vector<bool>(instance().item_count())};
    return instance().connects() ? grow_region(walk, {}) : add_pieces(walk);
  }

  [[nodiscard]] bool is_full(const Items& chosen) const {
    return size_of(chosen) >= instance().sizes().max;
  }

  bool add_pieces(Walk& walk) const {
    if (!walk.visit(walk.chosen)) return false;
    if (is_full(walk.chosen)) return true;
    for (Vertex item = walk.chosen.back() + 1; item < instance().item_count(); ++item) {
      walk.pacer.tick();
      if (attacks_any(item, walk.chosen)) continue;
      walk.chosen.push_back(item);
      if (!add_pieces(walk)) return false;
      walk.chosen.pop_back();
    }
    return true;
  }

  bool grow_region(Walk& walk, Items candidates) const {
    walk.pacer.tick();
    const bool is_region = !instance().has_orbits() || is_connected(walk.chosen);
    if (is_region && !walk.visit(walk.chosen)) return false;
    if (is_full(walk.chosen)) return true;

    Items fresh;
    for (const Vertex item : instance().graph().neighbours(walk.chosen.back())) {
      if (item > walk.chosen.front() && !walk.offered[item]) fresh.push_back(item);
    }
    for (const Vertex item : fresh) walk.offered[item] = true;
    candidates.insert(candidates.end(), fresh.begin(), fresh.end());
    while (!candidates.empty()) {
      walk.chosen.push_back(candidates.back());
      candidates.pop_back();
      if (!grow_region(walk, candidates)) return false;
      walk.chosen.pop_back();
    }
    for (const Vertex item : fresh) walk.offered[item] = false;
    return true;
  }
};

}  // namespace

std::unique_ptr<Engine> prepare_backtrack(const Instance& instance, const Goal& goal, Run& run) {
  if (goal.variant || instance.item_count() > most_items) return nullptr;
  return std::make_unique<Backtrack>(instance, run);
}

}  // namespace gridpick::reference
