#include "model/verify_prices.hpp"

#include <algorithm>
#include <vector>

namespace gridpick {

CoverCheck verify_prices(const Board& board, const Rule& rule, const NumberGrid& values,
                         bool negated, const PricedCover& proof) {
  const Cover& cover = proof.cover;
  if (proof.potentials.size() != cover.lines.size() || proof.flow.size() != cover.pairs.size() ||
      proof.places != values.places) {
    return {"the prices do not go with the cover"};
  }
  if (CoverCheck check = verify_cover(board, rule, cover); !check.fault.empty()) return check;
  std::int64_t bound = 0;
  for (const std::vector<std::int64_t>* prices : {&proof.potentials, &proof.flow}) {
    for (const std::int64_t price : *prices) {
      if (price < 0 || price > NumberGrid::max_total - bound) return {"a price is out of range"};
      bound += price;
    }
  }

  std::vector<std::int64_t> paid(values.units.size());
  const auto index = [&](Cell cell) {
    return static_cast<std::size_t>(cell.row) * board.columns() + cell.column;
  };
  const auto around = [](int at, int side) {
    return at >= 0 && at < side ? at : (at % side + side) % side;
  };
  for (std::size_t i = 0; i < cover.lines.size(); ++i) {
    const Line& line = cover.lines[i];
    Cell at = line.start;
    // A line that comes round to its start pays for no cell twice.
    for (int step = 0; step < line.length && (step == 0 || at != line.start); ++step) {
      paid[index(at)] += proof.potentials[i];
      at = {around(at.row + line.step.rows, board.rows()),
            around(at.column + line.step.columns, board.columns())};
    }
  }
  for (std::size_t i = 0; i < cover.pairs.size(); ++i) {
    const auto [a, b] = cover.pairs[i];
    paid[index(a)] += proof.flow[i];
    if (b != a) paid[index(b)] += proof.flow[i];
  }
  const std::span<const Board::Code> codes = board.codes();
  for (std::size_t cell = 0; cell < codes.size(); ++cell) {
    if (codes[cell] < Board::open) continue;
    const std::int64_t value = negated ? -values.units[cell] : values.units[cell];
    bound += std::max<std::int64_t>(value - paid[cell], 0);
  }
  return {"", bound};
}

}  // namespace gridpick
