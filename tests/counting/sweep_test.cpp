// The sweep on boards beyond exhaustive enumeration, where its shortcuts, threads and limbs come
// in.
#include "engines/count/sweep/sweep.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <gridpick/shard.hpp>
#include <numeric>

#include "engines/count/sweep/numbers.hpp"
#include "support/cases.hpp"

namespace gridpick::test {
namespace {

Options swept(unsigned threads = 1) { return {.threads = threads, .engine = "sweep"}; }

Problem medium_problem(Random& random) {
  const int rows = 4 + static_cast<int>(random.below(3));
  const int columns = 5 + static_cast<int>(random.below(8));
  const Board board = random_board(random, rows, columns, random.below(2) == 0 ? 0 : 15, 0, 2);
  const std::array<std::string_view, 5> names = {"regions", "regions", "kings", "wazirs",
                                                 "knights"};
  const std::string_view name = names[random.below(names.size())];
  Rule rule = name == "regions" && random.below(3) == 0 ? Rule::regions(8) : Rule::named(name);
  Constraints constraints;
  const auto size = static_cast<std::int64_t>(4 + random.below(14));
  if (random.below(3) != 0)
    constraints.size = {size - static_cast<std::int64_t>(random.below(3)), size};
  if (random.below(2) == 0) constraints.majority = "A";
  if (random.below(3) == 0) constraints.require.push_back({"B", {2, 6}});
  return {board, rule, constraints};
}

std::vector<Set> samples_of(const Problem& problem, const Options& options) {
  std::vector<Set> sets;
  const auto keep = [&](std::span<const Cell> set) {
    sets.emplace_back(set.begin(), set.end());
    return true;
  };
  EXPECT_FALSE(sample(problem, keep, {5, 1}, options).stop);
  return sets;
}

TEST(Sweep, AgreesWithItselfTransposedInAnotherOrderAndOnMoreThreads) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Problem problem = medium_problem(random);
    SCOPED_TRACE(describe(problem));
    const CountResult sizes = count(problem, {.by_size = true}, swept());
    const Problem turned{transposed(problem.board), problem.rule, problem.constraints};
    EXPECT_EQ(
        count(turned, {}, {.threads = 3, .engine = "sweep", .double_check = true, .simd = false})
            .count,
        sizes.count);

    const HeatResult map = heat(problem, swept(2));
    mpz_class cells;
    for (const auto& [size, number] : sizes.by_size) cells += size * number;
    EXPECT_EQ(map.count, sizes.count);
    EXPECT_EQ(std::accumulate(map.heat.begin(), map.heat.end(), mpz_class()), cells);
    for (const Set& set : samples_of(problem, swept())) EXPECT_TRUE(check(problem, set).valid);
  }
}

TEST(Sweep, ThreadsAndMemoryChangeNoAnswer) {
  Random random(5);
  const std::vector<Problem> problems = {
      {random_board(random, 8, 8, 0, 0, 2), Rule::regions(), {.size = {30, 30}, .majority = "A"}},
      {random_board(random, 9, 12, 10, 0), Rule::named("knights")},
      {Board(10, 12), Rule::regions()}};
  for (const Problem& problem : problems) {
    SCOPED_TRACE(describe(problem));
    Options cramped = swept(4);
    cramped.memory_limit = 24 << 20;
    const HeatResult map = heat(problem, swept());
    EXPECT_EQ(heat(problem, cramped).heat, map.heat);
    EXPECT_EQ(count(problem, {}, cramped).count, map.count);
    EXPECT_EQ(samples_of(problem, cramped), samples_of(problem, swept()));
  }
}

TEST(Sweep, HeatIsWhatAHoleTakesAway) {
  for (const std::string_view name : {"regions", "kings"}) {
    Problem problem{Board(4, 400), Rule::named(name)};
    const HeatResult map = heat(problem, swept());
    problem.board.set_hole({2, 123});
    EXPECT_EQ(map.heat[2 * 400 + 123], map.count - count(problem, {}, swept()).count);
  }
}

// Large tables are joined only once in several steps; see join_points.hpp.
TEST(Sweep, HeatOfLargeTablesIsWhatEachHoleTakesAway) {
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const bool is_regions = seed % 3 != 0;
    const std::int64_t size = is_regions ? 19 : 12;
    const Problem problem{random_board(random, 4 + seed % 2, 10, seed < 3 ? 0 : 10, 0, 2),
                          is_regions ? Rule::regions(4 * (seed % 3)) : Rule::named("wazirs"),
                          {.size = {size - seed % 2, size}, .majority = "A"}};
    const HeatResult map = heat(problem, swept(2));
    for (int cell = 0; cell < std::ssize(map.heat); ++cell) {
      Problem holed = problem;
      holed.board.set_hole({cell / 10, cell % 10});
      ASSERT_EQ(map.heat[cell], map.count - count(holed, {}, swept()).count) << describe(holed);
    }
  }
}

