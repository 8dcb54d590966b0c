#include "engines/count/sweep/layer.hpp"

#include <algorithm>

namespace gridpick::sweep {

const Word* Layer::key(std::size_t state) const {
  const auto part =
      static_cast<std::size_t>(std::ranges::upper_bound(starts, state) - starts.begin()) - 1;
  return (*key_parts)[part].key(state - starts[part]);
}

std::optional<std::size_t> Layer::find(std::span<const Word> wanted) const {
  for (std::size_t state = 0; state < size(); ++state) {
    if (std::equal(wanted.begin(), wanted.end(), key(state)) && !window(state).empty())
      return state;
  }
  return std::nullopt;
}

std::size_t Layer::bytes() const {
  constexpr std::size_t bookkeeping = 640;
  std::size_t bytes = bookkeeping + windows.bytes() + best.bytes();
  if (link && !link->expanded.empty()) return bytes;
  for (const KeySet& part : *key_parts) bytes += part.bytes();
  if (link) {
    for (const Lane& lane : link->lanes) bytes += lane.edges.bytes();
  }
  return bytes;
}

}  // namespace gridpick::sweep
