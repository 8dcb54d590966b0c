// Two rules, which between them hold the classic ones.
//
// Unconfined vertices (Xiao and Nagamochi). Suppose that every largest set holds S, at first {v}.
// Take u with just one neighbour s in S. Unless the set holds another neighbour of u, it could swap
// s for u. So if all of u's other neighbours are next to S, the supposition is false and v can go;
// and if all but one are, that one joins S. Domination is the case that ends at the first step.
//
// The struction (Ebenegger, Hammer and de Werra). A largest set holds v, or can be made to, unless
// it has two or more of v's neighbours. So v and its neighbours give way to a vertex for each pair
// i < j of them that is not adjacent, meaning "i is the first neighbour in the set, and j is in it
// too". The largest set shrinks by exactly one. With no such pair v is simplicial, and with two
// neighbours this is folding.
#include "engines/optimise/reduce/rules.hpp"

#include <algorithm>
#include <gridpick/problem.hpp>
#include <iterator>

namespace gridpick::reduce {
namespace {

// The constants were chosen on boards of kings with 20% to 30% holes, for the smallest kernels.

/// A struction adds edges, so it is not made on a vertex with more neighbours than this.
constexpr std::size_t most_neighbours = 24;
/// A trial may add up to this many more pairs than there are neighbours.
constexpr std::size_t most_extra_pairs = 16;
/// A trial is kept if it lessens the edges plus so many times the vertices.
constexpr std::int64_t edges_per_vertex = 12;
constexpr Vertex most_confined = 8;

class Reducer {
 public:
  Reducer(EditableGraph& graph, History& history, Effort effort, Run& run)
      : graph_(graph),
        history_(history),
        effort_(effort),
        waiting_(run),
        is_waiting_(run, graph.end(), false),
        marks_(run, graph.end(), Mark{}),
        pacer_(run) {}

  void shrink() {
    // What each vertex sets off is finished before the next, which keeps the work in the cache.
    for (Vertex v = 0, end = graph_.end(); v < end; ++v) is_waiting_[v] = true;
    for (Vertex v = 0, end = graph_.end(); v < end; ++v) {
      waiting_.push_back(v);
      settle();
    }
  }

  /// Tries structions that enlarge the graph, the smallest first (Gellner, Lamm, Schulz, Strash and
  /// Zaválnij). The new vertices are often unconfined, which sets off further reductions.
  void explore() {
    for (std::size_t extra = 1; extra <= most_extra_pairs; extra *= 2) {
      const std::int64_t at_start = weight();
      for (std::int64_t before = Range::unbounded; weight() < before - before / 100;) {
        before = weight();
        for (Vertex v = 0; v < graph_.end(); ++v) {
          if (graph_.has(v)) try_struction(v, graph_.neighbours(v).size() + extra);
        }
      }
      // A large graph that hardly shrinks will stay out of reach, and the next round costs more.
      if (graph_.vertex_count() > 5000 && weight() > at_start - at_start / 20) return;
    }
  }

 private:
  struct Mark {
    std::uint32_t round = 0;
    std::uint32_t neighbours_in_set = 0;
  };

  [[nodiscard]] std::int64_t weight() const {
    return edges_per_vertex * graph_.vertex_count() + graph_.edge_count();
  }

  void try_struction(Vertex v, std::size_t most_pairs) {
    if (!find_pairs(v, most_pairs)) return;
    const std::int64_t before = weight();
    const std::size_t pairs = history_.pairs.size();
    const std::size_t steps = history_.steps.size();
    graph_.begin_trial();
    replace_by_pairs(v);
    settle();
    const bool keep = weight() < before;
    graph_.end_trial(keep);
    if (keep) return;
    history_.pairs.resize(pairs);
    history_.steps.resize(steps);
  }

  void settle() {
    for (std::size_t next = 0; next < waiting_.size();) {
      const Vertex v = waiting_[next++];
      is_waiting_[v] = false;
      if (!graph_.has(v)) continue;
      const std::size_t degree = graph_.neighbours(v).size();
      const bool simple = find_pairs(v, degree <= 2 ? 1 : 0);
      if (!simple && is_unconfined(v)) {
        remove(v);
      } else if (simple || (effort_ != Effort::basic && degree <= most_neighbours &&
                            find_pairs(v, degree - 1))) {
        replace_by_pairs(v);
      }
    }
    waiting_.clear();
  }

  void wake(Vertex v) {
    if (is_waiting_[v]) return;
    is_waiting_[v] = true;
    waiting_.push_back(v);
  }

