#include "engines/optimise/sat/formula.hpp"

#include <algorithm>
#include <cadical.hpp>

namespace gridpick::sat {
namespace {

// CaDiCaL does not say what it holds, so these are estimates.
constexpr std::int64_t bytes_per_variable = 400;
constexpr std::int64_t bytes_per_clause = 160;
constexpr std::int64_t bytes_per_learnt_clause = 500;

}  // namespace

struct Formula::Solver : CaDiCaL::Terminator, CaDiCaL::Learner {
  explicit Solver(const Run& run) : run(run) {
    cadical.set("quiet", 1);
    cadical.connect_terminator(this);
    cadical.connect_learner(this);
  }
  bool terminate() override { return run.should_stop(); }
  bool learning(int /*size*/) override {
    ++conflicts;
    return false;
  }
  void learn(int /*literal*/) override {}

  const Run& run;
  CaDiCaL::Solver cadical;
  std::int64_t conflicts = 0;
};

Formula::Formula(int variables, Run& run)
    : run_(run),
      memory_(run, variables * bytes_per_variable),
      solver_(std::make_unique<Solver>(run)),
      variables_(variables) {
  const Literal truth = new_variable();
  add({truth});
  truth_ = truth;
}

Formula::~Formula() = default;

void Formula::charge(std::int64_t bytes) {
  uncharged_ += bytes;
  if (uncharged_ < 1 << 18) return;
  memory_.add(uncharged_);
  uncharged_ = 0;
  run_.poll();
}

Literal Formula::new_variable() {
  charge(bytes_per_variable);
  return ++variables_;
}

void Formula::add(std::span<const Literal> clause) {
  charge(bytes_per_clause);
  for (const Literal literal : clause) {
    if (literal != -truth_) solver_->cadical.add(literal);
  }
  solver_->cadical.add(0);
}

void Formula::add_at_most_one(std::span<const Literal> literals) {
  // A long list is cut into short ones, each of which passes on whether one has held so far.
  constexpr std::size_t few = 8;
  std::vector<Literal> group;
  for (const Literal literal : literals) {
    if (group.size() == few) {
      const Literal any = new_variable();
      for (const Literal member : group) add({-member, any});
      group.push_back(-any);
      add(group);
      group.assign(1, any);
    }
    for (const Literal member : group) add({-member, -literal});
    group.push_back(literal);
  }
}

void Formula::keep(Literal literal) { solver_->cadical.freeze(literal); }

std::optional<bool> Formula::solve(std::span<const Literal> assumptions, int conflicts) {
  constexpr int satisfiable = 10;
  CaDiCaL::Solver& cadical = solver_->cadical;
  for (const Literal literal : assumptions) cadical.assume(literal);
  cadical.limit("conflicts", conflicts);
  const int outcome = cadical.solve();
  if (outcome != 0) return outcome == satisfiable;
  run_.poll();
  if (cadical.redundant() > most_learnt_) {
    charge((cadical.redundant() - most_learnt_) * bytes_per_learnt_clause);
    most_learnt_ = cadical.redundant();
  }
  return std::nullopt;
}

bool Formula::holds(Literal literal) const { return solver_->cadical.val(literal) > 0; }

std::int64_t Formula::conflicts() const { return solver_->conflicts; }

}  // namespace gridpick::sat
