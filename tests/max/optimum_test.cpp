// `maximum` and `minimum` under every constraint, by every engine, against exhaustive enumeration.
#include <gtest/gtest.h>

#include <algorithm>

#include "plan/registry.hpp"
#include "support/cases.hpp"

namespace gridpick::test {
namespace {

void expect_best(const Problem& problem, const std::vector<Set>& sets, bool minimises,
                 const MaxResult& result) {
  ASSERT_EQ(result.status,
            sets.empty() ? MaxResult::Status::infeasible : MaxResult::Status::optimal)
      << result.engine;
  if (sets.empty()) return;
  const auto& values = problem.constraints.values;
  const auto measure = [&](const Set& set) {
    return values ? total_in(*values, set).units : std::ssize(set);
  };
  const auto [least, most] = std::ranges::minmax(sets, {}, measure);
  const std::int64_t best = measure(minimises ? least : most);
  EXPECT_TRUE(std::ranges::binary_search(sets, result.cells)) << result.engine;
  EXPECT_EQ(measure(result.cells), best) << result.engine;
  EXPECT_EQ(result.size, std::ssize(result.cells));
  EXPECT_EQ(result.value.has_value(), values != nullptr);
  EXPECT_EQ(values ? result.value_bound->units : result.bound, best);
  EXPECT_EQ(values ? result.value->units : *result.size, best);
}

TEST(Optimum, AgreesWithEnumerationUnderEveryConstraint) {
  std::map<std::string_view, int> runs;
  for (std::uint64_t seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 13);
    add_further_constraints(problem, random);
    if (seed % 4 == 0) problem.constraints = {.values = problem.constraints.values};
    SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << describe(problem));
    const std::vector<Set> sets = all_sets(problem);
    const bool minimises = random.below(2) == 0;
    const auto solve = minimises ? minimum : maximum;
    expect_best(problem, sets, minimises, solve(problem, {.double_check = seed % 2 == 0}));
    for (const EngineInfo& engine : engines()) {
      if (engine.role == EngineInfo::Role::helper) continue;
      try {
        expect_best(
            problem, sets, minimises,
            solve(problem, {.engine = std::string(engine.name), .double_check = seed % 5 == 0}));
        runs[engine.name] += sets.size() > 1 ? 1 : 0;
      } catch (const InputError& error) {
        ASSERT_TRUE(std::string_view(error.what()).starts_with("the engine")) << error.what();
      }
    }
  }
  for (const EngineInfo& engine : engines()) {
    if (engine.role == EngineInfo::Role::helper || !engine.answers.has(Question::largest)) continue;
    EXPECT_GT(runs[engine.name], 5) << engine.name;
  }
}

}  // namespace
}  // namespace gridpick::test
