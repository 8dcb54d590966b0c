#pragma once

#include <cstddef>
#include <gridpick/read.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "board/builder.hpp"
#include "board/lines.hpp"
#include "board/symbols.hpp"
#include "board/syntax.hpp"

namespace gridpick::reading {

/// All that the reading of one text has in hand.
struct Reading {
  Reading(const TextStream& stream, const ReadOptions& given, bool batch)
      : options(given),
        is_batch(batch),
        text_size(stream.size),
        symbols(given),
        syntax(symbols.syntax()),
        lines(stream, given),
        builder(lines, symbols, given) {}

  const ReadOptions& options;
  bool is_batch;
  std::size_t text_size;
  Symbols symbols;
  Syntax syntax;
  Lines lines;
  Builder builder;
  std::vector<Board> boards;
};

[[nodiscard]] inline std::string second_board_message(const Spelling& spell) {
  return "a second board seems to start here; use " + spell(option::batch) + " for several boards";
}

/// What comes before a line that could be a header.
enum class Preceded : std::uint8_t { by_nothing, by_headed_board, by_bare_board };

/// The shape that the next line gives, if it is a header rather than a row. It reads nothing.
[[nodiscard]] std::optional<Shape> peek_header(Reading& reading, Preceded preceded);

/// Each reads the rest of the text into `boards`.
void read_rows(Reading& reading);
void read_lists(Reading& reading, bool has_outer_lists);

}  // namespace gridpick::reading
