#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engines/count/engine.hpp"
#include "model/item_sums.hpp"

namespace gridpick::reference {

/// An engine that answers every question by looking at each set in turn.
///
/// A method only has to walk the sets that the rule allows, in groups that can be walked apart.
class Walker : public Engine {
 public:
  Walker(Instance instance, Run& run)
      : instance_(std::move(instance)),
        sums_(item_sums(instance_, instance_.sums().others, run)),
        run_(run) {}

  [[nodiscard]] std::string layout() const override { return "groups by first item"; }
  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override;
  void list(const SetVisitor& visit) override;
  [[nodiscard]] std::unique_ptr<Ranking> ranking() override;
  [[nodiscard]] Heat heat(const SizeCounts* weights) override;
  [[nodiscard]] std::optional<CellSet> largest() override;

 protected:
  using Items = std::vector<Vertex>;
  /// Returns whether to go on.
  using Visit = std::function<bool(const Items&)>;

  /// Visits the non-empty sets that the rule allows and whose least item is `first`. It may leave
  /// out sets that break the sums. Returns false if the visitor did.
  [[nodiscard]] virtual bool walk_from(Vertex first, const Visit& visit) const = 0;

  [[nodiscard]] const Instance& instance() const { return instance_; }
  [[nodiscard]] Run& run() const { return run_; }
  [[nodiscard]] std::int64_t size_of(const Items& items) const;
  [[nodiscard]] CellSet cells_of(const Items& items) const;
  [[nodiscard]] bool attacks_any(Vertex item, const Items& items) const;
  /// By a breadth-first search over the items' cells.
  [[nodiscard]] bool is_connected(const Items& items) const;
  /// The number of subsets of `items` things with at most the largest allowed size.
  [[nodiscard]] double subsets(double items) const;
  /// About how long it takes to backtrack over the placements on these items.
  [[nodiscard]] double seconds_to_place(const Items& items) const;
  [[nodiscard]] Items all_items() const;

 private:
  class WalkedRanking;

  /// Visits the allowed sets of one group; the last group is the empty set.
  bool walk_group(Vertex group, const Visit& visit) const;
  void walk(const Visit& visit) const;
  [[nodiscard]] std::int64_t objective_of(const Items& items) const;
  [[nodiscard]] bool meets_sums(const Items& items) const;

  Instance instance_;
  std::vector<ItemSum> sums_;
  Run& run_;
};

/// The methods recurse once for each item, and are hopeless long before this many.
constexpr Vertex most_items = 10'000;

}  // namespace gridpick::reference
