// Baekjoon 1799. A bishop uses up one rising and one falling diagonal, so the most bishops is a
// maximum matching between the two kinds. This finds it by augmenting paths.
#include <iostream>
#include <vector>

std::vector<std::vector<int>> crossings;  // For each rising diagonal, the falling ones it may take.
std::vector<int> partner;                 // For each falling diagonal, its rising one, or -1.
std::vector<bool> visited;

bool augment(int rising) {
  for (const int falling : crossings[rising]) {
    if (visited[falling]) continue;
    visited[falling] = true;
    if (partner[falling] < 0 || augment(partner[falling])) {
      partner[falling] = rising;
      return true;
    }
  }
  return false;
}

int main() {
  int n = 0;
  std::cin >> n;
  const int diagonals = 2 * n - 1;
  crossings.resize(diagonals);
  partner.assign(diagonals, -1);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      int usable = 0;
      std::cin >> usable;
      if (usable == 1) crossings[row + column].push_back(row - column + n - 1);
    }
  }
  int bishops = 0;
  for (int rising = 0; rising < diagonals; ++rising) {
    visited.assign(diagonals, false);
    if (augment(rising)) ++bishops;
  }
  std::cout << bishops << '\n';
}
