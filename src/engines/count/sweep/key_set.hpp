#pragma once

#include <cstdint>
#include <span>

#include "engines/count/sweep/automaton.hpp"
#include "support/buffer.hpp"

namespace gridpick::sweep {

/// A step from one state to another, each numbered within its own part of a layer.
struct Edge {
  std::uint32_t source;  ///< Twice the number, plus 1 if the item is taken.
  std::uint32_t to;

  [[nodiscard]] std::uint32_t from() const { return source >> 1; }
  [[nodiscard]] bool takes() const { return (source & 1) != 0; }
};

/// Well mixed in its upper half. It decides shards, so it must never change.
[[nodiscard]] inline Word hash_key(const Word* key, std::size_t words) {
  Word hash = 0;
  for (std::size_t word = 0; word < words; ++word) {
    hash = (hash ^ key[word]) * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
  }
  return hash;
}

/// Numbers keys in the order in which they first come.
class alignas(64) KeySet {
 public:
  KeySet(Run& run, std::size_t words) : run_(&run), words_(words), keys_(run), slots_(run) {}

  [[nodiscard]] std::size_t size() const { return keys_.size() / words_; }
  [[nodiscard]] const Word* key(std::size_t number) const { return keys_.data() + number * words_; }
  [[nodiscard]] std::size_t bytes() const { return keys_.bytes() + slots_.bytes(); }

  /// Makes room for about so many keys in all.
  void expect(std::size_t keys);
  /// Sets each edge's `to` to the number of its key.
  void number(const Word* keys, std::span<Edge> edges);
  /// Adds a key that is known to be new, to a set that will not be searched.
  void append(const Word* key);
  /// Frees what only number() needs.
  void seal() { slots_.release(); }

 private:
  template <std::size_t fixed_words>
  void number_chunk(const Word* keys, std::span<Edge> edges);
  void rehash(std::size_t slots);

  Run* run_;
  std::size_t words_;
  Buffer<Word> keys_;
  Buffer<std::uint32_t> slots_;  ///< A key's number plus 1, or 0; open addressing.
};

}  // namespace gridpick::sweep
