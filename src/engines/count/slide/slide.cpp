#include "engines/count/slide/slide.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>
#include <numeric>

#include "engines/count/slide/strip.hpp"
#include "engines/count/slide/tree.hpp"
#include "engines/count/slide/visitors.hpp"
#include "engines/count/tasks.hpp"
#include "support/team.hpp"

namespace gridpick::slide {
namespace {

// Measured with AVX2, on random boards of two labels.
constexpr double seconds_per_shape = 6e-9;
constexpr double seconds_per_word = 0.25e-9;
constexpr double seconds_per_place = 0.6e-9;
constexpr double seconds_per_place_looked_up = 15e-9;
constexpr double seconds_to_start = 3e-6;

std::size_t divide_up(std::size_t a, std::size_t b) { return (a + b - 1) / b; }

/// How a board is cut into tiles of lanes, and each tile's tree into parts.
struct Plan {
  explicit Plan(const Instance& instance, std::string_view saved_layout = {});

  [[nodiscard]] std::uint64_t tasks() const { return tiles * split.parts; }

  Strip strip;
  std::vector<Chain> chains;
  std::size_t tiles;
  std::size_t words;
  Split split;
  double seconds = 0;
};

Plan::Plan(const Instance& instance, std::string_view saved_layout)
    : strip(instance.geometry(), static_cast<int>(instance.sizes().max)),
      chains(chains_for(instance.sums())),
      tiles(divide_up(strip.lanes().end, most_words * word_bits)),
      words(divide_up(strip.lanes().end, tiles * vector_words * word_bits) * vector_words) {
  const Axis& major = strip.major();
  const Axis& minor = strip.minor();
  const auto size = static_cast<int>(instance.sizes().max);
  const int width = std::min(major.length * (major.wraps ? 2 : 1),  //
                             minor.length * (minor.wraps ? 2 : 1));
  std::vector<double> shapes =
      shapes_by_size(joins_diagonals(instance.model().rule()), size, width);

  // On a board with holes, a large shape soon fits nowhere in a tile.
  const double open =
      static_cast<double>(instance.model().open_cells()) / instance.geometry().cell_count();
  const double roots = (major.slides ? 1.0 : major.length) * (minor.slides ? 1 : minor.length);
  auto fitting = static_cast<double>(std::min(words * word_bits, strip.lanes().end));
  for (double& count : shapes) {
    count *= roots * std::min(1.0, fitting);
    fitting *= open;
  }
  double masks = 0;
  for (const Chain& chain : chains) masks += 0.7 + 0.5 * static_cast<double>(chain.step);
  const double each = seconds_per_shape * static_cast<double>(chains.size()) +
                      seconds_per_word * static_cast<double>(words) * masks;
  const double tile_seconds = std::accumulate(shapes.begin(), shapes.end(), 0.0) * each;
  shapes.pop_back();
  // Very many tiles are tasks enough.
  if (tiles < 1000 || tile_seconds > 0.1) split = choose_split(shapes, tile_seconds, 4 * each);
  // A component is laid out on the whole board, however small it is.
  const double each_place = instance.is_whole_board() ? seconds_per_place * (minor.wraps ? 5 : 1)
                                                      : seconds_per_place_looked_up;
  seconds = seconds_to_start + tile_seconds * static_cast<double>(tiles) +
            each_place * static_cast<double>(strip.length());

  const std::vector<std::uint64_t> saved = numbers_in_layout(saved_layout);
  if (saved.size() != 4) return;
  words = std::min(most_words, divide_up(saved[1], vector_words * word_bits) * vector_words);
  tiles = divide_up(strip.lanes().end, words * word_bits);
  split = {saved[3], saved[2]};
}

/// What all threads share.
struct Shared {
  Shared(const Instance& instance, const Plan& plan, Run& run)
      : plan(plan),
        sizes(instance.sizes()),
        window(plan.strip.major(), plan.strip.minor(), joins_diagonals(instance.model().rule()),
               static_cast<int>(sizes.max)),
        planes(plan.strip.codes(instance, run), plan.chains, run),
        run(run) {}

