#include "model/verify_cover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <vector>

#include "text/text.hpp"

namespace gridpick {
namespace {

/// Follows long lines of one downward step through the board, all together and a row at a time.
/// Walking them one by one would miss the cache at every cell.
class Descent {
 public:
  Descent(const Board& board, int drift, const std::vector<Line>& lines)
      : drift_(drift),
        origin_(drift > 0 ? board.rows() : 0),
        running_(static_cast<std::size_t>(board.rows()) + board.columns()) {
    for (const Line& line : lines) {
      const int track = origin_ + line.start.column - drift * line.start.row;
      changes_.push_back({line.start.row, track, 1});
      changes_.push_back({line.start.row + line.length, track, -1});
    }
    std::ranges::sort(changes_, {}, &Change::row);
    depth_.resize(running_.size());
  }

  /// For each cell of a row, whether a line holds it. The rows must be asked for in order.
  const std::uint8_t* row(int row) {
    for (; next_ < changes_.size() && changes_[next_].row == row; ++next_) {
      const Change& change = changes_[next_];
      depth_[change.track] += change.lines;
      running_[change.track] = depth_[change.track] > 0 ? 1 : 0;
    }
    return &running_[origin_ - drift_ * row];
  }

 private:
  struct Change {
    int row;
    int track;
    int lines;
  };

  int drift_;
  int origin_;
  std::vector<std::uint8_t> running_;
  std::vector<int> depth_;
  std::vector<Change> changes_;
  std::size_t next_ = 0;
};

class Verifier {
 public:
  Verifier(const Board& board, const Rule& rule)
      : board_(board), rule_(rule), codes_(board.codes()), marks_(codes_.size() / 64 + 1) {}

  /// Each returns whether the group cannot hold two pieces, walls on long lines aside.
  bool add(const Line& line) {
    const auto is_step = [&](Step ride) { return ride == line.step || back(ride) == line.step; };
    if (std::ranges::none_of(rule_.rides(), is_step) || !board_.contains(line.start) ||
        line.length < 1 || line.length > std::ssize(codes_)) {
      return false;
    }
    const std::int64_t last_row = line.start.row + std::int64_t{line.length - 1} * line.step.rows;
    const std::int64_t last_column =
        line.start.column + std::int64_t{line.length - 1} * line.step.columns;
    if (last_row >= 0 && last_row < board_.rows() && last_column >= 0 &&
        last_column < board_.columns()) {
      return add_straight(line);
    }
    std::optional<Cell> at = line.start;
    for (int i = 0; i < line.length; ++i, at = moved(*at, line.step)) {
      if (!at || is_wall(*at)) return false;
      mark(*at);
    }
    return true;
  }

  bool add(const std::pair<Cell, Cell>& pair) {
    const auto [a, b] = pair;
    if (!board_.contains(a) || !board_.contains(b)) return false;
    mark(a);
    mark(b);
    const Step between =
        a < b ? Step{b.row - a.row, b.column - a.column} : Step{a.row - b.row, a.column - b.column};
    return std::ranges::find(rule_.leaps(), between) != rule_.leaps().end() || reaches(a, b) ||
           reaches(b, a);
  }

  /// The number of open cells in no group, or nothing if a long line crosses a wall.
  std::optional<std::int64_t> cells_left_out() {
    std::vector<Descent> descents;
    descents.reserve(long_lines_.size());
    for (const auto& [drift, lines] : long_lines_) descents.emplace_back(board_, drift, lines);
    const int columns = board_.columns();
    std::vector<std::uint8_t> buffer(columns);
    std::uint8_t* on_line = buffer.data();
    std::int64_t left_out = 0;
    for (int row = 0; row < board_.rows(); ++row) {
      std::fill_n(on_line, columns, 0);
      for (Descent& descent : descents) {
        const std::uint8_t* running = descent.row(row);
        for (int c = 0; c < columns; ++c) on_line[c] |= running[c];
      }
      const Board::Code* codes = &codes_[index({row, 0})];
      std::uint8_t walls = 0;
      std::uint8_t any_missed = 0;
      for (int c = 0; c < columns; ++c) {
        walls |= on_line[c] & (codes[c] == Board::wall);
        any_missed |= (on_line[c] ^ 1) & (codes[c] >= Board::open);
      }
      if (walls != 0) return std::nullopt;
      for (int first = 0; first < columns && any_missed != 0; first += 64) {
        left_out += unmarked({row, first}, std::min(64, columns - first), on_line + first);
      }
    }
    return left_out;
  }

