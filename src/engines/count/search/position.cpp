#include "engines/count/search/position.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "support/random.hpp"

namespace gridpick::search {
namespace {

/// Past this, looking for the tightest clique at every node would cost more than it saves.
constexpr std::uint32_t most_cliques_to_scan = 1 << 14;
constexpr std::size_t longest_line_in_order = 24;

double ratio(std::int64_t a, std::int64_t b) {
  return static_cast<double>(a) / static_cast<double>(b);
}

}  // namespace

Position::Layout::Layout(const Instance& instance, bool use_graph, Run& run)
    : items(instance, use_graph, run),
      cliques(items, true, run),
      sums(SumState::Layout::of(instance, run)),
      by_code(run) {
  if (!instance.features().has(Feature::label_sums)) return;
  for (Vertex item = 0; item < items.size(); ++item) ++code_starts[items.code(item)];
  std::partial_sum(code_starts.begin(), code_starts.end(), code_starts.begin());
  by_code.resize(items.size());
  for (Vertex item = items.size(); item-- > 0;) by_code[--code_starts[items.code(item)]] = item;
}

Position::Position(std::shared_ptr<const Layout> layout, Run& run)
    : layout_(std::move(layout)),
      tally_(items().instance().sums()),
      free_(items().size(), run),
      free_by_clique_(run, layout_->cliques.size(), 0),
      live_by_family_(layout_->cliques.families()),
      trail_(run),
      chosen_(run),
      frames_(run) {
  if (layout_->sums) sums_.emplace(layout_->sums, run);
  Pacer pacer(run);
  for (Vertex item = 0; item < items().size(); ++item) {
    pacer.tick();
    count(item, 1);
  }
  for (const Board::Code code : tally_.codes()) {
    if (tally_.room(code) == 0) rule_out_label(code);
  }
  if (sums_) rule_out_crowded(std::nullopt);
  first_trail_ = trail_.size();
}

inline void Position::count(Vertex item, int change) {
  if (sums_) work_ += sums_->count_free(item, change);
  const int orbit_size = items().orbit_size(item);
  free_cells_ += change * orbit_size;
  free_by_code_[items().code(item)] += change * orbit_size;
  if (orbit_size == 1) {
    free_singles_ += change;
    singles_by_code_[items().code(item)] += change;
  }
  const int edge = change > 0 ? 0 : 1;  // The count at which a clique comes or ceases to be live.
  for (std::uint32_t place = items().place(item); place < items().place(item + 1); ++place) {
    std::int64_t* live = live_by_family_.data();
    for (const std::uint32_t clique : layout_->cliques.at(place)) {
      *live++ += free_by_clique_[clique] == edge ? change : 0;
      free_by_clique_[clique] += change;
    }
  }
}

void Position::rule_out(Vertex item) {
  free_.flip(item);
  count(item, -1);
  trail_.push_back(item);
  work_ += 8 + 2 * std::ssize(live_by_family_) * items().orbit_size(item);
}

void Position::rule_out_crowded(std::optional<Vertex> item) {
  sums_->for_each_crowded_out(item, [&](Vertex other) {
    ++work_;
    if (free_.contains(other)) rule_out(other);
  });
}

void Position::rule_out_label(Board::Code code) {
  work_ += std::ssize(labelled(code));
  for (const Vertex item : labelled(code)) {
    if (free_.contains(item)) rule_out(item);
  }
}

void Position::place(Vertex item) {
  frames_.push_back({static_cast<std::uint32_t>(trail_.size()), cursor_});
  chosen_.push_back(item);
  const Board::Code code = items().code(item);
  tally_.add(code, items().orbit_size(item));
  if (sums_) work_ += 2 * sums_->count_chosen(item, 1);
  if (tally_.room() == 0) return;
  if (sums_) rule_out_crowded(item);
  items().for_each_neighbour(item, [&](Vertex other) {
    work_ += 2;
    if (free_.contains(other)) rule_out(other);
  });
  if (tally_.room(code) == 0) rule_out_label(code);
}

void Position::restore(std::size_t trail) {
  for (std::size_t i = trail; i < trail_.size(); ++i) {
    free_.flip(trail_[i]);
    count(trail_[i], 1);
  }
  trail_.resize(trail);
}

void Position::take_back() {
  const std::size_t last = chosen_.size() - 1;
  restore(frames_[last].trail);
  cursor_ = frames_[last].cursor;
  tally_.remove(items().code(chosen_[last]), items().orbit_size(chosen_[last]));
  if (sums_) sums_->count_chosen(chosen_[last], -1);
  chosen_.resize(last);
  frames_.resize(last);
}

void Position::reset() {
  while (!chosen_.empty()) take_back();
  restore(first_trail_);
  cursor_ = 0;
}

std::int64_t Position::finishers() const {
  std::int64_t count = 0;
  std::int64_t without_quota = free_singles_;
  for (const Board::Code code : tally_.codes()) {
    without_quota -= singles_by_code_[code];
    if (tally_.met_with(code)) count += singles_by_code_[code];
  }
  return count + (tally_.met_with(Board::open) ? without_quota : 0);
}

std::span<const Vertex> Position::labelled(Board::Code code) const {
  const auto& starts = layout_->code_starts;
  return {layout_->by_code.data() + starts[code], starts[code + 1] - starts[code]};
}

// A family with no clique to spare needs a piece in each, and a label needs what it lacks, so the
// fewer free items such a group has, the sooner all its branches are tried.
std::optional<Position::Branch> Position::branch() {
  work_ += 15 + 2 * std::ssize(tally_.codes());
  const std::int64_t need = tally_.need();
  const std::int64_t live = std::ranges::min(live_by_family_);
  const std::int64_t most = std::min(live, tally_.room());
  if (most == 0 || need > most || (sums_ && !sums_->may_be_met(most, free_))) return std::nullopt;

  Group best{{}, std::numeric_limits<std::int64_t>::max(), 0};
  for (const Board::Code code : tally_.codes()) {
    const std::int64_t lack = tally_.lack(code);
    const std::int64_t free = free_by_code_[code];
    if (lack > free) return std::nullopt;
    if (lack == 0 || free - lack + 1 >= best.score) continue;
    const std::int64_t likely = std::max(lack, std::min({tally_.room(code), most / 2, free / 4}));
    best = {labelled(code), free - lack + 1, ratio(likely, free)};
  }
  if (live <= 2 * need && layout_->cliques.size() <= most_cliques_to_scan) {
    for (std::size_t family = 0; family < live_by_family_.size() && best.score > 1; ++family) {
      if (live_by_family_[family] == live) find_tighter_clique(family, need, best);
    }
  }
  if (const auto own = sums_ ? sums_->branch(free_, work_) : std::nullopt;
      own && own->free - own->lack < best.score) {
    return Branch{own->item, ratio(own->lack, own->free)};
  }
  if (!best.members.empty()) return Branch{free_member(best.members), best.chance};
  const std::int64_t likely = std::max(need, std::min(tally_.room(), (live + 1) / 2));
  return Branch{first_free(), std::min(0.5, ratio(likely, free_cells_))};
}

void Position::find_tighter_clique(std::size_t family, std::int64_t need, Group& best) {
  const Cliques& cliques = layout_->cliques;
  const std::int32_t* begin = free_by_clique_.data() + cliques.first_of(family);
  const std::int32_t* end = free_by_clique_.data() + cliques.first_of(family + 1);
  work_ += (end - begin) / 2;
  // As unsigned, a count less 1 puts the dead cliques last.
  std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
  for (const std::int32_t* free = begin; free < end; ++free) {
    least = std::min(least, static_cast<std::uint32_t>(*free - 1));
  }
  const std::int64_t free = least + 1;
  const std::int64_t live = live_by_family_[family];
  const std::int64_t score = free * (live - need + 1);
  if (score >= best.score) return;
  const auto clique =
      static_cast<std::uint32_t>(std::find(begin, end, free) - free_by_clique_.data());
  const double filled = ratio(need, live);
  best = {cliques.members(clique), score,
          filled / (static_cast<double>(free) * filled + 1 - filled)};
}

// On a large board, pieces that all crowd to one side soon lead into a dead end of great depth.
Vertex Position::free_member(std::span<const Vertex> members) {
  std::size_t at = 0;
  if (members.size() > longest_line_in_order) at = scramble(trail_.size()) % members.size();
  while (!free_.contains(members[at])) {
    ++work_;
    if (++at == members.size()) at = 0;
  }
  return members[at];
}

}  // namespace gridpick::search
