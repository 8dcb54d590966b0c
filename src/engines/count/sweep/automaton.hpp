// A rule as a machine that reads one item at a time, skipped or taken.
//
// Its state is all that the items read so far can still mean for the rest, so the sets that share a
// state can be counted together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace gridpick::sweep {

using Word = std::uint64_t;

/// States and their successors. A key is `stride` words, of which an automaton uses its own.
struct Batch {
  static constexpr std::uint8_t may_skip = 1;
  static constexpr std::uint8_t may_take = 2;

  std::size_t size;
  std::size_t stride;
  const Word* keys;
  Word* skipped;
  Word* taken;
  std::uint8_t* exits;  ///< For each state, which of its successors exist.
};

/// It starts in the state whose key is all zeros.
class Automaton {
 public:
  virtual ~Automaton() = default;

  [[nodiscard]] virtual std::size_t words() const = 0;
  virtual void expand(std::size_t step, const Batch& batch) const = 0;
  /// The one state in which allowed sets end.
  [[nodiscard]] virtual std::vector<Word> accepting_key() const = 0;
  /// A number for each step, the same only for steps that act alike on every state. May be empty.
  [[nodiscard]] virtual std::span<const std::uint32_t> move_numbers() const = 0;
};

/// What each step does, with equal moves stored once.
template <class Move>
class Moves {
 public:
  void push_back(Move move) {
    const auto [entry, is_new] = known_.try_emplace(std::move(move), distinct_.size());
    if (is_new) distinct_.push_back(&entry->first);
    numbers_.push_back(entry->second);
  }

  [[nodiscard]] const Move& operator[](std::size_t step) const {
    return *distinct_[numbers_[step]];
  }
  [[nodiscard]] std::span<const std::uint32_t> numbers() const { return numbers_; }
  [[nodiscard]] std::size_t distinct() const { return distinct_.size(); }

 private:
  std::map<Move, std::uint32_t> known_;
  std::vector<const Move*> distinct_;
  std::vector<std::uint32_t> numbers_;
};

}  // namespace gridpick::sweep
