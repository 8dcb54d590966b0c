// Counts a subtree of the search over bitsets when all items are alike. With only the size to
// watch, and no set to make, a node's children are counted by one popcount and most are never
// visited.
#pragma once

#include <vector>

#include "engines/count/search/bitset_tables.hpp"
#include "engines/count/search/sink.hpp"
#include "platform/cpu.hpp"

namespace gridpick::search {

class BitsetCounter {
 public:
  /// It recurses, so it takes placements of at most so many pieces.
  static constexpr std::size_t deepest = 256;

  /// Keeps a reference to the tables.
  BitsetCounter(const BitsetTables& tables, Run& run);

  /// Counts the allowed ways to add some of `count` candidates, which start in word `first`, to
  /// `size` pieces with room for two more. Returns whether the sink passed over them.
  [[nodiscard]] bool passes(const Word* candidates, std::size_t first, std::int64_t count,
                            std::int64_t size, Sink& sink);

 private:
  template <bool avx2>
  void extend(Word* candidates, std::size_t first, std::int64_t count, std::int64_t size);
  void extend_portable(Word* candidates, std::size_t first, std::int64_t count, std::int64_t size);
  GRIDPICK_AVX2 void extend_avx2(Word* candidates, std::size_t first, std::int64_t count,
                                 std::int64_t size);

  const BitsetTables& tables_;
  Range sizes_;
  bool avx2_;
  std::vector<Wide> counts_;  // By size.
  Buffer<Word> stack_;
  Sink* sink_ = nullptr;
};

}  // namespace gridpick::search