 private:
  /// For a line that does not leave the board.
  bool add_straight(const Line& line) {
    if (line.length >= 64 && line.step.rows == 1 && std::abs(line.step.columns) <= 1) {
      long_lines_[line.step.columns].push_back(line);
      return true;
    }
    bool meets_wall = false;
    Cell at = line.start;
    for (int i = 0; i < line.length; ++i) {
      meets_wall |= is_wall(at);
      mark(at);
      at = {at.row + line.step.rows, at.column + line.step.columns};
    }
    return !meets_wall;
  }

  /// How many of `count` cells from `first` on are open, unmarked and not on a long line.
  [[nodiscard]] int unmarked(Cell first, int count, const std::uint8_t* on_line) const {
    const std::size_t start = index(first);
    const Board::Code* codes = &codes_[start];
    std::uint8_t any_missed = 0;
    for (int i = 0; i < count; ++i) any_missed |= (on_line[i] ^ 1) & (codes[i] >= Board::open);
    int found = 0;
    for (int i = 0; i < count && any_missed != 0; ++i) {
      const bool marked = (marks_[(start + i) / 64] >> (start + i) % 64 & 1) != 0;
      found += (codes[i] >= Board::open) & (on_line[i] == 0) & !marked;
    }
    return found;
  }

  /// Whether a move, taken forwards, leads from one cell to the other.
  [[nodiscard]] bool reaches(Cell from, Cell to) const {
    for (const Step leap : rule_.leaps()) {
      if (moved(from, leap) == to) return true;
    }
    for (const Step ride : rule_.rides()) {
      for (auto at = moved(from, ride); at && at != from && !is_wall(*at); at = moved(*at, ride)) {
        if (at == to) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::optional<Cell> moved(Cell from, Step step) const {
    const auto around = [](int at, int side) { return (at % side + side) % side; };
    Cell to{from.row + step.rows, from.column + step.columns};
    if (rule_.wrap() != Wrap::none) to.column = around(to.column, board_.columns());
    if (rule_.wrap() == Wrap::torus) to.row = around(to.row, board_.rows());
    return board_.contains(to) ? std::optional(to) : std::nullopt;
  }

  static Step back(Step step) { return {-step.rows, -step.columns}; }
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * board_.columns() + cell.column;
  }
  [[nodiscard]] bool is_wall(Cell cell) const { return codes_[index(cell)] == Board::wall; }
  void mark(Cell cell) { marks_[index(cell) / 64] |= std::uint64_t{1} << index(cell) % 64; }

  const Board& board_;
  const Rule& rule_;
  std::span<const Board::Code> codes_;
  std::vector<std::uint64_t> marks_;
  std::map<int, std::vector<Line>> long_lines_;  // By the columns of their step.
};

}  // namespace

CoverCheck verify_cover(const Board& board, const Rule& rule, const Cover& cover) {
  if (rule.is_regions()) return {"a cover says nothing about regions"};
  Verifier verifier(board, rule);
  for (const Line& line : cover.lines) {
    if (!verifier.add(line)) {
      return {fmt::format("the piece cannot ride along the line from {}", cell_text(line.start))};
    }
  }
  for (const auto& pair : cover.pairs) {
    if (!verifier.add(pair)) {
      return {fmt::format("{} does not attack {}", cell_text(pair.first), cell_text(pair.second))};
    }
  }
  const std::optional<std::int64_t> left_out = verifier.cells_left_out();
  if (!left_out) return {"a line crosses a wall"};
  return {"", std::ssize(cover.lines) + std::ssize(cover.pairs) + *left_out};
}

}  // namespace gridpick