  const Plan& plan;
  Range sizes;
  Window window;
  Planes planes;
  Run& run;
};

class Walker final : public TaskWalker {
 public:
  explicit Walker(std::shared_ptr<const Shared> shared)
      : shared_(std::move(shared)),
        tile_(shared_->window, shared_->plan.chains, shared_->plan.words, shared_->run) {}

  void count_by_size(std::uint64_t task, SizeCounts& sum) {
    Counter counter{tile_, shared_->sizes};
    walk(task, counter);
    for (std::int64_t size = shared_->sizes.min; size <= shared_->sizes.max; ++size) {
      if (counter.counts[size] != 0) sum[size] += to_big(counter.counts[size]);
    }
  }

  Wide count(std::uint64_t task) override {
    Counter counter{tile_, shared_->sizes};
    walk(task, counter);
    return std::accumulate(counter.counts.begin(), counter.counts.end(), Wide{0});
  }

  std::vector<CellSet> pick(std::uint64_t task, std::span<const Wide> places) override {
    std::vector<CellSet> sets;
    Wide seen = 0;
    const auto receive = [&](std::span<const Slot> shape, const Word* lanes) {
      const Wide before = std::exchange(seen, seen + tile_.count(lanes));
      while (sets.size() < places.size() && places[sets.size()] < seen) {
        sets.push_back(cells_of(shape, nth_lane(lanes, places[sets.size()] - before)));
      }
    };
    Reporter<decltype(receive)> reporter{tile_, shared_->sizes, receive};
    walk(task, reporter);
    return sets;
  }

  /// Adds to the heat of the strip's places, under the lock, and returns the task's count.
  Wide heat(std::uint64_t task, std::span<std::uint64_t> places, std::mutex& lock) {
    if (!heater_) heater_.emplace(tile_, shared_->window, shared_->sizes, shared_->run);
    walk(task, *heater_);
    std::vector<std::uint64_t> by_lane(tile_.words() * word_bits);
    heater_->all().drain(by_lane);
    const std::scoped_lock guard(lock);
    for (std::size_t slot = 0; slot < shared_->window.slots().size(); ++slot) {
      const std::size_t start = *first_lane_ + shared_->window.slots()[slot].offset;
      heater_->through(slot).drain(places.subspan(std::min(start, places.size())));
    }
    return std::accumulate(by_lane.begin(), by_lane.end(), Wide{0});
  }

 private:
  template <class Visitor>
  void walk(std::uint64_t task, Visitor& visitor) {
    const Plan& plan = shared_->plan;
    const std::size_t first_lane = task / plan.split.parts * plan.words * word_bits;
    if (first_lane != first_lane_) tile_.load(shared_->planes, plan.strip.lanes(), first_lane);
    first_lane_ = first_lane;
    Tree(shared_->window, Gate(plan.split, task % plan.split.parts), visitor, shared_->run).walk();
  }

  static std::size_t nth_lane(const Word* lanes, Wide wanted) {
    auto skip = static_cast<int>(wanted);
    std::size_t word = 0;
    while (skip >= std::popcount(lanes[word])) skip -= std::popcount(lanes[word++]);
    Word bits = lanes[word];
    for (; skip > 0; --skip) bits &= bits - 1;
    return word * word_bits + std::countr_zero(bits);
  }

  [[nodiscard]] CellSet cells_of(std::span<const Slot> shape, std::size_t lane) const {
    CellSet cells;
    for (const Slot slot : shape) {
      const std::size_t place = *first_lane_ + lane + shared_->window.slots()[slot].offset;
      cells.push_back(*shared_->plan.strip.cell_at(place));
    }
    return cells;
  }

