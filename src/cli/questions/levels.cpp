#include "cli/questions/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/label_symbols.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "puzzles/rules.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

bool has_code(std::span<const Board> boards, Board::Code code) {
  return std::ranges::any_of(boards, [code](const Board& board) {
    return std::ranges::find(board.codes(), code) != board.codes().end();
  });
}

bool is_number(const std::string& label) {
  return label.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

void expect_rule(const Arguments& arguments) {
  if (!arguments.operands().empty()) return;
  std::string message = fmt::format("{} needs a rule, one of:", arguments.command().name);
  for (const std::string_view name : rule_names()) message.append(" ").append(name);
  throw InputError(message);
}

std::optional<Puzzle> puzzle_of(const Arguments& arguments) {
  constexpr std::uint64_t most_stars = 1000;
  std::optional<Puzzle> puzzle =
      arguments.operands().empty() ? std::nullopt : Puzzle::named(arguments.operands().front());
  if (const auto stars = arguments.number("--stars", 1, most_stars)) {
    if (!puzzle || puzzle->kind != Puzzle::Kind::star_battle)
      throw InputError("--stars is for the rule star-battle");
    puzzle->stars = static_cast<int>(*stars);
  }
  return puzzle;
}

std::vector<Level> levels_in(const std::string& path, const Puzzle& puzzle, ReadOptions options,
                             bool is_batch) {
  if (is_url(path)) return {read_level(path, puzzle, options)};
  Input input(path, "a level");
  options.name = input.name();
  const std::string text = input.read_all();
  if (is_batch) return read_levels(text, puzzle, options);
  return {read_level(text, puzzle, options)};
}

void note_likely_slips(const Arguments& arguments, std::span<const Board> boards,
                       const ReadOptions& options) {
  const std::span<const std::string> labels = boards.front().labels();
  if (labels.empty() || arguments.has("--clues")) return;
  if (arguments.operands().front() == "queens" && arguments.text("--per-label") == "1") {
    report_note(
        "these are chess queens, which attack along whole diagonals; for the Queens puzzle, where "
        "they only may not touch, use the rule queens-puzzle");
  }
  if (!std::ranges::any_of(labels, is_number)) return;
  constexpr std::string_view advice =
      "name them in --labels too, or use the rule queens-puzzle, where every symbol is a colour";
  if (options.open.empty() && has_code(boards, Board::open))
    report_note(fmt::format("the cells marked 1 or . have no label; {}", advice));
  if (options.holes.empty() && has_code(boards, Board::hole))
    report_note(fmt::format("the cells marked 0 are holes, and have no label; {}", advice));
}

void note_if_last_of_label(const Board& board, Cell cell) {
  if (!reading::is_last_of_label(board, cell)) return;
  report_note(fmt::format(
      "the label {} has gone with its last cell, so it needs no piece now; --forbid {} keeps the "
      "cell empty and the label there",
      in_quotes(board.label(cell)), cell_text(cell)));
}

}  // namespace gridpick::cli
