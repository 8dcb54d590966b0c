#include "engines/optimise/local/ledger.hpp"

#include <numeric>

namespace gridpick::local {

std::optional<CodeCounts> most_within(const Quotas& quotas, CodeCounts available) {
  CodeCounts least{};
  for (const auto& [code, range] : quotas.labels) {
    if (available[code] < range.min) return std::nullopt;
    available[code] = std::min(available[code], range.max);
    least[code] = range.min;
  }
  std::int64_t total = std::accumulate(available.begin(), available.end(), std::int64_t{0});
  std::int64_t most = quotas.size.max;
  if (quotas.majority) most = std::min(most, 2 * available[*quotas.majority] - 1);
  const auto give_up = [&](std::size_t code) {
    const std::int64_t surplus =
        std::clamp<std::int64_t>(total - most, 0, available[code] - least[code]);
    available[code] -= surplus;
    total -= surplus;
  };
  for (std::size_t code = 0; code < available.size() && total > most; ++code) {
    if (code != quotas.majority) give_up(code);
  }
  if (quotas.majority) give_up(*quotas.majority);
  if (!quotas.allow(total, available)) return std::nullopt;
  return available;
}

}  // namespace gridpick::local
