#include "engines/optimise/mip/parity_cuts.hpp"

#include <CoinPackedMatrix.hpp>
#include <OsiCuts.hpp>
#include <OsiSolverInterface.hpp>
#include <algorithm>
#include <cmath>
#include <map>

namespace gridpick::mip {
namespace {

constexpr double whole_enough = 1e-6;
/// A denser cut slows the relaxation more than it helps.
constexpr int most_entries = 200;
constexpr std::size_t most_rows_added_up = 60;

/// A sum of tight rows, modulo 2. A row's lower bound has the row's number complemented.
struct Parities {
  std::vector<int> fractional_columns{};
  std::vector<int> rows{};
  bool is_odd = false;

  void add(const Parities& other) {
    for (const auto list : {&Parities::fractional_columns, &Parities::rows}) {
      std::vector<int> sum;
      std::ranges::set_symmetric_difference(this->*list, other.*list, std::back_inserter(sum));
      this->*list = std::move(sum);
    }
    is_odd ^= other.is_odd;
  }
};

std::int64_t bound_of(const OsiSolverInterface& solver, int row) {
  return std::llround(row >= 0 ? solver.getRowUpper()[row] : -solver.getRowLower()[~row]);
}

std::vector<Parities> tight_rows(const OsiSolverInterface& solver) {
  const double* values = solver.getColSolution();
  std::vector<Parities> tight;
  for (int row = 0; row < solver.getNumRows(); ++row) {
    const double activity = solver.getRowActivity()[row];
    const bool is_upper = solver.getRowUpper()[row] - activity < whole_enough;
    const CoinShallowPackedVector entries = solver.getMatrixByRow()->getVector(row);
    if ((!is_upper && activity - solver.getRowLower()[row] >= whole_enough) ||
        entries.getNumElements() > most_entries)
      continue;
    Parities own{.rows = {is_upper ? row : ~row}};
    own.is_odd = bound_of(solver, own.rows[0]) % 2 != 0;
    for (int i = 0; i < entries.getNumElements(); ++i) {
      const int column = entries.getIndices()[i];
      if (std::llround(entries.getElements()[i]) % 2 == 0 || values[column] < whole_enough)
        continue;
      if (values[column] > 1 - whole_enough) {
        own.is_odd = !own.is_odd;
      } else {
        own.fractional_columns.push_back(column);
      }
    }
    std::ranges::sort(own.fractional_columns);
    if (!own.fractional_columns.empty()) tight.push_back(std::move(own));
  }
  std::ranges::stable_sort(tight, {},
                           [](const auto& own) { return own.fractional_columns.size(); });
  return tight;
}

void add_half_of(const std::vector<int>& rows, const OsiSolverInterface& solver, OsiCuts& cuts) {
  std::map<int, std::int64_t> sum;
  std::int64_t bound = 0;
  for (const int row : rows) {
    const CoinShallowPackedVector entries = solver.getMatrixByRow()->getVector(std::max(row, ~row));
    for (int i = 0; i < entries.getNumElements(); ++i)
      sum[entries.getIndices()[i]] += (row < 0 ? -1 : 1) * std::llround(entries.getElements()[i]);
    bound += bound_of(solver, row);
  }
  CoinPackedVector half(false);
  for (auto [column, coefficient] : sum) {
    // An odd coefficient goes up by the variable's upper bound, or down by its lower.
    if (coefficient % 2 != 0 && solver.getColSolution()[column] > 0.5) {
      ++coefficient;
      ++bound;
    }
    if (coefficient >> 1 != 0) half.insert(column, static_cast<double>(coefficient >> 1));
  }
  if (half.getNumElements() > most_entries || half.infNorm() > most_entries) return;
  OsiRowCut cut;
  cut.setRow(half);
  cut.setUb(static_cast<double>(bound >> 1));
  cuts.insert(cut);
}

}  // namespace

int add_parity_cuts(OsiSolverInterface& solver, Run& run) {
  std::map<int, Parities> by_first_column;
  OsiCuts cuts;
  Pacer pacer(run, 1 << 10);
  for (Parities& sum : tight_rows(solver)) {
    while (!sum.fractional_columns.empty() && sum.rows.size() <= most_rows_added_up) {
      pacer.tick();
      const auto [pivot, is_new] = by_first_column.try_emplace(sum.fractional_columns[0], sum);
      if (is_new) break;
      Parities before = sum;
      sum.add(pivot->second);
      if (before.rows.size() < pivot->second.rows.size()) pivot->second = std::move(before);
    }
    if (sum.fractional_columns.empty() && sum.is_odd) add_half_of(sum.rows, solver, cuts);
  }
  return solver.applyCuts(cuts).getNumApplied();
}

}  // namespace gridpick::mip
