// Quotas as heuristics see them: by the number of cells of each code, wherever those lie.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "model/quotas.hpp"

namespace gridpick::local {

/// How many cells of each code to take, of those available, for the most that meet the quotas.
[[nodiscard]] std::optional<CodeCounts> most_within(const Quotas& quotas, CodeCounts available);

/// The codes of a changing set, and how far it is from meeting the quotas, the least size aside.
class Ledger {
 public:
  explicit Ledger(const Quotas& quotas) : quotas_(quotas) {
    for (const auto& [code, range] : quotas.labels) {
      ranges_[code] = range;
      label_faults_ += range.min;
    }
  }

  /// `change` is 1 or -1.
  void count(Board::Code code, int change) {
    label_faults_ -= distance(code);
    counts_[code] += change;
    size_ += change;
    label_faults_ += distance(code);
  }

  /// 0 if the quotas are met.
  [[nodiscard]] std::int64_t faults() const {
    const std::int64_t outvoted = quotas_.majority ? size_ + 1 - 2 * counts_[*quotas_.majority] : 0;
    return label_faults_ + std::max<std::int64_t>(outvoted, 0) +
           std::max<std::int64_t>(size_ - quotas_.size.max, 0);
  }
  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] bool lacks(Board::Code code) const { return counts_[code] < ranges_[code].min; }
  [[nodiscard]] bool has_room_for(Board::Code code) const {
    return counts_[code] < ranges_[code].max && size_ < quotas_.size.max;
  }

 private:
  [[nodiscard]] std::int64_t distance(Board::Code code) const {
    return std::max(
        {ranges_[code].min - counts_[code], counts_[code] - ranges_[code].max, std::int64_t{0}});
  }

  const Quotas& quotas_;
  std::array<Range, 256> ranges_{};
  CodeCounts counts_{};
  std::int64_t size_ = 0;
  std::int64_t label_faults_ = 0;
};

}  // namespace gridpick::local
