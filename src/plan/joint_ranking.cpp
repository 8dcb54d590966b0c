// The components of a placement are ranked as a binary tree. A rank in a node says first how the
// size is divided between its halves, and then, as two digits of a mixed radix, the rank in each
// half.
#include "plan/joint_ranking.hpp"

#include <algorithm>
#include <map>

#include "plan/cross_check.hpp"
#include "plan/decomposition.hpp"
#include "plan/product.hpp"

namespace gridpick {
namespace {

/// An engine's ranking, with the engine that it may refer to.
class EngineRanking : public Ranking {
 public:
  EngineRanking(const Instance& instance, bool quiet, EnginesUsed& names, Run& run)
      : choice_(choose(
            instance, {.question = Question::sample},
            {.forced = forced_engine(run.options()), .same_everywhere = true, .quiet = quiet},
            run)),
        ranking_(choice_.engine->ranking()) {
    names.add(choice_.id);
  }

  [[nodiscard]] const mpz_class& total() const override { return ranking_->total(); }
  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    return ranking_->sets_at(ranks);
  }

 private:
  Choice choice_;
  std::unique_ptr<Ranking> ranking_;
};

/// Regions lie in one component each, so the components' ranks follow one another.
class ChainedRanking : public Ranking {
 public:
  ChainedRanking(const Decomposition& split, EnginesUsed& names, Run& run)
      : parts_(split.parts), names_(names), run_(run) {
    for (const SizeCounts& counts : split.count_parts(run))
      starts_.emplace_back(starts_.back() + total_of(counts));
  }

  [[nodiscard]] const mpz_class& total() const override { return starts_.back(); }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::map<std::size_t, std::vector<std::size_t>> places_by_part;
    for (std::size_t place = 0; place < ranks.size(); ++place) {
      const auto beyond = std::upper_bound(starts_.begin(), starts_.end(), ranks[place]);
      places_by_part[beyond - starts_.begin() - 1].push_back(place);
    }
    std::vector<CellSet> sets(ranks.size());
    for (const auto& [part, places] : places_by_part) {
      std::vector<mpz_class> within;
      for (const std::size_t place : places) within.emplace_back(ranks[place] - starts_[part]);
      EngineRanking ranking(parts_[part], part + 1 < parts_.size(), names_, run_);
      cross_check(ranking.total(), starts_[part + 1] - starts_[part]);
      auto place = places.begin();
      for (CellSet& found : ranking.sets_at(within)) sets[*place++] = std::move(found);
    }
    return sets;
  }

 private:
  std::vector<Instance> parts_;
  std::vector<mpz_class> starts_{mpz_class(0)};
  EnginesUsed& names_;
  Run& run_;
};

/// Where sizes do not matter, every set is filed under size 0.
class JointRanking : public Ranking {
 public:
  JointRanking(const Decomposition& split, EnginesUsed& names, Run& run)
      : parts_(split.parts), by_size_(split.is_tied), names_(names), run_(run) {
    root_ =
        build(0, parts_.size(), split.count_parts(run), by_size_ ? split.whole.sizes() : Range{});
    total_ = total_of(root_->counts);
  }

  [[nodiscard]] const mpz_class& total() const override { return total_; }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::vector<Wish> wishes;
    for (mpz_class rank : ranks) {
      auto entry = root_->counts.begin();
      for (; rank >= entry->second; ++entry) rank -= entry->second;
      wishes.push_back({entry->first, std::move(rank)});
    }
    std::vector<CellSet> sets(ranks.size());
    fulfil(*root_, wishes, sets);
    return sets;
  }

 private:
  struct Node {
    SizeCounts counts;
    std::size_t part = 0;  // For a leaf.
    std::unique_ptr<Node> left;
    std::unique_ptr<Node> right;
  };
  struct Wish {
    std::int64_t size;
    mpz_class rank;
  };

  std::unique_ptr<Node> build(std::size_t first, std::size_t end,
                              std::span<const SizeCounts> counts, Range sizes) {
    auto node = std::make_unique<Node>();
    if (end - first == 1) {
      node->part = first;
      node->counts = counts[first];
      return node;
    }
    node->left = build(first, (first + end) / 2, counts, {0, sizes.max});
    node->right = build((first + end) / 2, end, counts, {0, sizes.max});
    node->counts = product(node->left->counts, node->right->counts, sizes, 0, run_);
    return node;
  }

  static std::pair<Wish, Wish> divide(const Node& node, Wish wish) {
    for (const auto& [size, left_count] : node.left->counts) {
      const auto right = node.right->counts.find(wish.size - size);
      if (right == node.right->counts.end()) continue;
      const mpz_class ways = left_count * right->second;
      if (wish.rank < ways)
        return {{size, wish.rank % left_count}, {right->first, wish.rank / left_count}};
      wish.rank -= ways;
    }
    throw InternalError("a rank lies beyond the sets of its components");
  }

  void fulfil(const Node& node, const std::vector<Wish>& wishes, std::vector<CellSet>& sets) {
    if (!node.left) {
      fulfil_part(node, wishes, sets);
      return;
    }
    std::vector<Wish> left(wishes.size());
    std::vector<Wish> right(wishes.size());
    for (std::size_t index = 0; index < wishes.size(); ++index) {
      run_.poll();
      std::tie(left[index], right[index]) = divide(node, wishes[index]);
    }
    fulfil(*node.left, left, sets);
    fulfil(*node.right, right, sets);
  }

  void fulfil_part(const Node& leaf, const std::vector<Wish>& wishes, std::vector<CellSet>& sets) {
    std::map<std::int64_t, std::vector<std::size_t>> wishing_for;
    for (std::size_t index = 0; index < wishes.size(); ++index)
      wishing_for[wishes[index].size].push_back(index);
    const Instance& part = parts_[leaf.part];
    for (const auto& [size, indices] : wishing_for) {
      EngineRanking ranking(by_size_ ? part.with_size({size, size}) : part,
                            leaf.part + 1 < parts_.size(), names_, run_);
      cross_check(ranking.total(), leaf.counts.at(size));
      std::vector<mpz_class> ranks;
      for (const std::size_t index : indices) ranks.push_back(wishes[index].rank);
      auto index = indices.begin();
      for (const CellSet& found : ranking.sets_at(ranks)) {
        CellSet& set = sets[*index++];
        set.insert(set.end(), found.begin(), found.end());
      }
    }
  }

  std::vector<Instance> parts_;
  bool by_size_;
  EnginesUsed& names_;
  Run& run_;
  std::unique_ptr<Node> root_;
  mpz_class total_;
};

}  // namespace

std::unique_ptr<Ranking> rank_sets(const Instance& instance, EnginesUsed& names, Run& run) {
  Decomposition split(instance, run);
  split.prepare_for(Question::sample,
                    {.forced = forced_engine(run.options()), .same_everywhere = true}, run);
  if (split.parts.size() == 1)
    return std::make_unique<EngineRanking>(split.parts[0], false, names, run);
  if (split.join == Decomposition::Join::sum)
    return std::make_unique<ChainedRanking>(split, names, run);
  return std::make_unique<JointRanking>(split, names, run);
}

}  // namespace gridpick