  std::shared_ptr<const Shared> shared_;
  Tile tile_;
  std::optional<std::size_t> first_lane_;  // Of the tile that is loaded.
  std::optional<Heater> heater_;
};

/// Adds `weight` for each region.
void add_heat(const Instance& instance, const mpz_class& weight, Heat& heat, Run& run) {
  const Plan plan(instance);
  const auto shared = std::make_shared<const Shared>(instance, plan, run);
  // A place gains at most 1 for each cell of each shape walked: 2^64 would take 2^59 shapes.
  Buffer<std::uint64_t> places(run, plan.strip.length(), 0);
  std::mutex lock;
  std::atomic<std::uint64_t> done = 0;
  Team team(threads_repaid(plan.tasks(), plan.seconds, run));
  std::vector<std::optional<Walker>> walkers(team.size());
  std::vector<Wide> totals(team.size());
  team.for_each(plan.tasks(), [&](std::size_t task, unsigned worker) {
    run.poll();
    if (!walkers[worker]) walkers[worker].emplace(shared);
    totals[worker] += walkers[worker]->heat(task, places, lock);
    run.progress("slide", static_cast<double>(++done) / static_cast<double>(plan.tasks()));
  });

  heat.total += weight * to_big(std::accumulate(totals.begin(), totals.end(), Wide{0}));
  Pacer pacer(run);
  for (std::size_t place = 0; place < places.size(); ++place) {
    pacer.tick();
    if (places[place] == 0) continue;
    add_product(heat.by_item[instance.item_at(*plan.strip.cell_at(place))], weight, places[place]);
  }
}

class Slide final : public Engine {
 public:
  Slide(const Instance& instance, const Goal& goal, Run& run)
      : instance_(instance),
        question_(goal.question),
        plan_(instance, goal.saved_layout),
        run_(run) {}

  [[nodiscard]] Estimate estimate() const override {
    const auto places = static_cast<double>(plan_.strip.length());
    const auto size = static_cast<double>(instance_.sizes().max);
    const double tile = 32 * size * size * static_cast<double>(plan_.words);
    const double planes = (places / 8 + tile) * static_cast<double>(1 + plan_.chains.size());
    if (question_ == Question::heat)
      return {5 * plan_.seconds + 1e-7 * places, 8 * places + planes};
    return {(question_ == Question::sample ? 2 : 1) * plan_.seconds, places + planes};
  }

  [[nodiscard]] std::string layout() const override {
    return fmt::format("{} tiles of {} lanes, each in {} parts at depth {}", plan_.tiles,
                       plan_.words * word_bits, plan_.split.parts, plan_.split.depth);
  }

  [[nodiscard]] double share_of_work(std::uint32_t shards) const override {
    return 1 / static_cast<double>(std::min<std::uint64_t>(shards, plan_.tasks()));
  }

  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    const auto shared = std::make_shared<const Shared>(instance_, plan_, run_);
    const auto make_worker = [&]() -> Tasks::Worker {
      return [walker = std::make_shared<Walker>(shared)](std::uint64_t task, SizeCounts& sum) {
        walker->count_by_size(task, sum);
      };
    };
    return sum_tasks({"slide", plan_.tasks(), plan_.seconds, make_worker}, shard, journal, run_);
  }

  [[nodiscard]] std::unique_ptr<Ranking> ranking() override {
    const auto shared = std::make_shared<const Shared>(instance_, plan_, run_);
    return rank_tasks(
        plan_.tasks(), plan_.seconds, [shared] { return std::make_unique<Walker>(shared); }, run_);
  }

  [[nodiscard]] Heat heat(const SizeCounts* weights) override {
    Heat heat{0, std::vector<mpz_class>(instance_.item_count())};
    if (weights == nullptr) {
      add_heat(instance_, 1, heat, run_);
      return heat;
    }
    for (const auto& [size, weight] : *weights) {
      if (!instance_.sizes().contains(size)) continue;
      add_heat(instance_.with_size({size, size}), weight, heat, run_);
    }
    return heat;
  }

 private:
  Instance instance_;
  Question question_;
  Plan plan_;
  Run& run_;
};

}  // namespace

std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run) {
  if (goal.variant || instance.sizes().max > largest_size) return nullptr;
  return std::make_unique<Slide>(instance, goal, run);
}

}  // namespace gridpick::slide
