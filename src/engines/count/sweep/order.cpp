#include "engines/count/sweep/order.hpp"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

namespace gridpick::sweep {
namespace {

Order reversed(Order order) {
  std::ranges::reverse(order);
  return order;
}

/// Always reads the item that widens the frontier least, among those that touch it. On sparse and
/// stringy graphs that follows the strings, where a straight line would cut them all.
class GreedyOrder {
 public:
  GreedyOrder(const Graph& graph, const Order& guide)
      : graph_(graph),
        guide_(guide),
        turn_(steps_of(guide)),
        status_(graph.size(), Status::far),
        far_neighbours_(graph.size()) {
    for (Vertex item = 0; item < graph.size(); ++item)
      far_neighbours_[item] = static_cast<Vertex>(graph.neighbours(item).size());
  }

  Order make(const Run& run) {
    Order order;
    Pacer pacer(run, 1 << 12);
    for (const Vertex seed : guide_) {
      if (status_[seed] == Status::far) bring_near(seed);
      while (!queue_.empty()) {
        pacer.tick();
        const Vertex item = guide_[queue_.top().second];
        queue_.pop();
        if (status_[item] == Status::read) continue;
        status_[item] = Status::read;
        order.push_back(item);
        for (const Vertex other : graph_.neighbours(item)) {
          if (status_[other] == Status::far) bring_near(other);
        }
      }
    }
    return order;
  }

 private:
  enum class Status : std::uint8_t { far, near, read };
  using Entry = std::pair<Vertex, Vertex>;  // How many items it would bring near, and its turn.

  void bring_near(Vertex item) {
    status_[item] = Status::near;
    queue_.emplace(far_neighbours_[item], turn_[item]);
    for (const Vertex other : graph_.neighbours(item)) {
      --far_neighbours_[other];
      if (status_[other] == Status::near) queue_.emplace(far_neighbours_[other], turn_[other]);
    }
  }

  const Graph& graph_;
  const Order& guide_;
  std::vector<Vertex> turn_;
  std::vector<Status> status_;
  std::vector<Vertex> far_neighbours_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::vector<Vertex> steps_of(std::span<const Vertex> order) {
  std::vector<Vertex> step_of(order.size());
  for (Vertex step = 0; step < order.size(); ++step) step_of[order[step]] = step;
  return step_of;
}

Orders::Orders(const Graph& graph, std::span<const Cell> places, const Run& run)
    : graph_(graph), places_(places), run_(run), component_(graph.size(), graph.size()) {
  std::vector<Vertex> pending;
  for (Vertex seed = 0; seed < graph.size(); ++seed) {
    if (component_[seed] != graph.size()) continue;
    component_[seed] = seed;
    for (pending.push_back(seed); !pending.empty();) {
      const Vertex item = pending.back();
      pending.pop_back();
      for (const Vertex other : graph.neighbours(item)) {
        if (std::exchange(component_[other], seed) != seed) pending.push_back(other);
      }
    }
  }
}

Order Orders::sorted_by(const std::function<Key(Cell)>& key) const {
  run_.poll();
  std::vector<std::tuple<Vertex, Key, Vertex>> keyed;
  keyed.reserve(places_.size());
  for (Vertex item = 0; item < graph_.size(); ++item)
    keyed.emplace_back(component_[item], key(places_[item]), item);
  if (!std::ranges::is_sorted(keyed)) std::ranges::sort(keyed);
  Order order;
  order.reserve(keyed.size());
  for (const auto& entry : keyed) order.push_back(std::get<2>(entry));
  return order;
}

Order Orders::by_lines(Step ride) const {
  const auto line_of = [&](Cell cell) {
    return std::int64_t{cell.row} * ride.columns - std::int64_t{cell.column} * ride.rows;
  };
  std::map<std::int64_t, std::int64_t> length;
  for (const Cell cell : places_) ++length[line_of(cell)];
  return sorted_by([&](Cell cell) { return Key{length[line_of(cell)], line_of(cell)}; });
}

Order Orders::greedily(const Order& guide) const { return GreedyOrder(graph_, guide).make(run_); }

std::vector<OrderRecipe> Orders::recipes(std::span<const Step> rides) const {
  const auto slanted = [this](int down, int across) {
    return sorted_by([=](Cell cell) {
      return Key{std::int64_t{cell.row} * down + std::int64_t{cell.column} * across,
                 down == 0 ? cell.row : cell.column};
    });
  };
  std::vector<OrderRecipe> recipes = {{"by rows", [=] { return slanted(1, 0); }},
                                      {"by columns", [=] { return slanted(0, 1); }}};
  const auto extent = [&](int Cell::* side) {
    return std::ranges::max(places_, {}, side).*side - std::ranges::min(places_, {}, side).*side;
  };
  if (!places_.empty() && extent(&Cell::column) > extent(&Cell::row))
    std::swap(recipes[0], recipes[1]);
  for (const Step ride : rides.first(std::min<std::size_t>(rides.size(), 4))) {
    recipes.push_back({"by lines, shortest first", [=, this] { return by_lines(ride); }});
  }
  // The greedy order costs a queue entry for each edge, and gains nothing on dense graphs.
  const bool is_sparse = graph_.edge_count() < 16 * std::size_t{graph_.size()};
  if (is_sparse) recipes.push_back({"greedily", [=, this] { return greedily(slanted(1, 0)); }});
  recipes.push_back({"by rows, backwards", [=] { return reversed(slanted(1, 0)); }});
  recipes.push_back({"by columns, backwards", [=] { return reversed(slanted(0, 1)); }});
  recipes.push_back({"by diagonals", [=] { return slanted(1, 1); }});
  recipes.push_back({"by diagonals", [=] { return slanted(1, -1); }});
  if (!is_sparse) return recipes;
  for (const Step way :
       {Step{0, 1}, Step{-1, 0}, Step{0, -1}, Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}}) {
    recipes.push_back({"greedily", [=, this] { return greedily(slanted(way.rows, way.columns)); }});
    recipes.push_back({"greedily, backwards",
                       [=, this] { return reversed(greedily(slanted(way.rows, way.columns))); }});
  }
  return recipes;
}

std::vector<OrderRecipe> Orders::variants(const Order& first) const {
  const auto swapped = [first] {
    Order order = first;
    for (std::size_t step = 1; step < order.size(); step += 2)
      std::swap(order[step - 1], order[step]);
    return order;
  };
  std::vector<OrderRecipe> recipes = {{"with neighbours swapped", swapped}};
  // On a board one or two cells across, a snake is a straight order or its mirror image.
  const auto is_wide = [&](int Cell::* side) {
    return std::ranges::max(places_, {}, side).*side - std::ranges::min(places_, {}, side).*side >=
           2;
  };
  if (places_.empty() || !is_wide(&Cell::row) || !is_wide(&Cell::column)) return recipes;
  recipes.push_back({"by rows, to and fro", [this] {
                       return sorted_by([](Cell cell) {
                         return Key{cell.row, cell.row % 2 == 0 ? cell.column : -cell.column};
                       });
                     }});
  recipes.push_back({"by columns, to and fro", [this] {
                       return sorted_by([](Cell cell) {
                         return Key{cell.column, cell.column % 2 == 0 ? cell.row : -cell.row};
                       });
                     }});
  return recipes;
}

}  // namespace gridpick::sweep
