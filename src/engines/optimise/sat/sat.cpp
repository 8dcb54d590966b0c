// Counting the chosen items would hide from the solver why a size is out of reach. Counting the
// empty cliques of a partition shows it: near the bound only a few rows may stay empty, and a row
// that loses its last cell uses one of them up.
#include "engines/optimise/sat/sat.hpp"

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

std::int64_t slack(const Groups& partition, const Incumbent& incumbent) {
  return static_cast<std::int64_t>(partition.size()) - incumbent.wanted;
}

/// A partition that leaves many more cliques empty than the best one says too little.
bool is_worth_counting(const Groups& partition, const Packing& packing,
                       const Incumbent& incumbent) {
  return slack(partition, incumbent) <= 2 * slack(packing.partitions.front(), incumbent) + 4;
}

/// The items that add to a sum.
std::vector<Literal> raising(const ItemSum& sum) {
  std::vector<Literal> literals;
  for (const Term term : sum.terms) {
    if (term.coefficient > 0) literals.push_back(chosen(term.item));
  }
  return literals;
}

std::int64_t cap_of(const ItemSum& count, const Incumbent& incumbent) {
  const Range bound = count.sum.bound;
  return bound.max < std::min(std::ssize(count.terms), incumbent.bound) ? bound.max + 1 : bound.min;
}

bool is_majority(const ItemSum& sum) { return sum.sum.terms.kind == Terms::Kind::lead; }

}  // namespace

double Descent::clauses(const Packing& packing, const Incumbent& incumbent) {
  double total = 4.0 * static_cast<double>(packing.cliques.total_members());
  const auto count = [&](std::size_t literals, std::int64_t cap) {
    total += 4.0 * static_cast<double>(literals) * static_cast<double>(cap + 1);
  };
  for (const Groups& partition : packing.partitions) {
    if (is_worth_counting(partition, packing, incumbent)) {
      count(partition.size(), slack(partition, incumbent));
    }
  }
  for (const ItemSum& sum : packing.sums) {
    if (sum.sum.counts_label()) count(sum.terms.size(), cap_of(sum, incumbent));
    if (is_majority(sum)) count(raising(sum).size(), incumbent.bound / 2);
  }
  return total;
}

Descent::Descent(const Packing& packing, Incumbent& incumbent, Run& run)
    : packing_(packing), incumbent_(incumbent), formula_(static_cast<int>(packing.items), run) {
  incumbent.rule_out(static_cast<std::int64_t>(packing.partitions.front().size()) + 1);
  if (!incumbent.is_open()) return;
  for (std::size_t i = 0; i < packing.cliques.size(); ++i) {
    formula_.add_at_most_one(chosen(packing.cliques[i]));
  }
  for (const Groups& partition : packing.partitions) {
    if (is_worth_counting(partition, packing, incumbent)) count_vacancies(partition);
  }
  // Each question fixes the size, which makes a majority a plain count.
  for (const ItemSum& sum : packing.sums) {
    if (sum.sum.counts_label()) add_count(sum);
    if (is_majority(sum)) majority_.emplace(formula_, raising(sum), incumbent.bound / 2 + 1);
  }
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
      {std::ssize(empty), Counter(formula_, empty, slack(partition, incumbent_) + 1)});
}

void Descent::add_count(const ItemSum& count) {
  const Range bound = count.sum.bound;
  const std::int64_t cap = std::max(cap_of(count, incumbent_), bound.min);
  const Counter counter(formula_, raising(count), cap);
  formula_.add({counter.at_least(bound.min)});
  if (bound.max < cap) formula_.add({-counter.at_least(bound.max + 1)});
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
  while (incumbent_.is_open() && formula_.conflicts() < end) {
    std::vector<Literal> assumptions = assumptions_for(incumbent_.bound);
    if (incumbent_.wanted == incumbent_.bound) {
      // No other size will be asked for, and facts simplify the formula as assumptions cannot.
      for (const Literal literal : assumptions) formula_.add({literal});
      assumptions.clear();
    }
    const std::optional<bool> exists =
        formula_.solve(assumptions, static_cast<int>(end - formula_.conflicts()));
    if (!exists) return;
    if (!*exists) {
      incumbent_.rule_out(incumbent_.bound);
      continue;
    }
    std::vector<Vertex> set;
    for (Vertex item = 0; item < packing_.items; ++item) {
      if (formula_.holds(chosen(item))) set.push_back(item);
    }
    incumbent_.offer(set);
  }
}

}  // namespace gridpick::sat
