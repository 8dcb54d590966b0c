// Pieces that move along two families of lines. A cell is an edge between its two lines, so a
// placement is a matching, and König's cover is as many lines that hold every open cell.
#include <algorithm>
#include <numeric>
#include <type_traits>

#include "engines/optimise/matching/bit_rows.hpp"
#include "engines/optimise/matching/families.hpp"
#include "engines/optimise/matching/matching.hpp"
#include "engines/optimise/matching/open_bits.hpp"
#include "engines/optimise/matching/push_relabel.hpp"
#include "engines/optimise/matching/shortest_paths.hpp"
#include "engines/optimise/matching/straight_rows.hpp"

namespace gridpick::matching {
namespace {

/// The lines as vertices, those of the first family first, and the open cells as edges.
class Crossings {
 public:
  template <class Family>
  Crossings(const Model& model, const Family& first, const Family& second, Run& run)
      : starts_(run, first.count() + second.count() + std::size_t{2}, 0),
        others_(run, 2 * model.open_cells()) {
    Pacer pacer(run, 1 << 12);
    const Vertex lefts = first.count();
    if constexpr (std::is_same_v<Family, TabledLines>) {
      for (Vertex line = 0; line < size(); ++line) {
        starts_[line + 2] = line < lefts ? first.open_cells(line) : second.open_cells(line - lefts);
      }
    } else {
      for_each_open_cell(model.board(), pacer, [&](Cell cell) {
        ++starts_[first.number(cell) + 2];
        ++starts_[lefts + second.number(cell) + 2];
      });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for_each_open_cell(model.board(), pacer, [&](Cell cell) {
      const Vertex left = first.number(cell);
      const Vertex right = lefts + second.number(cell);
      others_[starts_[left + 1]++] = right;
      others_[starts_[right + 1]++] = left;
    });
  }

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(starts_.size() - 2); }

  [[nodiscard]] std::uint32_t degree(Vertex line) const {
    return starts_[line + 1] - starts_[line];
  }
  /// Unless they are inlined, GCC takes these for functions without effect and drops the calls.
  GRIDPICK_INLINE void prefetch_start(Vertex line) const { __builtin_prefetch(&starts_[line]); }
  GRIDPICK_INLINE void prefetch(Vertex line) const {
    __builtin_prefetch(others_.data() + starts_[line]);
    __builtin_prefetch(others_.data() + starts_[line + 1]);
  }

  template <class Visit>
  std::size_t for_each_near(Vertex line, const Visit& visit) const {
    const std::span others(others_.data() + starts_[line], others_.data() + starts_[line + 1]);
    for (const Vertex other : others) visit(other);
    return others.size();
  }

 private:
  Buffer<std::uint32_t> starts_;
  Buffer<Vertex> others_;
};

template <class Family, class Matcher>
std::vector<Cell> matched_cells(const Board& board, const Family& first, const Family& second,
                                const Matcher& matcher, Run& run) {
  const Vertex lefts = first.count();
  std::vector<Cell> cells;
  if constexpr (std::is_same_v<Family, StraightLines>) {
    for (Vertex left = 0; left < lefts; ++left) {
      if (!matcher.is_matched(left)) continue;
      cells.push_back(first.crossing(left, second, matcher.mate(left) - lefts));
    }
    std::ranges::sort(cells);
  } else {
    Buffer<bool> placed(run, lefts, false);  // Two lines can cross more than once.
    cells.reserve(std::min(lefts, second.count()));
    Pacer never(run, Range::unbounded);
    for_each_open_cell(board, never, [&](Cell cell) {
      const Vertex left = first.number(cell);
      if (matcher.mate(left) != lefts + second.number(cell) || placed[left]) return;
      placed[left] = true;
      cells.push_back(cell);
    });
  }
  return cells;
}

template <class Family, class Matcher>
MaxResult finish(const Model& model, const Family& first, const Family& second, Matcher& matcher,
                 Run& run) {
  MaxResult result;
  result.stop = until_stopped([&] { matcher.maximise(); });
  result.bound =
      std::min<std::int64_t>(model.open_cells(), std::min(first.count(), second.count()));
  const Reservation memory(run, result.bound * (sizeof(Cell) + sizeof(Line)));
  result.cells = matched_cells(model.board(), first, second, matcher, run);
  if (result.stop) return result;
  result.bound = std::ssize(result.cells);
  std::vector<Line>& lines = result.cover.emplace().lines;
  lines.reserve(result.cells.size());
  for (const Cell cell : result.cells) {
    lines.push_back((matcher.in_cover(first.number(cell)) ? first : second).line_through(cell));
  }
  return result;
}

template <class Family>
BitRows bit_rows(const Board& board, const Family& first, const Family& second, Run& run) {
  if constexpr (std::is_same_v<Family, StraightLines>) {
    if (auto rows = straight_rows(board, first, second, run)) return std::move(*rows);
  }
  const auto whole_row = [&](Vertex /*left*/) { return std::pair(Vertex{0}, second.count()); };
  BitRows rows(first.count(), second.count(), whole_row, run);
  Pacer pacer(run, 1 << 12);
  for_each_open_cell(
      board, pacer, [&](Cell cell) { rows.add_edges(first.number(cell), second.number(cell), 1); });
  return rows;
}

template <class Family>
MaxResult match(const Model& model, const Family& first, const Family& second, Run& run,
                Method method) {
  // Bit rows are used when they take at most twice the memory of lists of neighbours.
  if (method == Method::quickest &&
      std::int64_t{first.count()} * second.count() <= 128 * model.open_cells()) {
    BitRows matcher = bit_rows(model.board(), first, second, run);
    return finish(model, first, second, matcher, run);
  }

  const Crossings graph(model, first, second, run);
  Buffer<Side> sides(run, graph.size(), Side::right);
  std::fill_n(sides.begin(), first.count(), Side::left);
  if (method == Method::shortest_paths) {
    ShortestPaths matcher(graph, sides, run);
    return finish(model, first, second, matcher, run);
  }
  PushRelabel matcher(graph, sides, run);
  return finish(model, first, second, matcher, run);
}

}  // namespace

MaxResult match_lines(const Model& model, Step first, Step second, Run& run, Method method) {
  return with_families(model, {first, second}, run, [&](const auto& lefts, const auto& rights) {
    return match(model, lefts, rights, run, method);
  });
}

}  // namespace gridpick::matching
