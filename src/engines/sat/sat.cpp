// Counting the chosen items would hide from the solver why a size is out of reach. Counting the
// empty cliques of a partition shows it: near the bound only a few rows may stay empty, and a row
// that loses its last cell uses one of them up.
#include "engines/sat/sat.hpp"

#include <algorithm>

namespace gridpick::sat {
namespace {

Literal chosen(Vertex item) { return static_cast<Literal>(item) + 1; }

std::vector<Literal> chosen(std::span<const Vertex> items) {
  std::vector<Literal> literals;
  literals.reserve(items.size() + 1);
  for (const Vertex item : items) literals.push_back(chosen(item));
  return literals;
}

std::int64_t slack(const Groups& partition, const Standing& standing) {
  return static_cast<std::int64_t>(partition.size()) - standing.wanted;
}

/// A partition that leaves many more cliques empty than the best one says too little.
bool is_worth_counting(const Groups& partition, const Packing& packing, const Standing& standing) {
  return slack(partition, standing) <= 2 * slack(packing.partitions.front(), standing) + 4;
}

std::int64_t cap_of(const Tally& tally, const Standing& standing) {
  return tally.count.max < std::min(std::ssize(tally.items), standing.bound) ? tally.count.max + 1
                                                                             : tally.count.min;
}

}  // namespace

double Descent::clauses(const Packing& packing, const Standing& standing) {
  double total = 4.0 * static_cast<double>(packing.cliques.total_members());
  const auto count = [&](std::size_t literals, std::int64_t cap) {
    total += 4.0 * static_cast<double>(literals) * static_cast<double>(cap + 1);
  };
  for (const Groups& partition : packing.partitions) {
    if (is_worth_counting(partition, packing, standing)) {
      count(partition.size(), slack(partition, standing));
    }
  }
  for (const Tally& tally : packing.tallies) count(tally.items.size(), cap_of(tally, standing));
  if (packing.majority) count(packing.majority->size(), standing.bound / 2);
  return total;
}

Descent::Descent(const Packing& packing, Standing& standing, Run& run)
    : packing_(packing), standing_(standing), formula_(static_cast<int>(packing.items), run) {
  standing.rule_out(static_cast<std::int64_t>(packing.partitions.front().size()) + 1);
  if (!standing.is_open()) return;
  for (std::size_t i = 0; i < packing.cliques.size(); ++i) {
    formula_.add_at_most_one(chosen(packing.cliques[i]));
  }
  for (const Groups& partition : packing.partitions) {
    if (is_worth_counting(partition, packing, standing)) count_vacancies(partition);
  }
  for (const Tally& tally : packing.tallies) add_tally(tally);
  if (packing.majority)
    majority_.emplace(formula_, chosen(*packing.majority), standing.bound / 2 + 1);
}

void Descent::count_vacancies(const Groups& partition) {
  std::vector<Literal> empty;
  for (std::size_t i = 0; i < partition.size(); ++i) {
    std::vector<Literal> clause = chosen(partition[i]);
    empty.push_back(formula_.new_variable());
    for (const Literal member : clause) formula_.add({-member, -empty.back()});
    clause.push_back(empty.back());
    formula_.add(clause);
  }
  vacancies_.push_back(
      {std::ssize(empty), Counter(formula_, empty, slack(partition, standing_) + 1)});
}

void Descent::add_tally(const Tally& tally) {
  const std::int64_t cap = std::max(cap_of(tally, standing_), tally.count.min);
  const Counter counter(formula_, chosen(tally.items), cap);
  formula_.add({counter.at_least(tally.count.min)});
  if (tally.count.max < cap) formula_.add({-counter.at_least(tally.count.max + 1)});
}

std::vector<Literal> Descent::assumptions_for(std::int64_t size) const {
  std::vector<Literal> literals;
  for (const auto& [cliques, empty] : vacancies_) {
    literals.push_back(-empty.at_least(cliques - size + 1));
    literals.push_back(empty.at_least(cliques - size));
  }
  if (majority_) literals.push_back(majority_->at_least(size / 2 + 1));
  return literals;
}

void Descent::advance(int conflicts) {
  const std::int64_t end = formula_.conflicts() + conflicts;
  while (standing_.is_open() && formula_.conflicts() < end) {
    std::vector<Literal> assumptions = assumptions_for(standing_.bound);
    if (standing_.wanted == standing_.bound) {
      // No other size will be asked for, and facts simplify the formula as assumptions cannot.
      for (const Literal literal : assumptions) formula_.add({literal});
      assumptions.clear();
    }
    const std::optional<bool> exists =
        formula_.solve(assumptions, static_cast<int>(end - formula_.conflicts()));
    if (!exists) return;
    if (!*exists) {
      standing_.rule_out(standing_.bound);
      continue;
    }
    std::vector<Vertex> set;
    for (Vertex item = 0; item < packing_.items; ++item) {
      if (formula_.holds(chosen(item))) set.push_back(item);
    }
    standing_.offer(set);
  }
}

}  // namespace gridpick::sat
