// cadical_stars STARS LEVEL: none, unique or several, by CaDiCaL on a plain model. A level has a
// letter for each cell. Counts are Sinz's sequential counters; one of a group is pairwise.
#include <cadical.hpp>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

struct Clauses {
  CaDiCaL::Solver solver;
  int variables = 0;

  void add(const std::vector<int>& clause) {
    for (const int literal : clause) solver.add(literal);
    solver.add(0);
  }

  void add_exactly_one(const std::vector<int>& cells) {
    add(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add({-cells[i], -cells[j]});
    }
  }

  void add_exactly(const std::vector<int>& cells, int count) {
    const int truth = ++variables;
    add({truth});
    std::vector<int> at_least(count + 2, -truth);
    at_least[0] = truth;
    for (const int cell : cells) {
      for (int k = count + 1; k > 0; --k) {
        const int now = ++variables;
        add({-at_least[k], now});
        add({-at_least[k - 1], -cell, now});
        add({-now, at_least[k], cell});
        add({-now, at_least[k - 1]});
        at_least[k] = now;
      }
    }
    add({at_least[count]});
    add({-at_least[count + 1]});
  }
};

void add_rules(Clauses& clauses, const std::vector<std::string>& rows, int stars) {
  const int side = static_cast<int>(rows.size());
  clauses.variables = side * side;
  std::map<std::pair<char, int>, std::vector<int>> groups;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const int cell = row * side + column + 1;
      groups[{'r', row}].push_back(cell);
      groups[{'c', column}].push_back(cell);
      groups[{'z', rows[row][column]}].push_back(cell);
      if (column > 0) clauses.add({-cell, 1 - cell});
      for (int step = -1; row > 0 && step <= 1; ++step) {
        if (column + step >= 0 && column + step < side) clauses.add({-cell, side - step - cell});
      }
    }
  }
  for (const auto& [name, cells] : groups)
    stars == 1 ? clauses.add_exactly_one(cells) : clauses.add_exactly(cells, stars);
}

}  // namespace

int main(int count, char** words) {
  constexpr int satisfiable = 10;
  if (count != 3) return 2;
  std::vector<std::string> rows;
  std::ifstream file(words[2]);
  for (std::string row; file >> row;) rows.push_back(row);
  Clauses clauses;
  clauses.solver.set("quiet", 1);
  add_rules(clauses, rows, std::stoi(words[1]));
  int found = 0;
  while (found < 2 && clauses.solver.solve() == satisfiable) {
    ++found;
    std::vector<int> another;
    for (int cell = 1; cell <= static_cast<int>(rows.size() * rows.size()); ++cell) {
      if (clauses.solver.val(cell) > 0) another.push_back(-cell);
    }
    clauses.add(another);
  }
  std::cout << (found == 0 ? "none" : found == 1 ? "unique" : "several") << '\n';
}
