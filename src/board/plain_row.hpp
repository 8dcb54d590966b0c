// Most large boards are one ASCII character a cell, side by side or with one separator between.
#pragma once

#include <array>
#include <gridpick/board.hpp>

#include "board/lines.hpp"
#include "board/syntax.hpp"

namespace gridpick::reading {

inline constexpr Board::Code no_code = 0xFF;

/// The code of each byte that is known to be a cell, and else no_code. Only printable ASCII has
/// one.
using CodeTable = std::array<Board::Code, 256>;

/// The cells that a plain row of this many bytes has, or 0 if no plain row has that length.
[[nodiscard]] constexpr std::size_t plain_row_cells(std::size_t bytes, Separator separator) {
  if (separator == Separator::none) return bytes;
  return bytes % 2 == 1 ? (bytes + 1) / 2 : 0;
}

/// Writes each row's plain_row_cells() codes, and returns how many rows came before the first that
/// is not plain or has a cell that the table lacks. For that one it may have written anything.
[[nodiscard]] std::size_t decode_plain_rows(const LikeLines& rows, Separator separator,
                                            const CodeTable& table, Board::Code* codes,
                                            bool use_avx2);

}  // namespace gridpick::reading
