// Lists that the Finder helps, against exhaustive enumeration.
#include <gtest/gtest.h>

#include <algorithm>

#include "engines/count/search/search.hpp"
#include "plan/extremes.hpp"
#include "plan/first_sets.hpp"
#include "support/cases.hpp"

namespace gridpick::test {
namespace {

/// The search, which claims to be stuck for so many milliseconds before its third set or its end.
template <int Milliseconds>
class Stuck : public Engine {
 public:
  explicit Stuck(std::unique_ptr<Engine> engine) : engine_(std::move(engine)) {}

  static std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run) {
    std::unique_ptr<Engine> engine = search::prepare(instance, goal, run);
    if (!engine || goal.question != Question::list) return engine;
    return std::make_unique<Stuck>(std::move(engine));
  }

  [[nodiscard]] Estimate estimate() const override { return {}; }
  [[nodiscard]] std::string layout() const override { return engine_->layout(); }
  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    return engine_->count(shard, journal);
  }
  void list(const SetVisitor& visit) override {
    int sets = 0;
    engine_->list([&](std::span<const CellId> set) {
      if (++sets == 3) on_work(Milliseconds / 1000.0);
      return visit(set);
    });
    if (sets < 3) on_work(Milliseconds / 1000.0);
  }

 private:
  std::unique_ptr<Engine> engine_;
};

std::vector<EngineInfo> with_search(Prepare prepare) {
  std::vector<EngineInfo> all(engines().begin(), engines().end());
  all[static_cast<std::size_t>(EngineId::search)].prepare = prepare;
  return all;
}

TEST(Finder, GivesEverySetOnceBesideTheEngine) {
  const RegistryOverride registry(with_search(Stuck<3>::prepare));
  int helped = 0;
  for (std::uint64_t seed = 0; seed < 500 && !HasFailure(); ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 13);
    if (seed % 4 != 0) add_further_constraints(problem, random);
    SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << describe(problem));
    const Options options;
    gridpick::Run run(options);
    const Model model(problem, run);
    EnginesUsed used;
    std::vector<Set> sets;
    for (const CellSet& ids : first_sets(best_only(problem, model, run), 1 << 14, run, &used)) {
      Set& set = sets.emplace_back();
      for (const CellId id : ids) set.push_back(model.geometry().cell_of(id));
    }
    std::ranges::sort(sets);
    EXPECT_EQ(sets, all_sets(problem)) << used.text();
    helped += used.set().has(EngineId::sat) && sets.size() > 3 ? 1 : 0;
  }
  EXPECT_GT(helped, 20);
}

TEST(Finder, KeepsOneSetOfEachClass) {
  const auto classes = [](const Problem& problem) {
    std::vector<Set> sets;
    const auto keep = [&](std::span<const Cell> cells) {
      sets.emplace_back(cells.begin(), cells.end());
      return true;
    };
    const std::string engine = list(problem, keep, {.up_to_symmetry = true}).engine;
    std::ranges::sort(sets);
    return std::pair(sets, engine);
  };
  // The kings have more classes than the Finder may give, and the regions no formula.
  for (const Problem& problem : {Problem{Board(7, 7), Rule::named("queens"), {.size = {7, 7}}},
                                 Problem{Board(6, 6), Rule::named("kings"), {.size = {4, 4}}},
                                 Problem{Board(4, 4), Rule::named("regions"), {.size = {5, 5}}}}) {
    const auto [plain, plain_engine] = classes(problem);
    const RegistryOverride registry(with_search(Stuck<600>::prepare));
    const auto [helped, engines] = classes(problem);
    EXPECT_EQ(helped, plain);
    EXPECT_NE(engines, plain_engine);
  }
}

}  // namespace
}  // namespace gridpick::test
