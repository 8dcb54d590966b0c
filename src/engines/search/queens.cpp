// A queen or an amazon in every row, row by row, with the attacks on the next row in three words.
//
// If the board is its own mirror image, no solution is: at most one queen is in the middle column.
// So only those whose first queen off the middle is on the left are searched. If it wraps and has
// no holes, only those whose first queen is in the first column are, and the others are their
// shifts.
#include <algorithm>
#include <bit>
#include <utility>

#include "engines/search/method.hpp"
#include "engines/search/queen_kernel.hpp"

namespace gridpick::search {
namespace {

constexpr int widest = 32;
constexpr std::uint32_t fewest_rows = 4;
constexpr std::uint32_t symmetry_rows = 2;

std::optional<Moves> moves_of(const Rule& rule) {
  constexpr std::array<Step, 4> lines{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  constexpr std::array<Step, 4> knight{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  if (!std::ranges::equal(rule.rides(), lines)) return std::nullopt;
  const bool wraps = rule.wrap() != Wrap::none;
  if (rule.leaps().empty()) return wraps ? Moves::wrapped_queen : Moves::queen;
  if (!wraps && std::ranges::equal(rule.leaps(), knight)) return Moves::amazon;
  return std::nullopt;
}

/// The board, turned so that it has no more rows than columns.
struct QueenBoard {
  QueenBoard(const Instance& instance, Moves moves) : moves(moves) {
    const Board& board = instance.geometry().board();
    rows = std::min(board.rows(), board.columns());
    width = std::max(board.rows(), board.columns());
    std::array<Columns, widest + 1> mirrored{};
    for (Vertex item = 0; item < instance.item_count(); ++item) {
      auto [row, column] = instance.geometry().cell_of(instance.cells()[item]);
      if (board.rows() > board.columns()) std::swap(row, column);
      open[row] |= Columns{1} << column;
      mirrored[row] |= Columns{1} << (width - 1 - column);
      item_at[row][column] = item;
    }
    shifts = moves == Moves::wrapped_queen && instance.item_count() == rows * width;
    images = shifts ? width : open == mirrored ? 2 : 1;
  }

  [[nodiscard]] QueenRow row(std::uint32_t index) const { return {index, width, open[index + 1]}; }

  [[nodiscard]] QueenState first_state() const {
    const Columns left_and_middle = (Columns{1} << (width + 1) / 2) - 1;
    return {shifts ? 1 : images == 2 ? open[0] & left_and_middle : open[0]};
  }

  [[nodiscard]] QueenState after(const QueenState& state, Columns queen,
                                 std::uint32_t index) const {
    QueenState next = moves == Moves::queen ? with_queen<Moves::queen>(state, queen, row(index))
                      : moves == Moves::amazon
                          ? with_queen<Moves::amazon>(state, queen, row(index))
                          : with_queen<Moves::wrapped_queen>(state, queen, row(index));
    const bool in_middle = width % 2 == 1 && queen == Columns{1} << width / 2;
    if (index == 0 && !shifts && images == 2 && in_middle) next[field::untried] &= queen - 1;
    return next;
  }

  [[nodiscard]] std::uint32_t image_of(std::uint32_t column, std::uint32_t image) const {
    return shifts ? (column + image) % width : image == 0 ? column : width - 1 - column;
  }

  Moves moves;
  std::uint32_t rows;
  std::uint32_t width;
  bool shifts;
  std::uint32_t images;  ///< How many solutions each one found stands for.
  std::array<Columns, widest + 1> open{};
  std::array<std::array<Vertex, widest>, widest> item_at{};
};

class QueenWalker final : public Walker {
 public:
  QueenWalker(std::shared_ptr<const QueenBoard> board, Run& run)
      : shared_(std::move(board)),
        board_(*shared_),
        stacks_(run, board_.rows),
        avx2_(run.use_avx2()) {
    for (QueenStack& stack : stacks_) stack.size = 0;
  }

  void walk(const Task& task, Sink& sink) override {
    gate_ = Gate(task.split, task.part);
    top_ = std::max(static_cast<std::uint32_t>(task.split.depth), symmetry_rows);
    kernel_ = queen_kernel(board_.moves, !sink.only_counts(), avx2_);
    deal(board_.first_state(), 0, sink);
    for (std::uint32_t row = top_; row < board_.rows; ++row) drain(row, 1, sink);
  }

 private:
  /// Walks the top of the tree one state at a time.
  void deal(const QueenState& state, std::uint32_t row, Sink& sink) {
    if (row == top_) {
      if (state[field::untried] == 0) return;
      QueenStack& stack = stacks_[row];
      for (std::size_t f = 0; f < field::count; ++f) stack.fields[f][stack.size] = state[f];
      ++stack.size;
      return drain(row, QueenStack::batch, sink);
    }
    sink.tick(20);
    for (Columns untried = state[field::untried]; untried != 0; untried &= untried - 1) {
      if (gate_.enters(row + 1)) deal(board_.after(state, untried & -untried, row), row + 1, sink);
    }
  }

  /// Steps the states of a row until fewer than `least` are left.
  void drain(std::uint32_t row, std::size_t least, Sink& sink) {
    while (stacks_[row].size >= least) {
      sink.tick(QueenStack::batch);
      if (row + 1 == board_.rows) return finish(stacks_[row], sink);
      kernel_(stacks_[row], stacks_[row + 1], board_.row(row));
      drain(row + 1, QueenStack::batch, sink);
    }
  }

  void finish(QueenStack& stack, Sink& sink) {
    for (std::size_t i = 0; i < stack.size; ++i) {
      for (Columns last = stack.fields[field::untried][i]; last != 0; last &= last - 1) {
        if (!sink.passes(board_.rows, board_.images)) report(stack, i, last & -last, sink);
      }
    }
    stack.size = 0;
  }

  void report(const QueenStack& stack, std::size_t index, Columns last, Sink& sink) {
    std::array<std::uint32_t, widest> column_of{};
    column_of[board_.rows - 1] = std::countr_zero(last);
    for (Columns taken = stack.fields[field::taken][index]; taken != 0; taken &= taken - 1) {
      const int column = std::countr_zero(taken);
      std::uint32_t row = 0;
      for (std::size_t f = field::count; f-- > field::trace;) {
        row = 2 * row + (stack.fields[f][index] >> column & 1);
      }
      column_of[row] = column;
    }
    std::array<Vertex, widest> items{};
    for (std::uint32_t image = 0; image < board_.images; ++image) {
      for (std::uint32_t row = 0; row < board_.rows; ++row) {
        items[row] = board_.item_at[row][board_.image_of(column_of[row], image)];
      }
      sink.tick(100);
      sink.take({items.data(), board_.rows}, board_.rows);
    }
  }

  std::shared_ptr<const QueenBoard> shared_;
  const QueenBoard& board_;
  Buffer<QueenStack> stacks_;  // By the number of queens.
  bool avx2_;
  Gate gate_;
  std::uint32_t top_ = 0;
  QueenKernel kernel_ = nullptr;
};

Profile profile_of(const QueenBoard& board, const Run& run) {
  const double seconds_per_node = board.moves == Moves::queen ? 4.5e-10 : 5.5e-10;
  const auto probe = [&](Random& random, Profile& profile) {
    QueenState state = board.first_state();
    double weight = 1;
    for (std::uint32_t row = 0; state[field::untried] != 0; ++row) {
      Columns untried = state[field::untried];
      weight *= std::popcount(untried);
      profile.seconds += weight * seconds_per_node;
      if (row + 2 < board.rows) profile.add_nodes(row + 1, weight);
      if (row + 1 == board.rows) profile.sets += weight * board.images;
      for (auto skip = random.below(std::popcount(untried)); skip > 0; --skip)
        untried &= untried - 1;
      state = board.after(state, untried & -untried, row);
    }
    return 3e-8 * board.rows;
  };
  Profile profile = average_of(probe, 16, run);
  profile.seconds += 1e-5;
  profile.top_node_seconds = 4e-9;
  return profile;
}

}  // namespace

std::optional<Method> queen_in_every_row(const Instance& instance, Run& run) {
  const Model& model = instance.model();
  const int rows = model.board().rows();
  const int columns = model.board().columns();
  const Wrap wrap = model.rule().wrap();
  const std::optional<Moves> moves = moves_of(model.rule());
  const bool shape_suits = wrap == Wrap::none       ? true
                           : wrap == Wrap::cylinder ? rows <= columns
                                                    : rows == columns;
  if (!moves || !shape_suits || model.has_walls() || instance.has_orbits() ||
      instance.quotas().concern_labels() || std::max(rows, columns) > widest ||
      instance.quotas().size.min != std::min(rows, columns) ||
      instance.quotas().size.min < fewest_rows) {
    return std::nullopt;
  }
  const auto board = std::make_shared<const QueenBoard>(instance, *moves);
  const auto start = [board, &run]() -> MakeWalker {
    return [board, &run] { return std::make_unique<QueenWalker>(board, run); };
  };
  return Method{"a queen in every row", profile_of(*board, run), start,
                static_cast<double>(sizeof(QueenStack)) * board->rows, false};
}

}  // namespace gridpick::search
