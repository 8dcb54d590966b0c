#include "engines/optimise/sat/total.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>

namespace gridpick::sat {
namespace {

std::vector<Literal> unary_sum(Formula& formula, std::span<const Literal> literals,
                               std::size_t cap) {
  if (literals.size() <= 1) return {literals.begin(), literals.end()};
  const std::vector<Literal> a = unary_sum(formula, literals.first(literals.size() / 2), cap);
  const std::vector<Literal> b = unary_sum(formula, literals.subspan(literals.size() / 2), cap);
  std::vector<Literal> sum(std::min(literals.size(), cap));
  for (Literal& digit : sum) digit = formula.new_variable();
  const auto at_least = [&](const std::vector<Literal>& digits, std::size_t count) {
    if (count == 0) return formula.truth();
    return count <= digits.size() ? digits[count - 1] : -formula.truth();
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size() && i + j <= sum.size(); ++j) {
      if (i + j > 0) formula.add({-at_least(a, i), -at_least(b, j), sum[i + j - 1]});
      if (i + j < sum.size()) formula.add({at_least(a, i + 1), at_least(b, j + 1), -sum[i + j]});
    }
  }
  return sum;
}

Literal parity(Formula& formula, const std::array<Literal, 3>& inputs) {
  const Literal output = formula.new_variable();
  for (unsigned held = 0; held < 8; ++held) {
    const auto differs = [&](int i) { return (held >> i & 1) != 0 ? -inputs[i] : inputs[i]; };
    formula.add(
        {differs(0), differs(1), differs(2), std::popcount(held) % 2 == 1 ? output : -output});
  }
  return output;
}

Literal majority(Formula& formula, const std::array<Literal, 3>& inputs) {
  const Literal output = formula.new_variable();
  for (const int sign : {1, -1}) {
    for (std::size_t i = 0; i < 3; ++i)
      formula.add({-sign * inputs[i], -sign * inputs[(i + 1) % 3], sign * output});
  }
  return output;
}

std::vector<Literal> binary_sum(Formula& formula, std::span<const Weighted> terms,
                                std::uint64_t most) {
  std::vector<Literal> digits;
  std::deque<Literal> column;
  for (int bit = 0; most >> bit != 0; ++bit) {
    for (const Weighted term : terms) {
      if ((term.weight >> bit & 1) != 0) column.push_back(term.literal);
    }
    if (column.size() % 2 == 0) column.push_back(-formula.truth());
    std::deque<Literal> carries;
    for (; column.size() > 1; column.erase(column.begin(), column.begin() + 3)) {
      const std::array inputs{column[0], column[1], column[2]};
      column.push_back(parity(formula, inputs));
      carries.push_back(majority(formula, inputs));
    }
    digits.push_back(column[0]);
    column = std::move(carries);
  }
  return digits;
}

/// Makes every weight positive, and returns the least and the most that the sum can be.
Range normalise(std::span<Weighted> terms) {
  Range reach{0, 0};
  for (Weighted& term : terms) {
    (term.weight < 0 ? reach.min : reach.max) += term.weight;
    if (term.weight < 0) term = {-term.literal, -term.weight};
  }
  return reach;
}

/// The values that a sum must be compared with to tell whether it is within a bound.
Range thresholds(Range bound, Range reach) {
  return {bound.min > reach.min ? bound.min : bound.max + 1,
          bound.max < reach.max ? bound.max + 1 : bound.min};
}

}  // namespace

Total::Total(Formula& formula, std::vector<Weighted> terms, Range asked)
    : formula_(formula), reach_(normalise(terms)) {
  asked = {std::max(asked.min, reach_.min + 1), std::min(asked.max, reach_.max)};
  if (asked.min > asked.max) return;
  if (std::ranges::any_of(terms, [&](Weighted term) { return term.weight != terms[0].weight; })) {
    digits_ = binary_sum(formula, terms, reach_.max - reach_.min);
  } else {
    unit_ = terms[0].weight;
    const std::int64_t up = (asked.max - reach_.min - 1) / unit_ + 1;
    const std::int64_t down = (reach_.max - asked.min) / unit_ + 1;
    counts_down_ = down <= up;
    std::vector<Literal> literals;
    literals.reserve(terms.size());
    for (const Weighted term : terms)
      literals.push_back(counts_down_ ? -term.literal : term.literal);
    digits_ = unary_sum(formula, literals, std::min(up, down));
  }
  for (const Literal digit : digits_) formula.keep(digit);
}

Literal Total::at_least(std::int64_t value) const {
  const Literal truth = formula_.truth();
  if (value <= reach_.min || value > reach_.max) return value <= reach_.min ? truth : -truth;
  if (unit_ != 0) {
    return counts_down_ ? -digits_.at((reach_.max - value) / unit_)
                        : digits_.at((value - reach_.min - 1) / unit_);
  }
  Literal so_far = truth;
  for (std::size_t bit = 0; bit < digits_.size(); ++bit) {
    const bool is_set = ((value - reach_.min) >> bit & 1) != 0;
    so_far = majority(formula_, {so_far, digits_[bit], is_set ? -truth : truth});
  }
  return so_far;
}

void require(Formula& formula, std::vector<Weighted> terms, Range bound) {
  const Range reach = normalise(terms);
  if (bound.min > reach.max || bound.max < reach.min) return formula.add({});
  const Range spread{0, reach.max - reach.min};
  bound = {std::max(bound.min, reach.min) - reach.min, std::min(bound.max, reach.max) - reach.min};
  if (spread.max == std::ssize(terms)) {
    std::vector<Literal> literals;
    literals.reserve(terms.size());
    for (const Weighted term : terms) literals.push_back(term.literal);
    if (bound.min == 1) formula.add(literals);
    if (bound.max == 1) formula.add_at_most_one(literals);
    bound = {bound.min == 1 ? 0 : bound.min, bound.max == 1 ? spread.max : bound.max};
  }
  const Total total(formula, std::move(terms), thresholds(bound, spread));
  formula.add({total.at_least(bound.min)});
  formula.add({-total.at_least(bound.max + 1)});
}

double clauses_to_count(std::int64_t literals, Range bound) {
  const Range asked = thresholds({bound.min, std::min(bound.max, literals)}, {0, literals});
  const std::int64_t cap = std::min(asked.max, literals - asked.min + 1);
  return 4.0 * static_cast<double>(literals) * static_cast<double>(std::max<std::int64_t>(cap, 0));
}

}  // namespace gridpick::sat
