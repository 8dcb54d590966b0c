#include "engines/optimise/local/quota_search.hpp"

namespace gridpick::local {
namespace {

constexpr std::int64_t work_per_step = 4;

}  // namespace

QuotaSearch::QuotaSearch(const Model& model, Incumbent& incumbent, std::uint64_t seed, Run& run)
    : geometry_(model.geometry()),
      graph_(geometry_),
      incumbent_(incumbent),
      placement_(graph_, run),
      tally_(model.sums()),
      random_(seed),
      pacer_(run) {}

void QuotaSearch::restart(std::span<const CellId> cells) {
  while (!placement_.chosen().empty()) remove(placement_.chosen().back());
  for (const CellId cell : cells) add(cell);
  report();
}

void QuotaSearch::advance(std::int64_t work) {
  const auto done = [&] { return placement_.work() + work_per_step * steps_; };
  for (const std::int64_t end = done() + work; done() < end && incumbent_.is_open(); ++steps_) {
    pacer_.tick(work_per_step);
    if (steps_ >= next_kick_ || tally_.size() == incumbent_.bound) report();
    if (steps_ >= next_kick_) kick();
    step();
  }
  report();
}

void QuotaSearch::step() {
  const std::uint64_t kind = random_.next() % 8;
  if (kind < 3) {
    try_move(any_of(placement_.free()), no_cell);
  } else if (kind < 6) {
    const CellId cell = any_of(placement_.swappable());
    if (cell != no_cell) try_move(cell, placement_.rival(cell));
  } else {
    const CellId out = any_of(placement_.chosen());  // Drawn first, whatever the compiler.
    try_move(kind == 6 ? any_of(placement_.free()) : no_cell, out);
  }
}

void QuotaSearch::try_move(CellId in, CellId out) {
  const auto count_both = [&](int change) {
    if (in != no_cell) count(in, change);
    if (out != no_cell) count(out, -change);
  };
  const std::int64_t before = score();
  count_both(1);
  const bool worse = score() < before;
  count_both(-1);
  if (worse) return;
  if (out != no_cell) remove(out);
  if (in != no_cell) add(in);
}

void QuotaSearch::kick() {
  next_kick_ = steps_ + 16 * (tally_.size() + 1);
  const auto cell = static_cast<CellId>(random_.below(graph_.size()));
  if (!graph_.has(cell) || placement_.is_chosen(cell)) return;
  graph_.for_each_near(cell, [&](CellId other) {
    if (placement_.is_chosen(other)) remove(other);
  });
  add(cell);
}

void QuotaSearch::add(CellId cell) {
  placement_.add(cell);
  count(cell, 1);
}

void QuotaSearch::remove(CellId cell) {
  placement_.remove(cell);
  count(cell, -1);
}

void QuotaSearch::count(CellId cell, int change) {
  const Board::Code code = geometry_.code(cell);
  excess_ -= tally_.excess_of(code);
  change > 0 ? tally_.add(code, 1) : tally_.remove(code, 1);
  excess_ += tally_.excess_of(code);
}

void QuotaSearch::report() {
  if (faults() == 0) incumbent_.offer(placement_.chosen());
}

CellId QuotaSearch::any_of(std::span<const CellId> list) {
  return list.empty() ? no_cell : list[random_.roughly_below(list.size())];
}

}  // namespace gridpick::local
