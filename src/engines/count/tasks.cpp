// Tasks are dealt out in rounds, one to each shard, and each round starts at a scrambled seat, so
// that no pattern in the tasks' sizes can line up with the shards. The saved work is the sum of the
// finished rounds and which they are, so it suits any number of threads.
#include "engines/count/tasks.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "support/random.hpp"
#include "support/team.hpp"

namespace gridpick {
namespace {

class FinishedRounds {
 public:
  explicit FinishedRounds(std::uint64_t rounds) : rounds_(rounds) {}

  /// The next run of at most `wanted` unfinished rounds, as its first and its end.
  std::pair<std::uint64_t, std::uint64_t> take(std::uint64_t wanted) {
    next_ = std::max(next_, done_below_);
    while (done_above_.contains(next_)) ++next_;
    const std::uint64_t first = next_;
    const auto finished = done_above_.lower_bound(first);
    next_ =
        std::min({first + wanted, rounds_, finished == done_above_.end() ? rounds_ : *finished});
    return {first, next_};
  }

  void finish(std::uint64_t first, std::uint64_t end, const SizeCounts& counts) {
    add_to(sum_, counts);
    if (first == done_below_) {
      done_below_ = end;
    } else {
      for (std::uint64_t round = first; round < end; ++round) done_above_.insert(round);
    }
    while (done_above_.erase(done_below_) != 0) ++done_below_;
  }

  void write(WordWriter& out) const {
    out.write_word(rounds_);
    out.write_word(done_below_);
    out.write_word(done_above_.size());
    for (const std::uint64_t round : done_above_) out.write_word(round);
    out.write_counts(sum_);
  }

  void read(WordReader& in) {
    WordReader::expect(in.read_word() == rounds_);
    done_below_ = in.read_word();
    WordReader::expect(done_below_ <= rounds_);
    for (std::uint64_t left = in.read_length(); left > 0; --left) {
      const std::uint64_t round = in.read_word();
      WordReader::expect(round > done_below_ && round < rounds_);
      done_above_.insert(round);
    }
    sum_ = in.read_counts();
  }

  [[nodiscard]] double fraction_done() const {
    return static_cast<double>(done_below_ + done_above_.size()) / static_cast<double>(rounds_);
  }
  [[nodiscard]] const SizeCounts& sum() const { return sum_; }

 private:
  std::uint64_t rounds_;
  std::uint64_t next_ = 0;
  std::uint64_t done_below_ = 0;
  std::set<std::uint64_t> done_above_;
  SizeCounts sum_;
};

std::uint64_t task_in(std::uint64_t round, Shard shard) {
  return round * shard.total + (scramble(round) % shard.total + shard.number - 1) % shard.total;
}

}  // namespace

unsigned threads_repaid(std::uint64_t tasks, double seconds, const Run& run) {
  // Starting and joining a thread takes about a tenth of this.
  constexpr double seconds_per_thread = 0.002;
  const double repaid = std::min(seconds / seconds_per_thread, static_cast<double>(tasks));
  return repaid < 2 ? 1 : static_cast<unsigned>(std::min<double>(run.threads(), repaid));
}

SizeCounts sum_tasks(const Tasks& tasks, Shard shard, Journal* journal, Run& run) {
  const std::uint64_t rounds = (tasks.count + shard.total - 1) / shard.total;
  FinishedRounds progress(rounds);
  if (WordReader* saved = journal != nullptr ? journal->saved_work() : nullptr)
    progress.read(*saved);
  const auto save = [&] { journal->save([&](WordWriter& out) { progress.write(out); }); };

  const double seconds = tasks.seconds / shard.total;
  Team team(threads_repaid(rounds, seconds, run));
  // Tiny tasks are taken many at a time, so that the lock stays out of the profile.
  const double per_lock = 2e-4 * static_cast<double>(rounds) / std::max(seconds, 1e-9);
  const auto at_a_time = static_cast<std::uint64_t>(std::clamp(per_lock, 1.0, 64.0));

  std::mutex mutex;
  bool failed = false;
  const auto work = [&] {
    const Tasks::Worker worker = tasks.make_worker();
    std::unique_lock lock(mutex);
    while (!failed) {
      const auto [first, end] = progress.take(at_a_time);
      if (first >= end) return;
      lock.unlock();
      run.poll();
      SizeCounts counts;
      for (std::uint64_t round = first; round < end; ++round) {
        if (task_in(round, shard) < tasks.count) worker(task_in(round, shard), counts);
      }
      lock.lock();
      progress.finish(first, end, counts);
      run.progress(tasks.activity, progress.fraction_done());
      if (journal != nullptr && journal->due()) save();
    }
  };
  try {
    team.for_each(team.size(), [&](std::size_t, unsigned) {
      try {
        work();
      } catch (...) {
        const std::scoped_lock lock(mutex);
        failed = true;
        throw;
      }
    });
  } catch (const Stopped&) {
    if (journal != nullptr) save();
    throw;
  }
  return progress.sum();
}

}  // namespace gridpick
