#include "engines/count/sweep/axes.hpp"

#include <algorithm>

namespace gridpick::sweep {
namespace {

using Measure = Axes::Measure;

/// A state costs about as much as this many entries of a table.
constexpr std::int64_t entries_per_state = 8;

std::int32_t measured(Measure measure, bool has_label, int orbit_size) {
  switch (measure) {
    case Measure::size:
      return orbit_size;
    case Measure::lead:
      return has_label ? orbit_size : -orbit_size;
    case Measure::with_label:
      return has_label ? orbit_size : 0;
    case Measure::without_label:
      return has_label ? 0 : orbit_size;
    case Measure::none:
      break;
  }
  return 0;
}

class AxisChooser {
 public:
  explicit AxisChooser(const Instance& instance) : instance_(instance), quotas_(instance.quotas()) {
    if (!quotas_.concern_labels()) return;
    for (const CellId cell : instance.cells()) ++cells_[instance.geometry().code(cell)];
  }

  Axes choose(const Goal& goal) {
    axes_.in_state = quotas_.labels;
    const Range implied = implied_sizes();
    const bool wants_largest = goal.largest_only || goal.question == Question::largest;
    const bool capped = quotas_.size.max < implied.max;
    if (goal.by_size || wants_largest || capped || quotas_.size.min > implied.min) {
      axes_.rows = Measure::size;
      axes_.final_rows = quotas_.size;
    }
    if (quotas_.majority) add_majority(*quotas_.majority);
    axes_.keeps_only_largest = wants_largest && !capped && !quotas_.majority;
    if (!axes_.keeps_only_largest) {
      if (axes_.rows == Measure::none) add_label_rows();
      if (axes_.columns == Measure::none) add_label_columns();
    }
    return axes_;
  }

 private:
  /// The sizes that the rule and the label quotas allow by themselves.
  [[nodiscard]] Range implied_sizes() const {
    Range sizes{0, instance_.cell_count()};
    for (const auto& [code, range] : quotas_.labels) {
      sizes.min += range.min;
      sizes.max -= cells_[code] - std::min(range.max, cells_[code]);
    }
    if (instance_.is_regions() || quotas_.majority)
      sizes.min = std::max<std::int64_t>(sizes.min, 1);
    if (quotas_.majority) sizes.max = std::min(sizes.max, 2 * cells_[*quotas_.majority] - 1);
    return sizes;
  }

  void add_majority(Board::Code label) {
    if (axes_.rows == Measure::none) {
      axes_.rows = Measure::lead;
      axes_.row_label = label;
      axes_.final_rows = {1, instance_.cell_count()};
      return;
    }
    const auto quota = std::ranges::find(axes_.in_state, label, &LabelQuota::code);
    if (quota != axes_.in_state.end()) {
      axes_.column_quota = quota->count;
      axes_.in_state.erase(quota);
    }
    axes_.needs_majority = true;
    set_columns(Measure::without_label, label,
                std::min((quotas_.size.max - 1) / 2, instance_.cell_count() - cells_[label]));
  }

  [[nodiscard]] std::int64_t most_with(const LabelQuota& quota) const {
    return std::min({quota.count.max, cells_[quota.code], quotas_.size.max});
  }

  /// A quota with no upper end stops counting at its lower one.
  [[nodiscard]] std::int64_t values_in_state(const LabelQuota& quota) const {
    return 1 + (quota.count.max >= cells_[quota.code] ? quota.count.min : quota.count.max);
  }

  auto costliest_in_state() {
    return std::ranges::max_element(
        axes_.in_state, {}, [&](const LabelQuota& quota) { return values_in_state(quota); });
  }

  /// With many labels, each counter is alive for a short stretch, while an axis would last
  /// throughout.
  [[nodiscard]] bool repays_axis(const LabelQuota& quota, std::int64_t most) const {
    const std::int64_t values = values_in_state(quota);
    return most < entries_per_state * values && (values > 2 || axes_.in_state.size() <= 2);
  }

  void add_label_rows() {
    const auto quota = costliest_in_state();
    if (quota == axes_.in_state.end() || !repays_axis(*quota, most_with(*quota))) return;
    axes_.rows = Measure::with_label;
    axes_.row_label = quota->code;
    axes_.final_rows = quota->count;
    axes_.in_state.erase(quota);
  }

  void add_label_columns() {
    const auto quota = costliest_in_state();
    if (quota == axes_.in_state.end() || axes_.rows == Measure::none) return;
    const std::int64_t most_without =
        std::min(quotas_.size.max - quota->count.min, instance_.cell_count() - cells_[quota->code]);
    const bool counts_others = axes_.rows == Measure::size && most_without < most_with(*quota);
    const std::int64_t most = counts_others ? most_without : most_with(*quota);
    if (!repays_axis(*quota, most)) return;
    axes_.column_quota = quota->count;
    set_columns(counts_others ? Measure::without_label : Measure::with_label, quota->code, most);
    axes_.in_state.erase(quota);
  }

  void set_columns(Measure measure, Board::Code label, std::int64_t most) {
    axes_.columns = measure;
    axes_.column_label = label;
    axes_.column_count = static_cast<std::int32_t>(std::max<std::int64_t>(most, 0) + 1);
  }

  const Instance& instance_;
  const Quotas& quotas_;
  CodeCounts cells_{};
  Axes axes_;
};

}  // namespace

Shift Axes::shift(int orbit_size, Board::Code code) const {
  return {measured(rows, code == row_label, orbit_size),
          measured(columns, code == column_label, orbit_size)};
}

bool Axes::accepts(std::int64_t row, std::int64_t column) const {
  if (columns == Measure::none) return true;
  const std::int64_t labelled = columns == Measure::with_label ? column : row - column;
  return column_quota.contains(labelled) && (!needs_majority || 2 * labelled > row);
}

Axes choose_axes(const Instance& instance, const Goal& goal) {
  return AxisChooser(instance).choose(goal);
}

}  // namespace gridpick::sweep
