// Checksums of stored work. They are part of the file formats, so they must never change.
#pragma once

#include <cstdint>
#include <gridpick/solve.hpp>
#include <string_view>

#include "support/random.hpp"

namespace gridpick {

/// Each step is a bijection of the state, so a change within one word always shows.
/// It guards against accidents, not against forgery.
class Digest {
 public:
  void add(std::uint64_t word) { state_ = scramble(state_ ^ word) + 1; }
  /// The length, then each byte.
  void add_text(std::string_view text);
  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

/// Depends on what is asked, not on how the board was written or where the work is saved.
[[nodiscard]] std::uint64_t fingerprint(const Problem& problem, const CountRequest& request);

}  // namespace gridpick
