// Queens and Star Battle, by annealing (Kirkpatrick, Gelatt and Vecchi, 1983). The solution stays
// fixed while the borders move, and the cost counts the cells that deduction leaves undecided.
// It also counts corners and uneven sizes, as people draw bars, blocks and hooks rather than blots.
#include <algorithm>

#include "puzzles/generate/draft.hpp"

namespace gridpick::puzzles {
namespace {

// Chosen by the look of the levels, and by their time on sides of 8, 14 and 20.
constexpr int undecided_cost = 16;
constexpr int corner_cost = 10;
constexpr int border_cost = 3;
constexpr int spread_cost = 3;
constexpr int temperature = 14;
constexpr int polish_temperature = 5;
constexpr int search_steps = 6;   // Times the cube of the side.
constexpr int polish_steps = 25;  // For each cell.
constexpr int misfit_cost = 1000;

class Painter {
 public:
  Painter(Layout layout, int side, int stars, Random& random, Run& run)
      : side_(side),
        solution_(layout.solution),
        colours_(std::move(layout.colours)),
        level_(star_groups(side, stars, colours_)),
        state_(level_),
        random_(random),
        pacer_(run, 16) {}

  /// Moves borders until deductions up to `ceiling` solve the level, if they come to.
  bool make_solvable(Deduction ceiling) {
    state_ = deduced(ceiling);
    for (int step = 0; step < search_steps * side_ * side_ * side_ && !is_finished(); ++step) {
      const bool aims = !state_.is_solved() && random_.below(5) != 0;
      const int cell = aims ? random_cell(state_.undecided(), state_.undecided_count(), random_)
                            : random_below(colours_.size(), random_);
      const int slack = allowance(temperature) - move_border(cell);
      if (slack + undecided_cost * state_.undecided_count() < 0) undo();
      if (moved_.empty()) continue;
      Deducer next = deduced(ceiling);
      keep_if(undecided_cost * (next.undecided_count() - state_.undecided_count()) <= slack, next);
    }
    return is_finished();
  }

  /// Improves the shapes of a solvable level, and keeps any step that makes it hard enough.
  void polish(Difficulty difficulty) {
    const auto rank = [&](const Deducer& state) {
      return std::min(state.hardest(), difficulty.least);
    };
    const int steps = polish_steps * side_ * side_;
    for (int step = 0, warm_steps = 0; step < steps && warm_steps < 8 * steps;) {
      const bool is_too_easy = rank(state_) < difficulty.least;
      ++(is_too_easy ? warm_steps : step);
      const int heat = is_too_easy ? 2 * temperature : polish_temperature;
      const int slack = allowance(heat) - move_border(random_below(colours_.size(), random_));
      if (slack < 0) undo();
      if (moved_.empty()) continue;
      Deducer next = deduced(difficulty.most);
      keep_if(next.is_solved() && rank(next) >= rank(state_), next);
    }
  }

  [[nodiscard]] Draft draft() const {
    return {coloured_board(side_, colours_), solution_, state_.hardest()};
  }

  [[nodiscard]] bool is_finished() const {
    for (int colour = 0; colour < side_; ++colour) {
      if (misfit(size_of(colour)) > 0) return false;
    }
    return state_.is_solved();
  }

 private:
  [[nodiscard]] Deducer deduced(Deduction ceiling) {
    pacer_.tick();
    Deducer deducer(level_);
    deducer.deduce(ceiling);
    return deducer;
  }

  /// How much worse a step may be. Its chance halves with every `heat`; whole numbers keep it the
  /// same on every machine.
  int allowance(int heat) {
    const int halvings = std::countr_zero(random_.next());
    return heat * halvings + random_below(heat, random_);
  }

  [[nodiscard]] int size_of(int colour) const { return level_.groups[2 * side_ + colour].size; }

  [[nodiscard]] int colour_at(int row, int column) const {
    const bool is_inside = row >= 0 && row < side_ && column >= 0 && column < side_;
    return is_inside ? colours_[row * side_ + column] : -1;
  }

  /// By how many cells a colour passes a third of the board, or is so small as to be a given.
  [[nodiscard]] int misfit(int size) const {
    const int least = side_ < 6 ? 1 : side_ < 10 ? 2 : 3;
    return std::max({0, least - size, size - side_ * side_ / 3});
  }

