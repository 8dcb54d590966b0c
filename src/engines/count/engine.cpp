#include "engines/count/engine.hpp"

#include <algorithm>

namespace gridpick {
namespace {

[[noreturn]] void not_prepared_for_it() {
  throw InternalError("an engine was asked a question that it was not prepared for");
}

}  // namespace

SizeCounts Goal::tidied(SizeCounts counts) const {
  if (!by_size) counts = {{0, total_of(counts)}};
  std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
  if (largest_only && !counts.empty()) counts = {*counts.rbegin()};
  for (auto& [size, count] : counts) shrink(count, modulus);
  return counts;
}

void Engine::list(const SetVisitor& visit) {
  const std::unique_ptr<Ranking> sets = ranking();
  // Each batch costs a pass, so they grow: the first sets come soon, and the later ones cheaply.
  constexpr std::size_t largest_batch = 1 << 15;
  std::size_t batch = 64;
  std::vector<mpz_class> ranks;
  for (mpz_class rank = 0; rank < sets->total(); batch = std::min(8 * batch, largest_batch)) {
    ranks.clear();
    for (; ranks.size() < batch && rank < sets->total(); ++rank) ranks.push_back(rank);
    for (const CellSet& set : sets->sets_at(ranks)) {
      if (!visit(set)) return;
    }
  }
}

std::unique_ptr<Ranking> Engine::ranking() { not_prepared_for_it(); }

Heat Engine::heat(const SizeCounts* /*weights*/) { not_prepared_for_it(); }

std::optional<CellSet> Engine::largest() { not_prepared_for_it(); }

}  // namespace gridpick
