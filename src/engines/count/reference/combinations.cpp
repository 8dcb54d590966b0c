// The usual solution of the seven princesses: number the cells, take every combination of the right
// size, and test it.
#include <algorithm>

#include "engines/count/reference/reference.hpp"
#include "engines/count/reference/walker.hpp"

namespace gridpick::reference {
namespace {

class Combinations : public Walker {
 public:
  using Walker::Walker;

  [[nodiscard]] Estimate estimate() const override {
    return {2e-7 * subsets(instance().item_count()), 0};
  }

 private:
  [[nodiscard]] bool walk_from(Vertex first, const Visit& visit) const override {
    Items chosen{first};
    Pacer pacer(run(), 1 << 10);
    return extend(chosen, visit, pacer);
  }

  bool extend(Items& chosen, const Visit& visit, Pacer& pacer) const {
    pacer.tick();
    const Range sizes = instance().sizes();
    const std::int64_t size = size_of(chosen);
    if (sizes.contains(size) && obeys_rule(chosen) && !visit(chosen)) return false;
    if (size >= sizes.max) return true;
    for (Vertex item = chosen.back() + 1; item < instance().item_count(); ++item) {
      chosen.push_back(item);
      if (!extend(chosen, visit, pacer)) return false;
      chosen.pop_back();
    }
    return true;
  }

  [[nodiscard]] bool obeys_rule(const Items& chosen) const {
    if (instance().connects()) return is_connected(chosen);
    return std::ranges::none_of(chosen, [&](Vertex item) { return attacks_any(item, chosen); });
  }
};

}  // namespace

std::unique_ptr<Engine> prepare_combinations(const Instance& instance, const Goal& goal, Run& run) {
  if (goal.variant || instance.item_count() > most_items) return nullptr;
  return std::make_unique<Combinations>(instance, run);
}

}  // namespace gridpick::reference
