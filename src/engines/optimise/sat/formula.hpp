#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "support/run.hpp"

namespace gridpick::sat {

/// A variable, counted from 1, or its negation.
using Literal = int;

/// Clauses in CaDiCaL, under a run's limits.
class Formula {
 public:
  /// The variables 1..`variables` exist from the start.
  Formula(int variables, Run& run);
  Formula(const Formula&) = delete;
  Formula& operator=(const Formula&) = delete;
  ~Formula();

  [[nodiscard]] Literal new_variable();
  [[nodiscard]] Literal truth() const { return truth_; }
  void add(std::span<const Literal> clause);
  void add(std::initializer_list<Literal> clause) { add({clause.begin(), clause.size()}); }
  void add_at_most_one(std::span<const Literal> literals);
  /// Keeps the solver from eliminating a variable that will be assumed later.
  void keep(Literal literal);

  /// Whether the clauses and assumptions can hold, or nothing if `conflicts` do not settle that.
  [[nodiscard]] std::optional<bool> solve(std::span<const Literal> assumptions, int conflicts);
  [[nodiscard]] bool holds(Literal literal) const;
  /// The conflicts met so far.
  [[nodiscard]] std::int64_t conflicts() const;

 private:
  struct Solver;

  void charge(std::int64_t bytes);

  Run& run_;
  Reservation memory_;
  std::int64_t uncharged_ = 0;
  std::int64_t most_learnt_ = 0;
  std::unique_ptr<Solver> solver_;
  int variables_;
  Literal truth_ = 0;
};

}  // namespace gridpick::sat
