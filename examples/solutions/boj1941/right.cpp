// Baekjoon 1941. Tries all 480,700 sets of seven cells, and tests the majority and then connection.
#include <bitset>
#include <iostream>

// A set of cells is a mask, with bit 5 * row + column for each.
unsigned neighbours(unsigned cells) {
  const unsigned left_edge = 0b00001'00001'00001'00001'00001;
  const unsigned right_edge = left_edge << 4;
  return cells << 5 | cells >> 5 | (cells & ~right_edge) << 1 | (cells & ~left_edge) >> 1;
}

bool is_connected(unsigned cells) {
  unsigned reached = cells & -cells;
  for (int step = 1; step < 7; ++step) reached |= neighbours(reached) & cells;
  return reached == cells;
}

// The next larger mask with as many bits (Gosper's method).
unsigned next_combination(unsigned cells) {
  const unsigned lowest = cells & -cells;
  const unsigned carried = cells + lowest;
  return carried | ((cells ^ carried) >> 2) / lowest;
}

int main() {
  unsigned s_cells = 0;
  for (int cell = 0; cell < 25; ++cell) {
    char letter = 0;
    std::cin >> letter;
    if (letter == 'S') s_cells |= 1U << cell;
  }
  const unsigned first = 0b1111111;
  const unsigned last = first << 18;
  int count = 0;
  for (unsigned cells = first; cells <= last; cells = next_combination(cells)) {
    if (std::bitset<25>(cells & s_cells).count() >= 4 && is_connected(cells)) ++count;
  }
  std::cout << count << '\n';
}
