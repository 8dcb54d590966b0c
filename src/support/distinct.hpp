#pragma once

#include <algorithm>
#include <vector>

namespace gridpick {

/// Sorts the values and drops repeats.
template <class T>
void make_distinct(std::vector<T>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace gridpick
