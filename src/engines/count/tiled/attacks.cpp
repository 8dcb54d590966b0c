// For leapers, a state is the unread cells that are attacked: a few bits for each column, the
// lowest for its next cell. The active bits are those of the half's own columns, and those of the
// other half that its cells can attack.
#include <array>

#include "engines/count/tiled/half_rule.hpp"

namespace gridpick::tiled {
namespace {

class AttackRule final : public HalfRule {
 public:
  explicit AttackRule(const Frame& frame) : frame_(frame), column_bits_(frame.depth() + 1) {
    for (const int side : {0, 1}) {
      const HalfRow half = frame.half_row(side);
      for (int column = half.first_column; column < half.end_column; ++column)
        active_[side] |= whole_column(column) | attacked_from({0, column}, true);
    }
  }

  void move_to(Cell cell) override {
    column_ = whole_column(cell.column);
    next_cell_ = bit_of(cell.column, 0);
    is_open_ = frame_.is_open(cell);
    attacked_ = is_open_ ? attacked_from(cell, false) : 0;
  }

  [[nodiscard]] Successors successors(State active) const override {
    const State skipped = (active & ~column_) | (active & column_ & ~next_cell_) >> 1;
    return {skipped, is_open_ && (active & next_cell_) == 0 ? skipped | attacked_ : dead};
  }

  [[nodiscard]] Split split(int side, State active) const override {
    return {active & ~active_[1 - side], active & active_[1 - side]};
  }
  [[nodiscard]] State join(int /*side*/, State message, State old_rider) const override {
    return message | old_rider;
  }

 private:
  [[nodiscard]] State bit_of(int column, int ahead) const {
    return State{1} << (column * column_bits_ + ahead);
  }
  [[nodiscard]] State whole_column(int column) const {
    return bit_of(column + 1, 0) - bit_of(column, 0);
  }

  /// As the bits stand once the cell is read.
  [[nodiscard]] State attacked_from(Cell cell, bool with_holes) const {
    State bits = 0;
    for (const Step move : frame_.moves()) {
      const Cell to = frame_.after(cell, move);
      const bool counts =
          with_holes ? to.column >= 0 && to.column < frame_.columns() : frame_.is_open(to);
      if (counts && to > cell)
        bits |= bit_of(to.column, move.rows - (to.column <= cell.column ? 1 : 0));
    }
    return bits;
  }

  const Frame& frame_;
  int column_bits_;
  std::array<State, 2> active_{};
  State column_ = 0;
  State next_cell_ = 0;
  State attacked_ = 0;
  bool is_open_ = false;
};

}  // namespace

bool attacks_fit(const Frame& frame) {
  // Half a row at most doubles a count at each cell, which must leave room for a limb.
  constexpr int most_columns = 56;
  return frame.columns() <= most_columns &&
         std::int64_t{frame.columns()} * (frame.depth() + 1) <= rule_bits;
}

std::unique_ptr<HalfRule> attack_rule(const Frame& frame) {
  return std::make_unique<AttackRule>(frame);
}

}  // namespace gridpick::tiled
