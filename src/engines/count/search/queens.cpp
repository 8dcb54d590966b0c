// Queens or amazons, row by row, with the attacks on the next row in three words. The top of the
// tree is walked one state at a time and dealt out; the rest goes through the kernel in batches.
#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "engines/count/search/method.hpp"
#include "engines/count/search/queen_board.hpp"

namespace gridpick::search {
namespace {

constexpr std::uint32_t least_top_rows = 2;

class QueenWalker final : public Walker {
 public:
  QueenWalker(const QueenBoard& board, Run& run)
      : board_(board), stacks_(run, board.rows()), avx2_(run.use_avx2()) {
    for (QueenStack& stack : stacks_) stack.size = 0;
    for (std::uint32_t row = 0; row < board.rows(); ++row)
      rows_.push_back(board.row_with_outlook(row));
  }

  void walk(const Task& task, Sink& sink) override {
    gate_ = Gate(task.split, task.part);
    top_ = std::max(static_cast<std::uint32_t>(task.split.depth), least_top_rows);
    kernel_ = queen_kernel(board_.variant(!sink.only_counts()), avx2_);
    deal(board_.first_state(), 0, sink);
    for (std::uint32_t row = top_; row < board_.rows(); ++row) drain(row, 1, sink);
  }

 private:
  void deal(const QueenState& state, std::uint32_t row, Sink& sink) {
    sink.tick(20);
    for (Columns untried = board_.choices(state); untried != 0; untried &= untried - 1) {
      if (!gate_.enters(row + 1)) continue;
      const QueenState next = board_.after(state, untried & -untried, row);
      if (row + 1 < top_) {
        deal(next, row + 1, sink);
      } else if (next[field::untried] != 0) {
        QueenStack& stack = stacks_[top_];
        for (std::size_t f = 0; f < field::count; ++f) stack.fields[f][stack.size] = next[f];
        ++stack.size;
        drain(top_, QueenStack::batch, sink);
      }
    }
  }

  /// Steps the states of a row until fewer than `least` are left.
  void drain(std::uint32_t row, std::size_t least, Sink& sink) {
    while (stacks_[row].size >= least) {
      sink.tick(QueenStack::batch);
      if (row + 1 == board_.rows()) return finish(stacks_[row], sink);
      kernel_(stacks_[row], stacks_[row + 1], rows_[row]);
      drain(row + 1, QueenStack::batch, sink);
    }
  }

  void finish(QueenStack& stack, Sink& sink) {
    if (!passes_all(stack, sink)) {
      for (std::size_t i = 0; i < stack.size; ++i) {
        for (Columns last = stack.fields[field::untried][i]; last != 0; last &= last - 1) {
          offer(stack, i, last & -last, sink);
        }
      }
    }
    stack.size = 0;
  }

  bool passes_all(const QueenStack& stack, Sink& sink) const {
    if (!board_.has_gaps()) {
      std::uint64_t found = 0;
      for (Columns last : std::span(stack.fields[field::untried]).first(stack.size)) {
        for (; last != 0; last &= last - 1) ++found;
      }
      return sink.passes(board_.rows(), found * board_.images(1));
    }
    const ChoiceCounts counts = count_choices(stack, avx2_);
    const Columns all_gaps = 2 * board_.rows();  // The empty set.
    std::uint64_t total = 0;
    for (Columns gaps = 0; gaps < all_gaps; ++gaps) total += counts[gaps] * board_.images(gaps);
    if (!sink.can_pass(total)) return false;
    for (Columns gaps = 0; gaps < all_gaps; ++gaps) {
      sink.pass(board_.rows() - gaps / 2, Wide{counts[gaps]} * board_.images(gaps));
    }
    return true;
  }

