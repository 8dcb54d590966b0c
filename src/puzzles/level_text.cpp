#include <fmt/format.h>

#include <algorithm>
#include <gridpick/puzzles.hpp>

#include "board/label_symbols.hpp"
#include "board/lines.hpp"
#include "board/read.hpp"
#include "puzzles/url.hpp"
#include "text/split.hpp"

namespace gridpick {
namespace {

ReadOptions with_symbols_of(const Puzzle& puzzle, ReadOptions options) {
  if (puzzle.has_colours()) {
    options.letters = ReadOptions::Letters::all_symbols;
    return options;
  }
  if (options.letters == ReadOptions::Letters::labels_if_alone)
    options.letters = ReadOptions::Letters::refused;
  reading::add_clue_labels(options);
  return options;
}

/// The level at a URL, as one of the puzzle that was asked for.
Level linked_level(std::string_view url, const Puzzle& puzzle, const ReadOptions& options) {
  Level level = puzzles::level_at(url);
  const std::optional<int> stars = level.puzzle.stars;
  if (level.puzzle.has_colours() != puzzle.has_colours() ||
      (puzzle.kind == Puzzle::Kind::queens && stars != 1)) {
    throw InputError(fmt::format("the URL is a level of {}{}, not of {}", level.puzzle.name(),
                                 stars > 1 ? fmt::format(" with {} stars", *stars) : "",
                                 puzzle.name()));
  }
  if (puzzle.stars && puzzle.stars != stars && options.on_note) {
    options.on_note(fmt::format("the URL's count of stars is {}, and {} overrides it", *stars,
                                options.spell(option::stars, std::to_string(*puzzle.stars))));
  }
  if (puzzle.kind != Puzzle::Kind::star_battle || puzzle.stars) level.puzzle = puzzle;
  return level;
}

/// None unless the first line is a URL.
std::vector<Level> linked_levels(std::string_view text, const Puzzle& puzzle,
                                 const ReadOptions& options, bool is_batch) {
  const TextStream stream = reading::stream_of(text);
  reading::Lines lines(stream, options);
  std::vector<Level> levels;
  while (lines.advance()) {
    const std::string_view line = trimmed(lines.text(), " \t\"");
    if (line.empty()) continue;
    if (!is_url(line) && levels.empty()) break;
    if (!is_url(line)) lines.fail(lines.place_of(), "this is no URL, and the lines above it are");
    if (!is_batch && !levels.empty()) {
      lines.fail(lines.place_of(), fmt::format("a second level starts here; {} reads them all",
                                               options.spell(option::batch)));
    }
    try {
      levels.push_back(linked_level(line, puzzle, options));
    } catch (const InputError& error) {
      if (line.size() == text.size()) throw;
      lines.fail(lines.place_of(), error.what());
    }
  }
  return levels;
}

/// A level's text does not record its stars.
void note_if_too_small(const Level& level, const ReadOptions& options) {
  constexpr int least_side = 8;
  if (level.puzzle != Puzzle{Puzzle::Kind::star_battle} || level.board.rows() >= least_side ||
      !options.on_note)
    return;
  options.on_note(fmt::format("two stars in each row need a side of {}; for one star, use {}",
                              least_side, options.spell(option::stars, "1")));
}

}  // namespace

Level read_level(std::string_view text, const Puzzle& puzzle, const ReadOptions& options) {
  std::vector<Level> levels = linked_levels(text, puzzle, options, false);
  if (!levels.empty()) return std::move(levels.front());
  Level level{puzzle, read_board(text, with_symbols_of(puzzle, options))};
  note_if_too_small(level, options);
  return level;
}

std::vector<Level> read_levels(std::string_view text, const Puzzle& puzzle,
                               const ReadOptions& options) {
  std::vector<Level> levels = linked_levels(text, puzzle, options, true);
  if (!levels.empty()) return levels;
  for (Board& board : read_boards(text, with_symbols_of(puzzle, options)))
    levels.push_back({puzzle, std::move(board)});
  note_if_too_small(levels.front(), options);
  return levels;
}

std::vector<std::string> rows_of(const Level& level) {
  const Board& board = level.board;
  const bool is_spaced =
      std::ranges::any_of(board.labels(), [](const std::string& name) { return name.size() > 1; });
  std::vector<std::string> rows(board.rows());
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const Board::Code code = board.code({row, column});
      if (is_spaced && column > 0) rows[row] += ' ';
      rows[row] += code >= Board::first_label ? board.label({row, column})
                                              : std::string_view("0#.").substr(code, 1);
    }
  }
  return rows;
}

}  // namespace gridpick
