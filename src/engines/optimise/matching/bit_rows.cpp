// Augmenting paths by depth-first search, looking ahead for a free vertex (Pothen and Fan).
//
// The searches of one round share their marks, so a round reads each row at most once, 64 edges at
// a time. A round that finds no path has marked all that the free left vertices can reach: the
// matching is then maximum, and the marks give König's cover.
#include "engines/optimise/matching/bit_rows.hpp"

#include <algorithm>
#include <bit>

namespace gridpick::matching {
namespace {

void clear_bit(Buffer<std::uint64_t>& bits, Vertex index) {
  bits[index / 64] &= ~(std::uint64_t{1} << index % 64);
}

}  // namespace

BitRows::BitRows(Vertex lefts, Vertex rights, const Reach& reach, Run& run)
    : lefts_(lefts),
      nobody_(lefts + rights),
      words_((rights + 63) / 64),
      rows_(run),
      free_(run, words_, ~std::uint64_t{0}),
      unseen_(run),
      mate_(run, nobody_, nobody_),
      extents_(run, lefts),
      path_(run),
      run_(run),
      pacer_(run, 1 << 20) {
  std::size_t stored = 0;
  for (Vertex left = 0; left < lefts; ++left) {
    const auto [from, to] = reach(left);
    const std::size_t first = from / 64;
    const std::size_t end = (to + 63) / 64;
    extents_[left] = {stored - first, first, first, end};
    stored += end - first;
  }
  rows_.assign(stored, 0);
}

void BitRows::maximise() {
  // Rows whose bits lie close together choose first. That leaves few paths to find when lines are
  // nested, as diagonals are.
  Buffer<std::uint64_t> order(run_, lefts_);
  for (Vertex left = 0; left < lefts_; ++left) {
    auto& [origin, first, first_free, end] = extents_[left];
    while (first < end && rows_[origin + first] == 0) ++first;
    while (first < end && rows_[origin + end - 1] == 0) --end;
    first_free = first;
    std::uint64_t spread = 64 * (end - first);
    if (first < end)
      spread -= std::countr_zero(rows_[origin + first]) + std::countl_zero(rows_[origin + end - 1]);
    order[left] = spread << 32 | left;
    pacer_.tick(static_cast<std::int64_t>(words_));
  }
  std::ranges::sort(order);
  for (bool grew = true; grew;) {
    grew = false;
    unseen_.assign(words_, ~std::uint64_t{0});
    for (const std::uint64_t entry : order) {
      const auto left = static_cast<Vertex>(entry);
      if (!is_matched(left) && augment_from(left)) grew = true;
    }
  }
}

bool BitRows::in_cover(Vertex v) const {
  if (!is_matched(v)) return false;
  return v < lefts_ ? !was_seen(mate_[v] - lefts_) : was_seen(v - lefts_);
}

bool BitRows::was_seen(Vertex right) const { return (unseen_[right / 64] >> right % 64 & 1) == 0; }

Vertex BitRows::first_in(const Buffer<std::uint64_t>& wanted, Vertex left, std::size_t& word) {
  const std::size_t origin = extents_[left].origin;
  const std::size_t end = extents_[left].end;
  std::size_t at = word;
  while (at < end && (rows_[origin + at] & wanted[at]) == 0) ++at;
  pacer_.tick(static_cast<std::int64_t>(at - word + 1));
  word = at;
  if (at == end) return nobody_;
  return static_cast<Vertex>(64 * at + std::countr_zero(rows_[origin + at] & wanted[at]));
}

bool BitRows::augment_from(Vertex root) {
  path_.assign(1, {root, extents_[root].first});
  while (!path_.empty()) {
    Visit& last = path_.back();
    if (const Vertex goal = first_in(free_, last.left, extents_[last.left].first_free);
        goal != nobody_) {
      clear_bit(free_, goal);
      Vertex right = lefts_ + goal;
      for (std::size_t i = path_.size(); i-- > 0;) {
        mate_[right] = path_[i].left;
        std::swap(right, mate_[path_[i].left]);
      }
      return true;
    }
    const Vertex next = first_in(unseen_, last.left, last.word);
    if (next == nobody_) {
      path_.pop_back();
    } else {
      clear_bit(unseen_, next);
      const Vertex left = mate_[lefts_ + next];
      path_.push_back({left, extents_[left].first});
    }
  }
  return false;
}

}  // namespace gridpick::matching
