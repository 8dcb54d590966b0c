#include "graph/components.hpp"

#include <algorithm>
#include <utility>

namespace gridpick {
namespace {

/// Union-find, in which a group's root is its least item.
class UnionFind {
 public:
  UnionFind(Vertex items, Run& run) : parent_(run, items), count_(items) {
    Pacer pacer(run, 1 << 20);
    for (Vertex item = 0; item < items; ++item) {
      pacer.tick();
      parent_[item] = item;
    }
  }

  Vertex root(Vertex item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  void join(Vertex a, Vertex b) {
    if (a == Instance::no_item || b == Instance::no_item) return;
    a = root(a);
    b = root(b);
    if (a == b) return;
    parent_[std::max(a, b)] = std::min(a, b);
    --count_;
  }

  [[nodiscard]] Vertex count() const { return count_; }

 private:
  Buffer<Vertex> parent_;
  Vertex count_;
};

void join_neighbours(const Instance& instance, UnionFind& groups, Run& run) {
  const Geometry& geometry = instance.geometry();
  Pacer pacer(run);
  for (const Step ride : geometry.rule().rides()) {
    if (groups.count() <= 1) return;
    const Reservation memory(run, 2 * sizeof(Vertex) * geometry.cell_count());
    const Lines lines = geometry.lines(ride);
    std::vector<Vertex> last_on(lines.count, Instance::no_item);
    for (const CellId cell : instance.cells()) {
      pacer.tick();
      const Vertex item = instance.item_at(cell);
      groups.join(item, std::exchange(last_on[lines.line_of[cell]], item));
    }
  }
  for (const Step leap : geometry.rule().leaps()) {
    if (groups.count() <= 1) return;
    for (const CellId cell : instance.cells()) {
      pacer.tick();
      const std::optional<Cell> to = geometry.after(geometry.cell_of(cell), leap);
      if (to) groups.join(instance.item_at(cell), instance.item_at(geometry.id_of(*to)));
    }
  }
}

/// It depends on the model, not on the instance's sizes, so that a double check splits alike.
bool stays_whole(const Instance& instance) {
  if (!instance.is_regions()) return instance.quotas().concern_labels();
  // Small regions are counted all over a board in less time than its components take to find.
  constexpr std::int64_t small_size = 12;
  const Model& model = instance.model();
  return model.open_cells() == model.geometry().cell_count() ||
         (model.quotas().size.max <= small_size && model.open_cells() > 64);
}

}  // namespace

std::vector<Instance> components_of(const Instance& instance, Run& run) {
  if (stays_whole(instance)) return {instance};
  UnionFind groups(instance.item_count(), run);
  join_neighbours(instance, groups, run);
  if (groups.count() <= 1) return {instance};

  constexpr std::uint64_t bytes_per_component = 512;
  const Reservation memory(
      run, groups.count() * bytes_per_component + 2 * sizeof(Vertex) * instance.item_count());
  Buffer<Vertex> group_of_root(run, instance.item_count());
  std::vector<std::vector<Vertex>> members;
  Pacer pacer(run, 1 << 12);
  for (Vertex item = 0; item < instance.item_count(); ++item) {
    pacer.tick();
    if (groups.root(item) == item) {
      group_of_root[item] = static_cast<Vertex>(members.size());
      members.emplace_back();
    }
    members[group_of_root[groups.root(item)]].push_back(item);
  }
  std::ranges::sort(members, {},
                    [](const auto& items) { return std::pair(items.size(), items[0]); });

  const Quotas quotas =
      instance.is_regions() ? instance.quotas() : Quotas{.size = {0, instance.quotas().size.max}};
  std::vector<Instance> components;
  for (const std::vector<Vertex>& items : members) {
    pacer.tick();
    std::vector<CellId> cells;
    std::vector<std::uint32_t> starts{0};
    for (const Vertex item : items) {
      for (const CellId cell : instance.cells_of(item)) cells.push_back(cell);
      starts.push_back(static_cast<std::uint32_t>(cells.size()));
    }
    if (cells.size() == items.size()) starts = {};
    components.emplace_back(instance.model(), run, quotas, std::move(cells), std::move(starts));
  }
  return components;
}

}  // namespace gridpick