  /// The placement made by a choice in the last row, and those that it stands for.
  void offer(const QueenStack& stack, std::size_t index, Columns choice, Sink& sink) {
    const bool is_gap = board_.has_gaps() && choice == gap;
    const Columns gaps = board_.has_gaps() ? stack.fields[field::gaps][index] : 1;
    const std::uint32_t size = board_.rows() - gaps / 2 - (is_gap ? 1 : 0);
    if (size == 0 || sink.passes(size, board_.images(gaps))) return;

    std::size_t found = 0;
    if (!is_gap) queens_[found++] = {static_cast<int>(board_.rows()) - 1, std::countr_zero(choice)};
    for (Columns taken = stack.fields[field::taken][index]; taken != 0; taken &= taken - 1) {
      Cell& queen = queens_[found++] = {0, std::countr_zero(taken)};
      for (std::size_t f = field::count; f-- > field::trace;) {
        queen.row = 2 * queen.row + static_cast<int>(stack.fields[f][index] >> queen.column & 1);
      }
    }
    for (std::uint32_t image = 0; image < board_.images(gaps); ++image) {
      for (std::uint32_t i = 0; i < size; ++i) {
        items_[i] = board_.item_at(queens_[i].row, queens_[i].column, image);
      }
      sink.tick(100);
      sink.take({items_.data(), size}, size);
    }
  }

  QueenBoard board_;
  Buffer<QueenStack> stacks_;  // By the rows decided.
  std::vector<QueenRow> rows_;
  bool avx2_;
  Gate gate_;
  std::uint32_t top_ = 0;
  QueenKernel kernel_ = nullptr;
  std::array<Cell, QueenBoard::widest> queens_{};
  std::array<Vertex, QueenBoard::widest> items_{};
};

/// Draws a choice, and divides the weight by its chance. Rows stay empty about as often as they do
/// in a placement of `typical` queens, which keeps the variance low.
Columns draw_choice(const QueenBoard& board, const QueenState& state, std::uint32_t row,
                    double typical, Random& random, double& weight) {
  Columns untried = board.choices(state);
  if (board.has_gaps() && (untried & gap) != 0) {
    untried &= ~gap;
    const std::uint32_t placed = row - state[field::gaps] / 2;
    const double chance =
        untried == 0 ? 0 : std::clamp((typical - placed) / (board.rows() - row), 0.05, 0.9);
    const bool places = happens(random, chance);
    weight /= places ? chance : 1 - chance;
    if (!places) return gap;
  }
  const int choices = std::popcount(untried);
  weight *= choices;
  for (auto skip = random.below(choices); skip > 0; --skip) untried &= untried - 1;
  return untried & -untried;
}

Profile profile_of(const QueenBoard& board, Range sizes, const Run& run) {
  const double seconds_per_node = board.has_gaps() ? 9e-10 : 8e-10;
  const double typical = std::clamp(0.65 * board.rows(), static_cast<double>(sizes.min),
                                    static_cast<double>(sizes.max));
  const auto probe = [&](Random& random, Profile& profile) {
    QueenState state = board.first_state();
    double weight = 1;
    for (std::uint32_t row = 0; row < board.rows() && board.choices(state) != 0; ++row) {
      state = board.after(state, draw_choice(board, state, row, typical, random, weight), row);
      profile.seconds += weight * seconds_per_node;
      if (row + 2 < board.rows()) profile.add_nodes(row + 1, weight);
      if (row + 1 == board.rows()) profile.sets += weight * board.images(state[field::gaps]);
    }
    return 3e-8 * board.rows();
  };
  Profile profile = average_of(probe, 16, run);
  profile.seconds += 1e-5;
  profile.top_node_seconds = 4e-9;
  return profile;
}

}  // namespace

std::optional<Method> queens_by_rows(const Instance& instance, Run& run) {
  const std::optional<QueenBoard> board = QueenBoard::of(instance);
  if (!board) return std::nullopt;
  const auto start = [board, &run]() -> MakeWalker {
    return [board, &run] { return std::make_unique<QueenWalker>(*board, run); };
  };
  return Method{"queens by rows", profile_of(*board, instance.sizes(), run), start,
                static_cast<double>(sizeof(QueenStack)) * board->rows(), false};
}

}  // namespace gridpick::search
