// Hall's condition, tested by augmenting paths.
#include "plan/label_lines.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridpick {
namespace {

class LineMatching {
 public:
  LineMatching(const Instance& whole, int Cell::* side, std::int64_t capacity)
      : capacity_(capacity) {
    for (const CellId cell : whole.cells())
      lines_[whole.geometry().code(cell)].insert(whole.geometry().cell_of(cell).*side);
  }

  /// Finds room for one more cell of the label, perhaps by moving others.
  bool add(Board::Code label) {
    std::set<Board::Code> tried;
    return augment(label, tried);
  }

 private:
  bool augment(Board::Code label, std::set<Board::Code>& tried) {
    if (!tried.insert(label).second) return false;
    for (const int line : lines_[label]) {
      if (std::ssize(holders_[line]) >= capacity_) continue;
      holders_[line].push_back(label);
      return true;
    }
    for (const int line : lines_[label]) {
      // The line is full, so no deeper call makes it longer.
      for (Board::Code& holder : holders_[line]) {
        if (!augment(holder, tried)) continue;
        holder = label;
        return true;
      }
    }
    return false;
  }

  std::int64_t capacity_;
  std::map<Board::Code, std::set<int>> lines_;
  std::map<int, std::vector<Board::Code>> holders_;
};

bool crowd(const Instance& whole, int Cell::* side, Step along, std::optional<Range> count) {
  const Model& model = whole.model();
  std::int64_t capacity = count ? count->max : Range::unbounded;
  if (!model.has_walls() && std::ranges::count(model.rule().rides(), along) > 0)
    capacity = std::min<std::int64_t>(capacity, 1);
  if (capacity == Range::unbounded) return false;
  std::map<Board::Code, std::int64_t> needs;
  for (const Sum& sum : whole.sums().others) {
    if (sum.terms.kind == Terms::Kind::label && !sum.terms.negated)
      needs[sum.terms.label] = sum.bound.min;
  }
  if (needs.empty()) return false;
  LineMatching matching(whole, side, capacity);
  for (const auto& [label, need] : needs) {
    for (std::int64_t i = 0; i < need; ++i) {
      if (!matching.add(label)) return true;
    }
  }
  return false;
}

}  // namespace

bool labels_crowd_lines(const Instance& whole) {
  const Constraints& constraints = whole.model().constraints();
  return crowd(whole, &Cell::row, {0, 1}, constraints.per_row) ||
         crowd(whole, &Cell::column, {1, 0}, constraints.per_column);
}

}  // namespace gridpick