  void remove(Vertex v) {
    for (const Vertex u : graph_.neighbours(v)) wake(u);
    pacer_.tick(8 * std::ssize(graph_.neighbours(v)));
    graph_.remove(v);
  }

  bool is_unconfined(Vertex v) {
    if (++round_ == 0) {
      marks_.assign(marks_.size(), Mark{});
      round_ = 1;
    }
    around_.clear();
    for (Vertex joining = v, size = 1;; ++size) {
      marks_[joining] = {round_, 0};
      for (const Vertex u : graph_.neighbours(joining)) {
        if (marks_[u].round != round_) around_.push_back(u);
        marks_[u] = {round_, marks_[u].round == round_ ? marks_[u].neighbours_in_set + 1 : 1};
      }
      const Vertex last = joining;
      for (const Vertex u : around_) {
        if (marks_[u].neighbours_in_set != 1) continue;
        Vertex outsider = 0;
        const int outsiders = count_outsiders(u, outsider);
        if (outsiders == 0) return true;
        if (outsiders == 1 && joining == last) joining = outsider;
      }
      if (joining == last || size == most_confined || effort_ == Effort::basic) return false;
    }
  }

  /// Counts, up to 2, the neighbours that are neither in the set nor next to it.
  int count_outsiders(Vertex u, Vertex& outsider) {
    int count = 0;
    std::int64_t work = 1;
    for (const Vertex w : graph_.neighbours(u)) {
      ++work;
      if (marks_[w].round == round_) continue;
      outsider = w;
      if (++count == 2) break;
    }
    pacer_.tick(work);
    return count;
  }

  /// Lists the pairs of neighbours that are not adjacent, unless there are more than `most`.
  bool find_pairs(Vertex v, std::size_t most) {
    pairs_.clear();
    const auto around = graph_.neighbours(v);
    for (std::size_t i = 0; i + 1 < around.size(); ++i) {
      const auto its = graph_.neighbours(around[i]);
      pacer_.tick(std::ssize(its));
      auto at = its.begin();
      for (const Vertex later : around.subspan(i + 1)) {
        while (at != its.end() && *at < later) ++at;
        if (at != its.end() && *at == later) continue;
        if (pairs_.size() == most) return false;
        pairs_.push_back({around[i], later});
      }
    }
    return true;
  }

  void replace_by_pairs(Vertex v) {
    const Vertex first_new = graph_.end();
    history_.steps.push_back({v, first_new});
    leaving_.assign(graph_.neighbours(v).begin(), graph_.neighbours(v).end());
    leaving_.insert(std::ranges::lower_bound(leaving_, v), v);
    for (std::size_t k = 0; k < pairs_.size(); ++k) {
      const History::Pair pair = pairs_[k];
      around_.clear();
      std::ranges::set_union(graph_.neighbours(pair.first), graph_.neighbours(pair.second),
                             std::back_inserter(around_));
      std::erase_if(around_, [&](Vertex u) { return std::ranges::binary_search(leaving_, u); });
      for (std::size_t other = 0; other < k; ++other) {
        if (pairs_[other].first != pair.first ||
            graph_.adjacent(pairs_[other].second, pair.second)) {
          around_.push_back(first_new + static_cast<Vertex>(other));
        }
      }
      pacer_.tick(8 * std::ssize(around_));
      graph_.add(around_);
      history_.pairs.push_back(pair);
    }
    while (marks_.size() < graph_.end()) {
      marks_.push_back({});
      is_waiting_.push_back(false);
    }
    for (Vertex added = first_new; added < graph_.end(); ++added) wake(added);
    for (const Vertex u : leaving_) remove(u);
  }

  EditableGraph& graph_;
  History& history_;
  Effort effort_;
  Buffer<Vertex> waiting_;
  Buffer<bool> is_waiting_;
  Buffer<Mark> marks_;
  std::uint32_t round_ = 0;
  std::vector<Vertex> around_;
  std::vector<Vertex> leaving_;
  std::vector<History::Pair> pairs_;
  Pacer pacer_;
};

}  // namespace

void apply_rules(EditableGraph& graph, History& history, Effort effort, Run& run) {
  if (effort == Effort::none) return;
  Reducer(graph, history, Effort::basic, run).shrink();
  if (effort == Effort::basic) return;
  Reducer reducer(graph, history, effort, run);
  for (std::int64_t before = Range::unbounded; graph.vertex_count() < before - before / 50;) {
    before = graph.vertex_count();
    reducer.shrink();
  }
  if (effort == Effort::full) reducer.explore();
}

}  // namespace gridpick::reduce