  [[nodiscard]] int size_cost(int colour) const {
    const int excess = size_of(colour) - side_;
    return misfit_cost * misfit(size_of(colour)) + spread_cost * excess * excess / (2 * side_);
  }

  /// Of the four points at the cell's corners. The edge of the board is a border too.
  [[nodiscard]] int shape_cost(int row, int column) const {
    int cost = 0;
    for (const int r : {row - 1, row}) {
      for (const int c : {column - 1, column}) {
        const bool up = colour_at(r, c) != colour_at(r, c + 1);
        const bool down = colour_at(r + 1, c) != colour_at(r + 1, c + 1);
        const bool left = colour_at(r, c) != colour_at(r + 1, c);
        const bool right = colour_at(r, c + 1) != colour_at(r + 1, c + 1);
        const int borders = int{up} + int{down} + int{left} + int{right};
        const bool bends = borders == 2 && up != down;
        const bool is_checked = borders == 4 && (colour_at(r, c) == colour_at(r + 1, c + 1) ||
                                                 colour_at(r, c + 1) == colour_at(r + 1, c));
        cost += border_cost * borders + corner_cost * (is_checked ? 3 : bends ? 1 : 0);
      }
    }
    return cost;
  }

  /// Whether the cell's colour stays connected without it, as the ring around it shows.
  [[nodiscard]] bool can_spare(int row, int column) const {
    const auto is_same = [&](Step step) {
      return colour_at(row + step.rows, column + step.columns) == colour_at(row, column);
    };
    int arcs = 0;
    for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
      const Step next{step.columns, -step.rows};
      const Step between{step.rows + next.rows, step.columns + next.columns};
      if (is_same(step) && !(is_same(between) && is_same(next))) ++arcs;
    }
    return arcs == 1 && !solution_.has(row * side_ + column);
  }

  void paint(int cell, int colour) {
    colours_[cell] = colour;
    level_.recolour(cell, colour);
  }

  /// Pushes a stretch of border over the cell and those in line with it. Returns the added cost.
  int move_border(int cell) {
    moved_.clear();
    const int way = random_.below(2) == 0 ? 1 : -1;
    const Step from = random_.below(2) == 0 ? Step{0, way} : Step{way, 0};
    const int turn = random_.below(2) == 0 ? 1 : -1;
    int row = cell / side_;
    int column = cell % side_;
    const int colour = colour_at(row + from.rows, column + from.columns);
    int added = 0;
    for (int length = 1 + random_below(4, random_); length > 0 && colour >= 0; --length) {
      const int old = colour_at(row, column);
      if (old < 0 || old == colour || colour_at(row + from.rows, column + from.columns) != colour ||
          !can_spare(row, column))
        break;
      const auto cost = [&] {
        return shape_cost(row, column) + size_cost(old) + size_cost(colour);
      };
      added -= cost();
      moved_.emplace_back(row * side_ + column, old);
      paint(row * side_ + column, colour);
      added += cost();
      row += turn * from.columns;
      column += turn * from.rows;
    }
    return added;
  }

  void undo() {
    for (const auto& [cell, colour] : moved_) paint(cell, colour);
    moved_.clear();
  }

  void keep_if(bool is_kept, Deducer& next) {
    if (!is_kept) return undo();
    state_ = std::move(next);
  }

  int side_;
  CellMask solution_;
  std::vector<int> colours_;
  LevelGroups level_;
  Deducer state_;
  std::vector<std::pair<int, int>> moved_;  // Cells, and their former colours.
  Random& random_;
  Pacer pacer_;
};

}  // namespace

std::optional<Draft> draft_colours(int side, int stars, Difficulty difficulty, Random& random,
                                   Run& run) {
  std::optional<Layout> layout = random_layout(side, stars, random);
  if (!layout) return std::nullopt;
  Painter painter(std::move(*layout), side, stars, random, run);
  // Trials cost too much for the long search; polishing brings them in.
  if (!painter.make_solvable(std::min(difficulty.most, Deduction::bands))) return std::nullopt;
  painter.polish(difficulty);
  return painter.is_finished() ? std::optional(painter.draft()) : std::nullopt;
}

}  // namespace gridpick::puzzles
