// A few pieces on a large board, without label quotas. The last two pieces are never placed: among
// n free cells with m attacking pairs there are n(n-1)/2 - m ways, and m is kept up to date as
// cells are ruled out, from the number of free cells in each line. So two pieces cost a pass over
// the cells, and three a pass over the attacking pairs.
#include <algorithm>
#include <utility>

#include "engines/count/search/bits.hpp"
#include "engines/count/search/cliques.hpp"
#include "engines/count/search/method.hpp"

namespace gridpick::search {
namespace {

constexpr std::int64_t most_pieces = 12;

/// Whether two cells share at most one line, so that no attacking pair is counted twice.
bool lines_cross_once(const Rule& rule) {
  const std::span<const Step> rides = rule.rides();
  if (rule.wrap() != Wrap::none) return rides.size() <= 1;
  for (std::size_t i = 0; i < rides.size(); ++i) {
    for (const Step other : rides.first(i)) {
      if (std::int64_t{other.rows} * rides[i].columns ==
          std::int64_t{other.columns} * rides[i].rows) {
        return false;
      }
    }
  }
  return true;
}

struct Attacks {
  Attacks(const Instance& instance, Run& run)
      : items(instance, false, run), lines(items, false, run), leaps(run) {
    const Geometry& geometry = instance.geometry();
    std::vector<Vertex> reached;
    Pacer pacer(run, 1 << 12);
    for (Vertex item = 0; item < items.size(); ++item) {
      pacer.tick();
      reached.clear();
      const Cell from = geometry.cell_of(instance.cells()[item]);
      for (const Step leap : geometry.rule().leaps()) {
        for (const Step step : {leap, Geometry::opposite(leap)}) {
          const std::optional<Cell> to = geometry.after(from, step);
          const Vertex other = to ? instance.item_at(geometry.id_of(*to)) : Instance::no_item;
          if (other != Instance::no_item && other != item && !share_line(item, other)) {
            reached.push_back(other);
          }
        }
      }
      leaps.add_vertex(reached);
    }
  }

  [[nodiscard]] bool share_line(Vertex a, Vertex b) const {
    return !std::ranges::equal(lines.at(a), lines.at(b), std::not_equal_to());
  }

  Items items;
  Cliques lines;
  Graph leaps;  ///< The attacks that are along no line.
};

class PairWalker final : public Walker {
 public:
  PairWalker(std::shared_ptr<const Attacks> attacks, Run& run)
      : attacks_(std::move(attacks)),
        sizes_(attacks_->items.instance().sizes()),
        free_(attacks_->items.size(), run),
        free_cells_(attacks_->items.size()),
        attacking_pairs_(attacks_->leaps.edge_count()),
        free_by_line_(run, attacks_->lines.size()),
        trail_(run) {
    for (std::uint32_t line = 0; line < free_by_line_.size(); ++line) {
      free_by_line_[line] = static_cast<std::uint32_t>(attacks_->lines.members(line).size());
      attacking_pairs_ += pairs_among(free_by_line_[line]);
    }
  }

  void walk(const Task& task, Sink& sink) override {
    gate_ = Gate(task.split, task.part);
    for (Vertex root = task.first_root; root < task.end_root; ++root) {
      free_from(root + 1, sink);
      place(root, root, sink);
    }
  }

  void count_through(Vertex item, Sink& sink) override {
    gate_ = Gate();
    free_from(0, sink);
    rule_out(item);
    place(item, 0, sink);
    set_free(item);
  }

 private:
  static std::uint64_t pairs_among(std::uint64_t cells) { return cells * (cells - 1) / 2; }

  /// The free cells that a cell attacks, when it is not free itself.
  [[nodiscard]] std::uint64_t attacked_by(Vertex item) const {
    std::uint64_t count = 0;
    for (const std::uint32_t line : attacks_->lines.at(item)) count += free_by_line_[line];
    for (const Vertex other : attacks_->leaps.neighbours(item)) count += free_.contains(other);
    return count;
  }

  void rule_out(Vertex item) {
    free_.flip(item);
    --free_cells_;
    for (const std::uint32_t line : attacks_->lines.at(item)) --free_by_line_[line];
    attacking_pairs_ -= attacked_by(item);
  }

  void set_free(Vertex item) {
    attacking_pairs_ += attacked_by(item);
    put_back(item);
  }

  void put_back(Vertex item) {
    for (const std::uint32_t line : attacks_->lines.at(item)) ++free_by_line_[line];
    ++free_cells_;
    free_.flip(item);
  }

