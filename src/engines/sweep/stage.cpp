#include "engines/sweep/stage.hpp"

#include <algorithm>

namespace gridpick::sweep {

const Word* Stage::key(std::size_t state) const {
  const auto part =
      static_cast<std::size_t>(std::ranges::upper_bound(starts, state) - starts.begin()) - 1;
  return (*layer)[part].key(state - starts[part]);
}

std::optional<std::size_t> Stage::find(std::span<const Word> wanted) const {
  for (std::size_t state = 0; state < size(); ++state) {
    if (std::equal(wanted.begin(), wanted.end(), key(state)) && !window(state).empty())
      return state;
  }
  return std::nullopt;
}

std::size_t Stage::bytes() const {
  constexpr std::size_t bookkeeping = 640;
  std::size_t bytes = bookkeeping + windows.bytes();
  if (link && !link->expanded.empty()) return bytes;
  for (const KeySet& part : *layer) bytes += part.bytes();
  if (link) {
    for (const Lane& lane : link->lanes) bytes += lane.edges.bytes();
  }
  return bytes;
}

}  // namespace gridpick::sweep
