#include "model/item_sums.hpp"

#include <array>

namespace gridpick {

std::vector<ItemSum> item_sums(const Instance& instance, std::span<const Sum> sums, Run& run) {
  std::vector<ItemSum> written;
  if (sums.empty()) return written;
  written.reserve(sums.size());
  std::array<std::vector<ItemSum*>, 256> by_label;
  std::vector<ItemSum*> everywhere;
  for (const Sum& sum : sums) {
    ItemSum& own = written.emplace_back(ItemSum{sum, Buffer<Term>(run)});
    (sum.counts_label() ? by_label[sum.terms.label] : everywhere).push_back(&own);
  }
  Pacer pacer(run);
  for (Vertex item = 0; item < instance.item_count(); ++item) {
    pacer.tick();
    for (const auto* group : {&by_label[instance.code(item)], &everywhere}) {
      for (ItemSum* own : *group) {
        const std::int64_t coefficient = instance.coefficient(own->sum.terms, item);
        if (coefficient != 0) own->terms.push_back({item, coefficient});
      }
    }
  }
  return written;
}

}  // namespace gridpick
