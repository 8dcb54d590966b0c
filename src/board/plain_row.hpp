// Most large boards are one ASCII character a cell, side by side or with one separator between.
#pragma once

#include <array>
#include <gridpick/board.hpp>
#include <span>
#include <string_view>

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

/// Writes the row's plain_row_cells() codes. Returns false, having written anything, unless the row
/// is plain and the table has all its cells.
[[nodiscard]] bool decode_plain_row(std::string_view row, Separator separator,
                                    const CodeTable& table, std::span<Board::Code> codes,
                                    bool use_avx2);

}  // namespace gridpick::reading
