#pragma once

#include <gridpick/read.hpp>
#include <string>
#include <vector>

namespace gridpick::test {

/// A board on one line, such as "1 0/# S".
inline std::string picture(const Board& board) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (row > 0 || column > 0) text += column == 0 ? '/' : ' ';
      const Board::Code code = board.code({row, column});
      text += code < Board::first_label ? std::string(1, "0#1"[code])
                                        : std::string(board.label({row, column}));
    }
  }
  return text;
}

inline std::string picture(const std::vector<Board>& boards) {
  std::string text;
  for (const Board& board : boards) text += (text.empty() ? "" : " | ") + picture(board);
  return text;
}

}  // namespace gridpick::test
