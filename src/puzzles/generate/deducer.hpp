// Solves a level as a person does, always by the easiest kind of deduction that makes progress.
// Every step holds for all solutions, so a level that it finishes has exactly one.
#pragma once

#include <vector>

#include "puzzles/generate/groups.hpp"

namespace gridpick::puzzles {

class Deducer {
 public:
  /// Keeps a reference to the level.
  explicit Deducer(const LevelGroups& level);

  /// Goes as far as deductions up to `ceiling` reach.
  void deduce(Deduction ceiling);
  void place(int cell);
  void rule_out(int cell);

  [[nodiscard]] bool is_contradictory() const { return is_contradictory_; }
  [[nodiscard]] bool is_solved() const { return undecided_count_ == 0 && !is_contradictory_; }
  [[nodiscard]] const CellMask& undecided() const { return undecided_; }
  [[nodiscard]] int undecided_count() const { return undecided_count_; }
  [[nodiscard]] const CellMask& pieces() const { return pieces_; }
  [[nodiscard]] Deduction hardest() const { return hardest_; }
  /// The pieces that a group still needs, and the cells that it has for them.
  [[nodiscard]] int need(int group) const {
    return level_->groups[group].least - tallies_[group].pieces;
  }
  [[nodiscard]] int room(int group) const { return tallies_[group].undecided; }

 private:
  struct Tally {
    int undecided = 0;
    int pieces = 0;
    bool awaits_counting = true;
    bool awaits_crowding = true;
  };
  /// What all the ways to fill a group have in common.
  struct Common {
    CellMask used;
    CellMask ruled_out;
    bool has_way = false;
  };

  void rule_out(const CellMask& cells);
  void close(int cell, int pieces);
  // Each returns whether it made progress.
  bool apply(Deduction deduction);
  bool by_counting();
  bool by_crowding();
  bool by_bands(bool of_columns);
  bool by_trial();
  void try_ways(CellMask choices, int need, const CellMask& used, const CellMask& ruled_out,
                Common& common);

  const LevelGroups* level_;
  CellMask undecided_;
  CellMask pieces_;
  std::vector<Tally> tallies_;
  int undecided_count_ = 0;
  int piece_count_ = 0;
  bool is_contradictory_ = false;
  Deduction hardest_ = Deduction::counting;
};

}  // namespace gridpick::puzzles
