#include "model/sums.hpp"

#include <algorithm>

namespace gridpick {

std::int64_t Terms::coefficient(Board::Code code) const {
  switch (kind) {
    case Kind::label:
      return code == label ? 1 : 0;
    case Kind::other_labels:
      return code == label ? 0 : 1;
    case Kind::lead:
      return code == label ? 1 : -1;
    case Kind::all:
      break;
  }
  return 1;
}

Features Sums::features() const { return others.empty() ? Features{} : Features{Feature::label_sums}; }

bool Sums::allow_empty_set() const {
  return !impossible && size.contains(0) &&
         std::ranges::all_of(others, [](const Sum& sum) { return sum.bound.contains(0); });
}

Range Sums::count_of(Board::Code label) const {
  const auto found = std::ranges::find(others, Terms{Terms::Kind::label, label}, &Sum::terms);
  return found == others.end() ? Range{} : found->bound;
}

std::optional<Board::Code> Sums::majority() const {
  for (const Sum& sum : others) {
    if (sum.terms.kind == Terms::Kind::lead) return sum.terms.label;
  }
  return std::nullopt;
}

}  // namespace gridpick
