#pragma once

#include <algorithm>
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
    std::uint32_t found = 0;
    number_each({&state, 1}, [&](std::size_t, std::uint32_t number) { found = number; });
    return found;
  }

  /// Calls receive(index, number) for each in turn.
  template <class Receive>
  void number_each(std::span<const State> given, const Receive& receive) {
    std::uint32_t count = size();
    const std::size_t most = count + given.size();
    if (2 * most > table_.size()) rehash(std::bit_ceil(4 * most));
    states_.resize(most);
    State* const states = states_.data();
    const std::span<std::uint32_t> table = table_;
    for (std::size_t index = 0; index < given.size(); ++index) {
      states[count] = given[index];
      const std::uint32_t number = enter(count, states, table);
      count += number == count ? 1 : 0;
      receive(index, number);
    }
    states_.resize(count);
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  [[nodiscard]] std::span<const State> states() const { return states_; }
  [[nodiscard]] State operator[](std::size_t number) const { return states_[number]; }

 private:
  static constexpr std::uint32_t unused = ~std::uint32_t{0};

  /// Returns the first number of the state at `last`. Whether it is new is as good as random, so
  /// there is no branch on that: an unused entry stands for `last`, and so matches.
  static std::uint32_t enter(std::uint32_t last, const State* states,
                             std::span<std::uint32_t> table) {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    const State state = states[last];
    const auto high = static_cast<std::uint64_t>(state >> 64);
    std::uint64_t hash =
        (static_cast<std::uint64_t>(state) + (high + (high >> 37)) * golden) * golden;
    hash = (hash ^ hash >> 32) * golden >> 32;
    for (;; ++hash) {
      std::uint32_t& entry = table[hash & (table.size() - 1)];
      const std::uint32_t number = std::min(entry, last);
      if (states[number] == state) return entry = number;
    }
  }

  void rehash(std::size_t entries) {
    table_.assign(entries, unused);
    for (std::uint32_t number = 0; number < size(); ++number) enter(number, states_.data(), table_);
  }

  Buffer<State> states_;
  Buffer<std::uint32_t> table_;
};

}  // namespace gridpick::tiled
