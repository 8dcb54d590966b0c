#include "engines/count/sweep/axes.hpp"

#include <algorithm>

namespace gridpick::sweep {
namespace {

using Kind = Terms::Kind;

/// A state costs about as much as this many entries of a table.
constexpr std::int64_t entries_per_state = 8;

class AxisChooser {
 public:
  explicit AxisChooser(const Instance& instance)
      : instance_(instance), sizes_(instance.sizes()), majority_(instance.sums().majority()) {
    if (!instance.features().has(Feature::label_sums)) return;
    for (const CellId cell : instance.cells()) ++cells_[instance.geometry().code(cell)];
  }

  Axes choose(const Goal& goal) {
    axes_.in_state = instance_.sums().others;
    const Range implied = implied_sizes();
    const bool wants_largest = goal.largest_only || goal.question == Question::largest;
    const bool capped = sizes_.max < implied.max;
    if (goal.by_size || wants_largest || capped || sizes_.min > implied.min) {
      axes_.rows = instance_.model().objective();
      axes_.final_rows = sizes_;
    }
    if (majority_) add_majority(*majority_);
    axes_.keeps_only_largest = wants_largest && !capped && !majority_;
    if (!axes_.keeps_only_largest) {
      if (!axes_.rows) add_label_rows();
      if (!axes_.columns) add_label_columns();
    }
    return axes_;
  }

 private:
  /// The sizes that the rule and the label sums allow by themselves.
  [[nodiscard]] Range implied_sizes() const {
    Range sizes{0, instance_.cell_count()};
    for (const Sum& sum : instance_.sums().others) {
      if (!sum.counts_label()) continue;
      sizes.min += sum.bound.min;
      sizes.max -= cells_of(sum) - std::min(sum.bound.max, cells_of(sum));
    }
    if (instance_.connects() || majority_) sizes.min = std::max<std::int64_t>(sizes.min, 1);
    if (majority_) sizes.max = std::min(sizes.max, 2 * cells_[*majority_] - 1);
    return sizes;
  }

  void take_from_state(Terms terms) {
    std::erase_if(axes_.in_state, [&](const Sum& sum) { return sum.terms == terms; });
  }

  void add_majority(Board::Code label) {
    take_from_state({Kind::lead, label});
    if (!axes_.rows) {
      axes_.rows = {Kind::lead, label};
      axes_.final_rows = {1, instance_.cell_count()};
      return;
    }
    axes_.needs_majority = true;
    set_columns({Kind::other_labels, label},
                std::min((sizes_.max - 1) / 2, instance_.cell_count() - cells_[label]));
  }

  [[nodiscard]] std::int64_t cells_of(const Sum& count) const { return cells_[count.terms.label]; }
  [[nodiscard]] std::int64_t most_with(const Sum& count) const {
    return std::min({count.bound.max, cells_of(count), sizes_.max});
  }

  /// A count with no upper end stops at its lower one.
  [[nodiscard]] std::int64_t values_in_state(const Sum& count) const {
    return 1 + (count.bound.max >= cells_of(count) ? count.bound.min : count.bound.max);
  }

  [[nodiscard]] std::optional<Sum> costliest_label_count() const {
    std::optional<Sum> costliest;
    for (const Sum& sum : axes_.in_state) {
      if (sum.counts_label() && (!costliest || values_in_state(sum) > values_in_state(*costliest)))
        costliest = sum;
    }
    return costliest;
  }

  /// With many labels, each counter is alive for a short stretch, while an axis would last
  /// throughout.
  [[nodiscard]] bool repays_axis(const Sum& count, std::int64_t most) const {
    const std::int64_t values = values_in_state(count);
    return most < entries_per_state * values && (values > 2 || axes_.in_state.size() <= 2);
  }

  void add_label_rows() {
    const std::optional<Sum> count = costliest_label_count();
    if (!count || !repays_axis(*count, most_with(*count))) return;
    axes_.rows = count->terms;
    axes_.final_rows = count->bound;
    take_from_state(count->terms);
  }

  void add_label_columns() {
    const std::optional<Sum> count = costliest_label_count();
    if (!count || !axes_.rows) return;
    const std::int64_t most_without =
        std::min(sizes_.max - count->bound.min, instance_.cell_count() - cells_of(*count));
    const bool counts_others = axes_.rows == Terms{} && most_without < most_with(*count);
    const std::int64_t most = counts_others ? most_without : most_with(*count);
    if (!repays_axis(*count, most)) return;
    set_columns({counts_others ? Kind::other_labels : Kind::label, count->terms.label}, most);
  }

  void set_columns(Terms terms, std::int64_t most) {
    axes_.columns = terms;
    axes_.column_count = static_cast<std::int32_t>(std::max<std::int64_t>(most, 0) + 1);
    axes_.label_count = instance_.sums().count_of(terms.label);
    take_from_state({Kind::label, terms.label});
  }

  const Instance& instance_;
  Range sizes_;
  std::optional<Board::Code> majority_;
  CodeCounts cells_{};
  Axes axes_;
};

}  // namespace

Shift Axes::shift(const Instance& instance, Vertex item) const {
  const auto along = [&](const std::optional<Terms>& axis) {
    return axis ? static_cast<std::int32_t>(instance.coefficient(*axis, item)) : 0;
  };
  return {along(rows), along(columns)};
}

bool Axes::accepts(std::int64_t row, std::int64_t column) const {
  if (!columns) return true;
  const std::int64_t labelled = columns->kind == Kind::label ? column : row - column;
  return label_count.contains(labelled) && (!needs_majority || 2 * labelled > row);
}

Axes choose_axes(const Instance& instance, const Goal& goal) {
  return AxisChooser(instance).choose(goal);
}

}  // namespace gridpick::sweep
