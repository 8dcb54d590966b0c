// WRONG on purpose: it takes every square that is still free. One bishop can shut out two others.
#include <iostream>

bool rising_taken[19];
bool falling_taken[19];

int main() {
  int n = 0;
  std::cin >> n;
  int bishops = 0;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      int usable = 0;
      std::cin >> usable;
      bool& rising = rising_taken[row + column];
      bool& falling = falling_taken[row - column + n - 1];
      if (usable == 1 && !rising && !falling) {
        rising = falling = true;
        ++bishops;
      }
    }
  }
  std::cout << bishops << '\n';
}
