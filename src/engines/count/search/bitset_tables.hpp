#pragma once

#include <vector>

#include "engines/count/search/bits.hpp"
#include "engines/count/search/items.hpp"

namespace gridpick::search {

/// An instance as bitsets over its items. Cost: O(items^2 / 64).
class BitsetTables {
 public:
  BitsetTables(const Instance& instance, Run& run);

  /// The other items that this one does not attack.
  [[nodiscard]] const Word* compatible(Vertex item) const {
    return compatible_.data() + item * words;
  }
  /// The items of one cell that have this code.
  [[nodiscard]] const Word* singles(Board::Code code) const {
    return by_code_.data() + code * words;
  }
  /// No placement among this item and the later ones has more cells.
  [[nodiscard]] std::int64_t most_from(Vertex item) const { return most_from_[item]; }

  Items items;
  std::size_t words;
  std::vector<Word> everything;
  bool all_alike;                  ///< No label has a quota, and every item is one cell.
  std::vector<Board::Code> codes;  ///< Those that singles have, unless all are alike.

 private:
  void sort_by_code();
  void bound_by_cliques(Run& run);

  Buffer<Word> compatible_;
  Buffer<Word> by_code_;
  Buffer<std::int32_t> most_from_;
};

}  // namespace gridpick::search
