#include "engines/count/search/bitset_tables.hpp"

#include <algorithm>

#include "engines/count/search/cliques.hpp"

namespace gridpick::search {

BitsetTables::BitsetTables(const Instance& instance, Run& run)
    : items(instance, false, run),
      words(words_for(items.size())),
      everything(words, 0),
      all_alike(instance.features().within({Feature::conflicts})),
      compatible_(run, items.size() * words),
      by_code_(run),
      most_from_(run, items.size()) {
  for (Vertex item = 0; item < items.size(); ++item) everything[item / word_bits] |= bit_of(item);
  Pacer pacer(run, 1 << 6);
  for (Vertex item = 0; item < items.size(); ++item) {
    pacer.tick();
    Word* row = compatible_.data() + item * words;
    std::ranges::copy(everything, row);
    const auto clear = [row](Vertex other) { row[other / word_bits] &= ~bit_of(other); };
    clear(item);
    items.for_each_neighbour(item, clear);
  }
  if (!all_alike) sort_by_code();
  bound_by_cliques(run);
}

void BitsetTables::sort_by_code() {
  by_code_.assign(256 * words, 0);
  for (Vertex item = 0; item < items.size(); ++item) {
    if (items.orbit_size(item) != 1) continue;
    const Board::Code code = items.code(item);
    if (std::ranges::find(codes, code) == codes.end()) codes.push_back(code);
    by_code_[code * words + item / word_bits] |= bit_of(item);
  }
}

void BitsetTables::bound_by_cliques(Run& run) {
  const Cliques cliques(items, true, run);
  std::vector<bool> seen(cliques.size());
  std::vector<std::int32_t> live(cliques.families());
  for (Vertex item = items.size(); item-- > 0;) {
    for (std::uint32_t place = items.place(item); place < items.place(item + 1); ++place) {
      for (std::size_t family = 0; family < live.size(); ++family) {
        if (!seen[cliques.at(place)[family]]) ++live[family];
        seen[cliques.at(place)[family]] = true;
      }
    }
    most_from_[item] = std::ranges::min(live);
  }
}

}  // namespace gridpick::search
