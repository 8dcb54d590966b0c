// Reads the benchmark's own boards, and nothing else.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

[[noreturn]] inline void fail(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  std::exit(2);
}

/// The symbols of one square board or several, row by row.
struct Grid {
  /// The file is either a line with the side and then rows with spaces, or rows of letters.
  explicit Grid(const char* path) {
    std::FILE* file = std::fopen(path, "rb");
    if (file == nullptr) fail("cannot open the board");
    std::vector<char> chunk(1 << 16);
    while (const std::size_t length = std::fread(chunk.data(), 1, chunk.size(), file)) {
      std::string_view text(chunk.data(), length);
      if (side == 0) {
        const bool has_header = text[0] <= '9';
        side = has_header ? std::atoi(text.data()) : static_cast<int>(text.find('\n'));
        if (has_header) text.remove_prefix(text.find('\n'));
        cells.reserve(static_cast<std::size_t>(side) * side + chunk.size());
      }
      std::size_t end = cells.size();
      cells.resize(end + text.size());
      char* out = cells.data();
      for (const char symbol : text) {
        out[end] = symbol;
        end += symbol > ' ' ? 1 : 0;
      }
      cells.resize(end);
    }
    std::fclose(file);
    if (side <= 0 || cells.size() % (static_cast<std::size_t>(side) * side) != 0) {
      fail("the board is not square");
    }
  }

  [[nodiscard]] char at(int row, int column) const { return cells[row * side + column]; }
  [[nodiscard]] bool is_open(int row, int column) const {
    return row >= 0 && row < side && column >= 0 && column < side && at(row, column) > '0';
  }

  int side = 0;
  std::string cells;
};
