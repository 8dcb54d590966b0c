// Pieces that move along two families of lines. A cell is an edge between its two lines, so a
// placement is a matching, and König's cover is as many lines that hold every open cell.
#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <type_traits>

#include "engines/matching/bit_rows.hpp"
#include "engines/matching/families.hpp"
#include "engines/matching/matching.hpp"
#include "engines/matching/push_relabel.hpp"

namespace gridpick::matching {
namespace {

/// A bit for each of up to 64 cells that is open.
std::uint64_t open_bits(const Board::Code* codes, int count) {
  static_assert(Board::open == 2);
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t bits = 0;
  int at = 0;
  for (; at + 8 <= count && std::endian::native == std::endian::little; at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, codes + at, 8);
    const std::uint64_t top_if_open = (((eight >> 1) & 0x7F * ones) + 0x7F * ones) & 0x80 * ones;
    bits |= (top_if_open * 0x0002040810204081 >> 56) << at;  // Gathers the eight top bits.
  }
  for (; at < count; ++at) bits |= std::uint64_t{codes[at] >= Board::open} << at;
  return bits;
}

template <class Visit>
void for_each_open_cell(const Board& board, Pacer& pacer, const Visit& visit) {
  const int columns = board.columns();
  const Board::Code* codes = board.codes().data();
  for (int row = 0; row < board.rows(); ++row, codes += columns) {
    for (int first = 0; first < columns; first += 64) {
      std::uint64_t bits = open_bits(codes + first, std::min(64, columns - first));
      for (; bits != 0; bits &= bits - 1) visit(Cell{row, first + std::countr_zero(bits)});
      pacer.tick();
    }
  }
}

/// The lines as vertices, those of the first family first, and the open cells as edges.
class Crossings {
 public:
  template <class Family>
  Crossings(const Model& model, const Family& first, const Family& second, Run& run)
      : starts_(run, first.count() + second.count() + std::size_t{2}, 0),
        others_(run, 2 * model.open_cells()) {
    Pacer pacer(run, 1 << 12);
    const Vertex lefts = first.count();
    for_each_open_cell(model.board(), pacer, [&](Cell cell) {
      ++starts_[first.number(cell) + 2];
      ++starts_[lefts + second.number(cell) + 2];
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for_each_open_cell(model.board(), pacer, [&](Cell cell) {
      const Vertex left = first.number(cell);
      const Vertex right = lefts + second.number(cell);
      others_[starts_[left + 1]++] = right;
      others_[starts_[right + 1]++] = left;
    });
  }

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(starts_.size() - 2); }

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
MaxResult match(const Model& model, const Family& first, const Family& second, Run& run) {
  // Bit rows are used when they take at most twice the memory of lists of neighbours.
  if (std::int64_t{first.count()} * second.count() <= 128 * model.open_cells()) {
    run.explain("matching: a cell joins two lines; they cross often, so they are kept as bit rows");
    BitRows matcher(first.count(), second.count(), run);
    Pacer pacer(run, 1 << 12);
    for_each_open_cell(model.board(), pacer, [&matcher, &first, &second](Cell cell) {
      matcher.add_edge(first.number(cell), second.number(cell));
    });
    return finish(model, first, second, matcher, run);
  }
  run.explain("matching: a cell joins two lines; they seldom cross, so push-relabel pairs them");
  const Crossings graph(model, first, second, run);
  Buffer<Side> sides(run, graph.size(), Side::right);
  std::fill_n(sides.begin(), first.count(), Side::left);
  PushRelabel matcher(graph, sides, run);
  return finish(model, first, second, matcher, run);
}

}  // namespace

MaxResult match_lines(const Model& model, Step first, Step second, Run& run) {
  if (first != second && StraightLines::fit(model, first) && StraightLines::fit(model, second)) {
    return match(model, StraightLines(model.board(), first), StraightLines(model.board(), second),
                 run);
  }
  return match(model, TabledLines(model.geometry(), first, run),
               TabledLines(model.geometry(), second, run), run);
}

}  // namespace gridpick::matching
