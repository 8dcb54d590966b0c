#pragma once

#include <algorithm>

namespace gridpick::contest {

/// `length` rows, columns or other things, from `first` on.
struct Cut {
  int first = 0;
  int length = 0;

  [[nodiscard]] bool holds(int index) const { return index >= first && index < first + length; }
};

/// Tries to remove stretches of a sequence, halving their length down to one. `count` gives the
/// present length of the sequence, and `remove` says whether a cut was made.
template <class Count, class Remove>
void remove_stretches(const Count& count, const Remove& remove) {
  for (int length = count(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int first = 0; first < count();) {
      if (!remove(Cut{first, std::min(length, count() - first)})) first += length;
    }
  }
}

}  // namespace gridpick::contest