  void free_from(Vertex first, Sink& sink) {
    for (; first_free_ < first; sink.tick(10)) rule_out(first_free_++);
    for (; first_free_ > first; sink.tick(10)) set_free(--first_free_);
  }

  void rule_out_for_now(Vertex item) {
    rule_out(item);
    trail_.push_back(item);
  }

  /// Reports the sets that add this item, which is not free, and free ones, none before `from`.
  void place(Vertex item, Vertex from, Sink& sink) {
    sink.tick(10);
    const std::size_t depth = chosen_.size() + 1;
    if (!gate_.enters(depth)) return;
    const auto size = static_cast<std::int64_t>(depth);
    chosen_.push_back(item);
    if (gate_.owns(depth) && sizes_.contains(size)) sink.take(chosen_, size);
    if (size + 1 < sizes_.max || (size + 1 == sizes_.max && gate_.owns(depth) &&
                                  !sink.passes(sizes_.max, free_cells_ - attacked_by(item)))) {
      const std::size_t trail = trail_.size();
      const std::uint64_t attacking_pairs = attacking_pairs_;
      rule_out_attacked(item, from, sink);
      if (size + 2 != sizes_.max || (gate_.owns(depth) && !passes_last_two(sink))) {
        for (Vertex next = free_.next(from); next != free_.end(); next = free_.next(next)) {
          rule_out_for_now(next);
          place(next, next, sink);
        }
      }
      for (std::size_t i = trail; i < trail_.size(); ++i) put_back(trail_[i]);
      trail_.resize(trail);
      attacking_pairs_ = attacking_pairs;
    }
    chosen_.pop_back();
  }

  void rule_out_attacked(Vertex item, Vertex from, Sink& sink) {
    const auto rule_out_among = [&](std::span<const Vertex> sorted) {
      sink.tick(10 * std::ssize(sorted));
      for (std::size_t i = sorted.size(); i-- > 0 && sorted[i] >= from;) {
        if (free_.contains(sorted[i])) rule_out_for_now(sorted[i]);
      }
    };
    for (const std::uint32_t line : attacks_->lines.at(item)) {
      rule_out_among(attacks_->lines.members(line));
    }
    rule_out_among(attacks_->leaps.neighbours(item));
  }

  bool passes_last_two(Sink& sink) const {
    const std::uint64_t singles = sizes_.contains(sizes_.max - 1) ? free_cells_ : 0;
    const std::uint64_t pairs = pairs_among(free_cells_) - attacking_pairs_;
    if (!sink.can_pass(singles + pairs)) return false;
    sink.pass(sizes_.max - 1, singles);
    sink.pass(sizes_.max, pairs);
    return true;
  }

  std::shared_ptr<const Attacks> attacks_;
  Range sizes_;
  Gate gate_;
  ItemSet free_;
  Vertex first_free_ = 0;
  std::uint64_t free_cells_;  // At most 2^28, so their pairs fit 64 bits.
  std::uint64_t attacking_pairs_;
  Buffer<std::uint32_t> free_by_line_;
  Buffer<Vertex> trail_;
  std::vector<Vertex> chosen_;
};

}  // namespace

std::optional<Method> closing_with_pairs(const Instance& instance, const Census& census, Run& run) {
  const Rule& rule = instance.model().rule();
  const std::int64_t pieces = instance.sizes().max;
  if (!instance.features().within({Feature::conflicts}) || pieces < 1 || pieces > most_pieces ||
      !lines_cross_once(rule)) {
    return std::nullopt;
  }
  const double items = instance.item_count();
  const auto moves = static_cast<double>(rule.rides().size() + 2 * rule.leaps().size());
  const double per_cell = 6e-9 + 1.8e-9 * moves;
  Profile profile{.nodes = census.by_items};
  for (const double sets : census.by_items) profile.sets += sets;
  // No split may go below the depth at which the last two pieces are counted.
  profile.nodes.resize(std::max<std::int64_t>(pieces - 1, 2));
  for (std::size_t depth = 1; depth < profile.nodes.size(); ++depth) {
    const double later = pieces > 2 ? census.degree / static_cast<double>(depth + 1) : 0;
    profile.seconds += profile.nodes[depth] * (3 + later) * per_cell;
  }
  profile.seconds += 4e-6 + items * (2e-8 + 1.5e-8 * moves);
  profile.top_node_seconds = (1 + census.degree) * per_cell;
  const auto start = [&]() -> MakeWalker {
    return [attacks = std::make_shared<const Attacks>(instance, run), &run] {
      return std::make_unique<PairWalker>(attacks, run);
    };
  };
  return Method{"closing with pairs", profile, start, items * (24 + 8 * moves), true, true};
}

}  // namespace gridpick::search
