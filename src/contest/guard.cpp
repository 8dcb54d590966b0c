// Set cover by iterative deepening. Some piece must guard the first cell that is still unguarded,
// so trying each place from which it can be guarded misses no cover.
#include "contest/guard.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <vector>

#include "model/geometry.hpp"
#include "support/run.hpp"

namespace gridpick::contest {
namespace {

class GuardSearch {
 public:
  GuardSearch(const Problem& problem, std::span<const Cell> marked, const Run& run)
      : guarded_from_(problem.board.codes().size()), posts_(marked.size()), pacer_(run) {
    const Geometry geometry(problem.board, problem.rule);
    for (std::size_t mark = 0; mark < marked.size(); ++mark) {
      const auto add_post = [&](CellId post) {
        mpz_setbit(guarded_from_[post].get_mpz_t(), mark);
        posts_[mark].push_back(post);
      };
      add_post(geometry.id_of(marked[mark]));
      geometry.for_each_neighbour(geometry.id_of(marked[mark]), add_post);
    }
    for (const mpz_class& marks : guarded_from_) widest_ = std::max(widest_, count_of(marks));
  }

  int fewest() {
    const mpz_class all = (mpz_class(1) << posts_.size()) - 1;
    int pieces = 0;
    while (!covers(all, pieces)) ++pieces;
    return pieces;
  }

 private:
  static std::size_t count_of(const mpz_class& marks) { return mpz_popcount(marks.get_mpz_t()); }

  bool covers(const mpz_class& unguarded, int pieces) {
    if (unguarded == 0) return true;
    if (count_of(unguarded) > widest_ * pieces) return false;
    mpz_class rest;
    for (const CellId post : posts_[mpz_scan1(unguarded.get_mpz_t(), 0)]) {
      pacer_.tick();
      rest = unguarded & guarded_from_[post];
      rest ^= unguarded;
      if (covers(rest, pieces - 1)) return true;
    }
    return false;
  }

  std::vector<mpz_class> guarded_from_;     // For each cell, a bit for each mark that it guards.
  std::vector<std::vector<CellId>> posts_;  // For each mark, the cells that guard it.
  std::size_t widest_ = 0;
  Pacer pacer_;
};

}  // namespace

int fewest_guards(const Problem& problem, std::span<const Cell> marked, const Options& options) {
  const Run run(options);
  return GuardSearch(problem, marked, run).fewest();
}

}  // namespace gridpick::contest
