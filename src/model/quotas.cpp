#include "model/quotas.hpp"

#include <algorithm>

namespace gridpick {

bool Quotas::allow(std::int64_t set_size, const CodeCounts& chosen) const {
  return !impossible && size.contains(set_size) &&
         (!majority || 2 * chosen[*majority] > set_size) &&
         std::ranges::all_of(labels, [&](const LabelQuota& quota) {
           return quota.count.contains(chosen[quota.code]);
         });
}

}  // namespace gridpick
