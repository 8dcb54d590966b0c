// Akari. Walls keep the half-turn symmetry that designers give them. With a number on every wall,
// walls and lamps change where deduction is stuck until it is not; then the spare numbers go.
#include <algorithm>
#include <tuple>

#include "puzzles/generate/draft.hpp"

namespace gridpick::puzzles {
namespace {

class Gallery {
 public:
  Gallery(int rows, int columns)
      : rows_(rows),
        columns_(columns),
        cells_(static_cast<std::size_t>(rows) * columns, white_cell) {}

  [[nodiscard]] bool is_wall(int cell) const { return cells_[cell] != white_cell; }
  [[nodiscard]] int walls() const {
    return static_cast<int>(std::ssize(cells_) - std::ranges::count(cells_, white_cell));
  }

  /// Builds or removes a wall and its twin. Returns whether the white cells are still connected,
  /// and no four walls make a block.
  bool toggle(int cell) {
    cells_[cell] = cells_[cells_.size() - 1 - cell] = is_wall(cell) ? white_cell : blank_wall;
    const std::vector<int> parts =
        parts_of(rows_, columns_, [this](int a, int b) { return !is_wall(a) && !is_wall(b); });
    for (int corner = 0; corner + columns_ + 1 < std::ssize(cells_); ++corner) {
      if ((corner + 1) % columns_ != 0 && is_wall(corner) && is_wall(corner + 1) &&
          is_wall(corner + columns_) && is_wall(corner + columns_ + 1))
        return false;
    }
    return std::ranges::max(parts) == walls();
  }

  /// Keeps the lamps that still fit, after one at `first`; lights the rest; numbers every wall.
  void relight(int first, Random& random) {
    const LevelGroups level = akari_groups(rows_, columns_, cells_);
    std::vector<int> order = shuffled(level.white, random);
    // Lamps beside walls can be given away by numbers.
    std::ranges::stable_sort(order, std::greater(), [&](int cell) {
      bool is_by_wall = false;
      for_each_beside(cell, rows_, columns_, [&](int next) { is_by_wall |= is_wall(next); });
      return std::tuple(cell == first, lamps_.has(cell), is_by_wall);
    });
    lamps_ = {};
    for (const int cell : order) {
      if (!(level.attacks[cell] & lamps_).any()) lamps_.add(cell);
    }
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
      if (!is_wall(cell)) continue;
      cells_[cell] = 0;
      for_each_beside(cell, rows_, columns_, [&](int next) { cells_[cell] += lamps_.has(next); });
    }
  }

  void erase_number(int cell) { cells_[cell] = blank_wall; }

  struct Outcome {
    CellMask undecided;
    int undecided_count;
    Deduction hardest;
  };
  [[nodiscard]] Outcome deduced(Deduction ceiling) const {
    const LevelGroups level = akari_groups(rows_, columns_, cells_);
    Deducer deducer(level);
    deducer.deduce(ceiling);
    return {deducer.undecided(), deducer.undecided_count(), deducer.hardest()};
  }

  [[nodiscard]] Draft draft(Deduction hardest) const {
    return {akari_board(rows_, columns_, cells_), lamps_, hardest};
  }

 private:
  int rows_;
  int columns_;
  std::vector<int> cells_;
  CellMask lamps_;
};

}  // namespace

std::optional<Draft> draft_akari(int rows, int columns, Difficulty difficulty, Random& random,
                                 Run& run) {
  const int cells = rows * columns;
  // Published levels have walls on about a fifth of their cells.
  const int fewest_walls = std::max(1, cells * (17 + random_below(6, random)) / 100);
  const int most_walls = fewest_walls + 3 + cells / 30;
  Gallery gallery(rows, columns);
  for (int step = 0; step < 2 * cells && gallery.walls() < fewest_walls; ++step) {
    Gallery next = gallery;
    const int cell = random_below(cells, random);
    if (!next.is_wall(cell) && next.toggle(cell)) gallery = next;
  }
  gallery.relight(-1, random);

  const Deduction ceiling = std::min(difficulty.most, Deduction::crowding);
  Gallery::Outcome state = gallery.deduced(ceiling);
  for (int step = 0; state.undecided_count > 0; ++step) {
    run.poll();
    if (step == 4 * cells) return std::nullopt;
    Gallery next = gallery;
    const int stuck = random_cell(state.undecided, state.undecided_count, random);
    const int other = random_below(cells, random);
    if (random.below(3) == 0 && !next.toggle(stuck)) continue;
    if (next.walls() > most_walls && !(next.is_wall(other) && next.toggle(other))) continue;
    next.relight(stuck, random);
    const Gallery::Outcome outcome = next.deduced(ceiling);
    if (outcome.undecided_count > state.undecided_count) continue;
    gallery = next;
    state = outcome;
  }

  CellMask walls;
  for (int cell = 0; cell < cells; ++cell) {
    if (gallery.is_wall(cell)) walls.add(cell);
  }
  for (const int cell : shuffled(walls, random)) {
    run.poll();
    Gallery next = gallery;
    next.erase_number(cell);
    const Gallery::Outcome outcome = next.deduced(difficulty.most);
    if (outcome.undecided_count > 0) continue;
    gallery = next;
    state = outcome;
  }
  return gallery.draft(state.hardest);
}

}  // namespace gridpick::puzzles
