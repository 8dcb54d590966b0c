#pragma once

#include <bit>

#include "engines/count/tiled/half_rule.hpp"
#include "support/buffer.hpp"

namespace gridpick::tiled {

/// Numbers states from 0, as they first come.
class StateIndex {
 public:
  explicit StateIndex(Run& run, std::size_t expected = 0) : states_(run), table_(run) {
    clear(expected);
  }

  void clear(std::size_t expected) {
    states_.clear();
    states_.reserve(expected);
    rehash(std::bit_ceil(4 * expected + 64));
  }

  std::uint32_t number(State state) {
    std::uint32_t& entry = entry_of(state);
    if (entry != 0) return entry - 1;
    states_.push_back(state);
    entry = size();
    if (3 * states_.size() > table_.size()) rehash(4 * table_.size());
    return size() - 1;
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  [[nodiscard]] std::span<const State> states() const { return states_; }
  [[nodiscard]] State operator[](std::size_t number) const { return states_[number]; }

 private:
  std::uint32_t& entry_of(State state) {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    const auto high = static_cast<std::uint64_t>(state >> 64);
    std::uint64_t hash =
        (static_cast<std::uint64_t>(state) + (high + (high >> 37)) * golden) * golden;
    hash = (hash ^ hash >> 32) * golden >> 32;
    for (;; ++hash) {
      std::uint32_t& entry = table_[hash & (table_.size() - 1)];
      if (entry == 0 || states_[entry - 1] == state) return entry;
    }
  }

  void rehash(std::size_t entries) {
    table_.assign(entries, 0);
    for (std::uint32_t number = 0; number < size(); ++number)
      entry_of(states_[number]) = number + 1;
  }

  Buffer<State> states_;
  Buffer<std::uint32_t> table_;  // A state's number plus 1, or 0.
};

}  // namespace gridpick::tiled
