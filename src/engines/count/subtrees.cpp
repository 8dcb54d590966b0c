#include "engines/count/subtrees.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <numeric>
#include <utility>

#include "support/buffer.hpp"
#include "support/distinct.hpp"
#include "support/team.hpp"
#include "text/split.hpp"

namespace gridpick {
namespace {

constexpr double shortest_task_seconds = 1e-4;
constexpr double most_parts = 1 << 22;
constexpr double repeated_share = 0.02;  // Of all the work, for walking the top again and again.
constexpr double subtrees_per_part = 6;

class TaskRanking final : public Ranking {
 public:
  TaskRanking(std::uint64_t tasks, double seconds,
              std::function<std::unique_ptr<TaskWalker>()> make_walker, Run& run)
      : run_(run),
        make_walker_(std::move(make_walker)),
        team_(threads_repaid(tasks, seconds, run)),
        walkers_(team_.size()),
        starts_(run, tasks + 1, 0) {
    std::atomic<std::uint64_t> done = 0;
    team_.for_each(tasks, [&](std::size_t task, unsigned worker) {
      starts_[task + 1] = walker(worker).count(task);
      run_.progress("counting", static_cast<double>(++done) / static_cast<double>(tasks));
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    total_ = to_big(starts_[tasks]);
  }

  [[nodiscard]] const mpz_class& total() const override { return total_; }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::vector<Wide> sorted(ranks.size());
    std::ranges::transform(ranks, sorted.begin(), to_wide);
    make_distinct(sorted);
    const std::vector<CellSet> found = sets_at_sorted(sorted);

    std::vector<CellSet> sets;
    sets.reserve(ranks.size());
    for (const mpz_class& rank : ranks) {
      sets.push_back(found[std::ranges::lower_bound(sorted, to_wide(rank)) - sorted.begin()]);
    }
    return sets;
  }

 private:
  struct Request {
    std::uint64_t task;
    std::size_t first;  // Among the sorted ranks.
    std::vector<Wide> places;
  };

  std::vector<CellSet> sets_at_sorted(std::span<const Wide> ranks) {
    std::vector<Request> requests;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
      const std::uint64_t task = std::ranges::upper_bound(starts_, ranks[i]) - starts_.begin() - 1;
      if (requests.empty() || requests.back().task != task) requests.push_back({task, i, {}});
      requests.back().places.push_back(ranks[i] - starts_[task]);
    }
    std::vector<CellSet> sets(ranks.size());
    team_.for_each(requests.size(), [&](std::size_t index, unsigned worker) {
      const Request& request = requests[index];
      std::vector<CellSet> picked = walker(worker).pick(request.task, request.places);
      if (picked.size() != request.places.size()) {
        throw InternalError("a search found fewer sets than it had counted");
      }
      std::ranges::move(picked, &sets[request.first]);
    });
    return sets;
  }

  TaskWalker& walker(unsigned worker) {
    run_.poll();
    if (!walkers_[worker]) walkers_[worker] = make_walker_();
    return *walkers_[worker];
  }

  Run& run_;
  std::function<std::unique_ptr<TaskWalker>()> make_walker_;
  Team team_;
  std::vector<std::unique_ptr<TaskWalker>> walkers_;
  Buffer<Wide> starts_;  // The number of each task's first set.
  mpz_class total_;
};

}  // namespace

Split choose_split(std::span<const double> nodes, double seconds, double node_seconds) {
  Split best;
  double top = 1;
  for (std::size_t depth = 1; depth < nodes.size(); ++depth) {
    top += nodes[depth];
    const double parts =
        std::min({most_parts, nodes[depth] / subtrees_per_part, seconds / shortest_task_seconds,
                  repeated_share * seconds / (top * node_seconds)});
    if (parts >= static_cast<double>(best.parts + 1)) {
      best = {depth, static_cast<std::uint64_t>(parts)};
    }
  }
  return best;
}

std::vector<std::uint64_t> numbers_in_layout(std::string_view layout) {
  std::vector<std::uint64_t> numbers;
  for (const std::string_view word : split(layout, ' ')) {
    std::uint64_t number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc()) continue;
    WordReader::expect(number >= 1 && number <= std::numeric_limits<std::uint32_t>::max());
    numbers.push_back(number);
  }
  return numbers;
}

std::unique_ptr<Ranking> rank_tasks(std::uint64_t tasks, double seconds,
                                    std::function<std::unique_ptr<TaskWalker>()> make_walker,
                                    Run& run) {
  return std::make_unique<TaskRanking>(tasks, seconds, std::move(make_walker), run);
}

}  // namespace gridpick
