#pragma once

#include "support/wide.hpp"

namespace gridpick::tiled {

/// Barrett's reduction without its last correction. A positive word lands in 1..2 * modulus, and 0
/// stays 0.
class Barrett {
 public:
  explicit Barrett(std::uint64_t modulus)
      : modulus_(modulus), inverse_(~std::uint64_t{0} / modulus) {}

  [[nodiscard]] std::uint64_t operator()(std::uint64_t word) const {
    const std::uint64_t less = word - (word != 0 ? 1 : 0);
    return word - static_cast<std::uint64_t>(Wide{less} * inverse_ >> 64) * modulus_;
  }

 private:
  std::uint64_t modulus_;
  std::uint64_t inverse_;
};

}  // namespace gridpick::tiled