TEST(Sweep, ResiduesMatchTheExactCount) {
  const Problem problem{Board(5, 120), Rule::named("wazirs")};
  const CountResult exact = count(problem, {.by_size = true}, swept());
  for (const char* digits : {"1", "2", "1000000007", "1000000000000000009", "18446744073709551629",
                             "100000000000000000000000000000000000000003"}) {
    const mpz_class modulus(digits);
    auto expected = exact.by_size;
    for (auto& [size, number] : expected) number %= modulus;
    EXPECT_EQ(count(problem, {.by_size = true, .modulus = modulus}, swept()).by_size, expected);
    EXPECT_EQ(count(problem, {.modulus = modulus}, swept()).count, exact.count % modulus);
  }
}

// Random probes of such boards miss the large regions, which once sent them to an endless search.
TEST(Sweep, IsChosenForLargeRegionsAmongManyHoles) {
  for (int seed = 0; seed < 10; ++seed) {
    Random random(seed);
    const Problem problem{random_board(random, 30, 30, 50, 0), Rule::regions()};
    const Options options{.time_limit = 60};
    const CountResult result = count(problem, {}, options);
    ASSERT_FALSE(result.stop) << describe(problem);
    EXPECT_EQ(heat(problem, options).count, result.count);
    EXPECT_EQ(samples_of(problem, options).size(), 5);
  }
}

TEST(Sweep, WideKeysAgreeWithBacktracking) {
  Random random(3);
  for (const int side : {15, 17, 33}) {
    for (const Rule& rule :
         {Rule::regions(), Rule::regions(8).set_wrap(Wrap::cylinder), Rule::named("camels")}) {
      const Problem problem{random_board(random, side, side, 5, 0), rule, {.size = {1, 2}}};
      EXPECT_EQ(count(problem, {}, swept()).count,
                count(problem, {}, {.engine = "backtrack"}).count)
          << describe(problem);
    }
  }
}

TEST(Sweep, SpreadingAndCarryingKeepEveryValue) {
  const Options options;
  gridpick::Run run(options);
  Team team(1);
  Random random(1);
  sweep::Numbers numbers(run);
  numbers.radix.limbs = 3;
  for (int word = 0; word < 30; ++word) {
    numbers.words.push_back(random.next() >> 1);
    numbers.bits_seen |= numbers.words[word];
  }
  const auto values = [&] {
    std::vector<mpz_class> all(10);
    for (std::size_t index = 0; index < all.size(); ++index)
      numbers.radix.read(numbers.at(index), all[index]);
    return all;
  };
  const std::vector<mpz_class> before = values();
  sweep::make_room(numbers, 0, team, run);
  EXPECT_FALSE(numbers.is_crowded());
  EXPECT_EQ(values(), before);
  for (int round = 0; round < 2; ++round) sweep::spread_out(numbers, team, run);
  EXPECT_EQ(numbers.bits_seen >> 24, 0);
  EXPECT_EQ(values(), before);
}

/// Keeps every save.
class Diary : public Journal, public WordWriter, public WordReader {
 public:
  explicit Diary(std::vector<std::uint64_t> saved = {}) : saved_(std::move(saved)) {}

  WordReader* saved_work() override { return saved_.empty() ? nullptr : this; }
  bool due() const override { return true; }
  void save(const std::function<void(WordWriter&)>& write_work) override {
    saves.emplace_back();
    write_work(*this);
  }
  void write(std::span<const std::uint64_t> words) override {
    saves.back().insert(saves.back().end(), words.begin(), words.end());
  }
  void read(std::span<std::uint64_t> words) override {
    for (std::uint64_t& word : words) word = saved_.at(place_++);
  }
  std::uint64_t words_left() const override { return saved_.size() - place_; }

  std::vector<std::vector<std::uint64_t>> saves;

 private:
  std::vector<std::uint64_t> saved_;
  std::size_t place_ = 0;
};

TEST(Sweep, ResumesFromAnyStep) {
  for (int seed = 0; seed < 15; ++seed) {
    Random random(seed);
    const Problem problem = medium_problem(random);
    const Options options;
    gridpick::Run run(options);
    const Model model(problem, run);
    const auto engine = sweep::prepare(Instance(model, run), {.by_size = true}, run);
    Diary diary;
    const SizeCounts whole = engine->count({}, &diary);
    ASSERT_EQ(std::ssize(diary.saves), model.open_cells());
    for (const std::size_t step :
         {std::size_t{0}, diary.saves.size() / 3, diary.saves.size() - 1}) {
      Diary resumed(diary.saves[step]);
      EXPECT_EQ(engine->count({}, &resumed), whole) << describe(problem);
    }
  }
}

}  // namespace
}  // namespace gridpick::test
