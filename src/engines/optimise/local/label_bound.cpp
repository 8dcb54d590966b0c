#include "engines/optimise/local/label_bound.hpp"

#include <algorithm>
#include <numeric>

namespace gridpick::local {

std::optional<std::int64_t> most_within(const Sums& sums, CodeCounts available) {
  const std::optional<Board::Code> majority = sums.majority();
  std::int64_t least = 0;
  for (const Sum& sum : sums.others) {
    if (!sum.counts_label()) continue;
    std::int64_t& cells = available[sum.terms.label];
    if (cells < sum.bound.min) return std::nullopt;
    cells = std::min(cells, sum.bound.max);
    least += sum.bound.min;
  }
  std::int64_t most = std::min(sums.size.max, std::reduce(available.begin(), available.end()));
  if (majority) {
    most = std::min(most, 2 * available[*majority] - 1);
    // The cells that other labels must have are to be outnumbered.
    least = std::max(least, 2 * (least - sums.count_of(*majority).min) + 1);
  }
  return most >= std::max(least, sums.size.min) ? std::optional(most) : std::nullopt;
}

}  // namespace gridpick::local
