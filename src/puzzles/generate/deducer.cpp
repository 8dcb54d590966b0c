#include "puzzles/generate/deducer.hpp"

#include <algorithm>
#include <utility>

namespace gridpick::puzzles {

Deducer::Deducer(const LevelGroups& level) : level_(&level), undecided_(level.white) {
  tallies_.reserve(level.groups.size());
  for (const Group& group : level.groups) tallies_.push_back({group.size});
  undecided_.for_each([this](int) { ++undecided_count_; });
}

void Deducer::close(int cell, int pieces) {
  undecided_.remove(cell);
  --undecided_count_;
  for (const int group : level_->groups_of[cell]) {
    Tally& tally = tallies_[group];
    tally = {tally.undecided - 1, tally.pieces + pieces};
    is_contradictory_ |= tally.undecided < need(group);
  }
}

void Deducer::rule_out(int cell) { close(cell, 0); }

void Deducer::rule_out(const CellMask& cells) {
  (cells & undecided_).for_each([this](int cell) { rule_out(cell); });
}

void Deducer::place(int cell) {
  if (!undecided_.has(cell)) {
    is_contradictory_ |= !pieces_.has(cell);
    return;
  }
  close(cell, 1);
  pieces_.add(cell);
  ++piece_count_;
  rule_out(level_->attacks[cell]);
  for (const int index : level_->groups_of[cell]) {
    const Group& group = level_->groups[index];
    if (tallies_[index].pieces == group.most) rule_out(group.cells);
    if (group.most == Group::unlimited) continue;
    // The next piece here may fill the group, which matters to every group that crosses it.
    (group.cells & undecided_).for_each([this](int other) {
      for (const int crossing : level_->groups_of[other]) tallies_[crossing].awaits_crowding = true;
    });
  }
}

void Deducer::deduce(Deduction ceiling) {
  for (int level = 0; level <= static_cast<int>(ceiling) && !is_contradictory_;) {
    const auto deduction = static_cast<Deduction>(level);
    if (apply(deduction)) {
      hardest_ = std::max(hardest_, deduction);
      level = 0;
    } else if (undecided_count_ == 0) {
      return;
    } else {
      ++level;
    }
  }
}

bool Deducer::apply(Deduction deduction) {
  if (deduction == Deduction::counting) return by_counting();
  if (deduction == Deduction::crowding) return by_crowding();
  if (deduction == Deduction::trial) return by_trial();
  return by_bands(false) || by_bands(true);
}

bool Deducer::by_counting() {
  const int before = undecided_count_;
  for (int index = 0; index < std::ssize(tallies_); ++index) {
    if (!std::exchange(tallies_[index].awaits_counting, false)) continue;
    const Group& group = level_->groups[index];
    is_contradictory_ |= room(index) < need(index);
    if (room(index) == 0) continue;
    if (tallies_[index].pieces == group.most) {
      rule_out(group.cells);
    } else if (room(index) == need(index)) {
      (group.cells & undecided_).for_each([this](int cell) { place(cell); });
    }
  }
  return undecided_count_ < before;
}

void Deducer::try_ways(CellMask choices, int need, const CellMask& used, const CellMask& ruled_out,
                       Common& common) {
  bool is_hopeless = false;
  CellMask(choices).for_each([&](int cell) {
    if (is_hopeless) return;
    choices.remove(cell);
    CellMask now_used = used;
    now_used.add(cell);
    CellMask now_out = ruled_out | level_->attacks[cell];
    for (const int index : level_->groups_of[cell]) {
      const Group& group = level_->groups[index];
      if (++tallies_[index].pieces == group.most) now_out = now_out | group.cells;
    }
    if (need > 1) {
      try_ways(choices - now_out, need - 1, now_used, now_out, common);
    } else {
      common = {common.used & now_used, (common.ruled_out & now_out) - now_used, true};
    }
    for (const int index : level_->groups_of[cell]) --tallies_[index].pieces;
    is_hopeless = !(common.used | common.ruled_out).any();
  });
}

bool Deducer::by_crowding() {
  // A person sees all the ways to place several pieces only where they are few, and have few
  // cells. That also keeps this quick, so it needs no poll.
  constexpr int most_pieces = 3;
  constexpr int cells_for_each_piece = 4;
  const int before = undecided_count_;
  for (int group = 0; group < std::ssize(tallies_) && !is_contradictory_; ++group) {
    const int pieces = need(group);
    if (!std::exchange(tallies_[group].awaits_crowding, false) || pieces <= 0) continue;
    if (pieces > most_pieces || (pieces > 1 && room(group) > cells_for_each_piece * pieces))
      continue;
    Common common{undecided_, undecided_};
    try_ways(level_->groups[group].cells & undecided_, pieces, {}, {}, common);
    is_contradictory_ = !common.has_way;
    if (is_contradictory_) return true;
    rule_out(common.ruled_out);
    common.used.for_each([this](int cell) { place(cell); });
  }
  return undecided_count_ < before;
}

bool Deducer::by_bands(bool of_columns) {
  const int side = level_->side;
  const int axis = of_columns ? 1 : 0;
  const int first_line = axis * side;
  std::array<std::uint32_t, GenerateRequest::longest_side> lines_of_colour{};
  if (side == 0) return false;
  undecided_.for_each([&](int cell) {
    const std::vector<int>& groups = level_->groups_of[cell];
    lines_of_colour[groups[2] - 2 * side] |= 1U << (groups[axis] - first_line);
  });
  for (int first = 0; first < side; ++first) {
    std::uint32_t band = 0;
    int wanted = 0;
    for (int last = first; last < side && need(first_line + first) > 0; ++last) {
      band |= 1U << last;
      if (need(first_line + last) == 0) continue;
      wanted += need(first_line + last);
      int within = 0;
      int reaching = 0;
      for (int colour = 0; colour < side; ++colour) {
        within += (lines_of_colour[colour] & ~band) == 0 ? need(2 * side + colour) : 0;
        reaching += (lines_of_colour[colour] & band) != 0 ? need(2 * side + colour) : 0;
      }
      if (within == reaching || (within != wanted && reaching != wanted)) continue;
      // The colours that cross the band's edge lose their cells on one side of it.
      CellMask(undecided_).for_each([&](int cell) {
        const std::vector<int>& groups = level_->groups_of[cell];
        const std::uint32_t lines = lines_of_colour[groups[2] - 2 * side];
        const bool is_inside = (band >> (groups[axis] - first_line) & 1) != 0;
        if ((lines & band) != 0 && (lines & ~band) != 0 && is_inside == (within == wanted))
          rule_out(cell);
      });
      return true;
    }
  }
  return false;
}

bool Deducer::by_trial() {
  constexpr int most_forced = 3;
  bool has_refuted = false;
  Deducer trial = *this;
  CellMask(undecided_).for_each([&](int cell) {
    if (has_refuted) return;
    trial = *this;
    trial.place(cell);
    const auto is_short = [&] { return trial.piece_count_ <= piece_count_ + 1 + most_forced; };
    while (!trial.is_contradictory_ && is_short() && (trial.by_counting() || trial.by_crowding())) {
    }
    has_refuted = trial.is_contradictory_ && is_short();
    if (has_refuted) rule_out(cell);
  });
  return has_refuted;
}

}  // namespace gridpick::puzzles
