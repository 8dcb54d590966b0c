#include "cli/questions/boards.hpp"

#include <fmt/format.h>

#include <gridpick/read.hpp>

#include "board/label_symbols.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/questions/levels.hpp"
#include "cli/values.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

std::vector<std::string> symbols_of(const Arguments& arguments, std::string_view flag) {
  std::vector<std::string> symbols;
  for (const std::string& text : arguments.texts(flag)) {
    for (std::string& symbol : parse_symbols(flag, text)) symbols.push_back(std::move(symbol));
  }
  return symbols;
}

std::optional<bool> yes_or_no(const Arguments& arguments, std::string_view yes,
                              std::string_view no) {
  if (arguments.has(yes) && arguments.has(no))
    throw InputError(fmt::format("{} cannot go with {}", yes, no));
  return arguments.has(yes) || arguments.has(no) ? std::optional(arguments.has(yes)) : std::nullopt;
}

ReadOptions::Blank blank_of(const Arguments& arguments) {
  using Blank = ReadOptions::Blank;
  const auto text = arguments.text("--blank");
  if (!text) return Blank::refused;
  return text == "hole" ? Blank::hole : text == "wall" ? Blank::wall : Blank::open;
}

ReadOptions read_options(const Arguments& arguments, const Rule& rule,
                         const Constraints& constraints) {
  ReadOptions options{.open = symbols_of(arguments, "--open"),
                      .holes = symbols_of(arguments, "--holes"),
                      .walls = symbols_of(arguments, "--walls"),
                      .labels = symbols_of(arguments, "--labels"),
                      .match_case = constraints.match_case,
                      .header = !arguments.has("--no-header"),
                      .simd = !arguments.has("--no-simd"),
                      .on_note = report_note,
                      .column_names = yes_or_no(arguments, "--header", "--no-header"),
                      .row_names = yes_or_no(arguments, "--index", "--no-index"),
                      .blank = blank_of(arguments)};
  reading::choose_labels(options, rule, constraints);
  if (constraints.clues != 0) reading::add_clue_labels(options);
  return options;
}

/// Returns what `read` makes of the file's stream and the options.
auto read_file(const std::string& path, std::string_view what, ReadOptions options, auto read) {
  Input input(path, what);
  options.name = input.name();
  return read(
      TextStream{[&](std::span<char> buffer) { return input.read(buffer); }, input.size_hint()},
      options);
}

bool values_are_board(const Arguments& arguments) {
  return arguments.has("--values") && !arguments.has("--grid") && arguments.operands().size() < 2;
}

void note_missing(const std::string& path, std::size_t count, Cell first) {
  const std::string name = path == "-" ? "<stdin>" : printable(path);
  report_note(
      count == 1
          ? fmt::format("{}: the cell {} has no number, so it is a hole", name, cell_text(first))
          : fmt::format("{}: {} cells have no number, so they are holes; the first is {}", name,
                        count, cell_text(first)));
}

/// Reads the numbers for the boards, and makes holes of the open cells that have none.
std::shared_ptr<const NumberGrid> numbers_for(std::span<Board> boards, const std::string& path,
                                              const ReadOptions& options, bool counts_labels) {
  NumberGrid numbers =
      read_file(path, "the numbers", options, [&](const auto& stream, const auto& named) {
        return read_numbers(stream, named, &boards.front());
      });
  std::vector<Cell> closed;
  for (const Cell cell : numbers.missing) {
    for (Board& board : boards) {
      if (!board.contains(cell) || !board.is_open(cell)) continue;
      if (counts_labels) note_if_last_of_label(board, cell);
      board.set_hole(cell);
      if (closed.empty() || closed.back() != cell) closed.push_back(cell);
    }
  }
  if (!closed.empty()) note_missing(path, closed.size(), closed.front());
  return std::make_shared<const NumberGrid>(std::move(numbers));
}

std::vector<Board> unmarked_boards(const Arguments& arguments, const ReadOptions& options,
                                   Constraints& constraints, std::vector<Puzzle>& puzzles) {
  std::vector<Board> boards;
  if (const auto grid = arguments.text("--grid")) {
    if (arguments.operands().size() > 1) {
      throw InputError(fmt::format("--grid makes a board, so {} is one too many; give only one",
                                   in_quotes(arguments.operands()[1])));
    }
    const GridShape shape = parse_grid("--grid", *grid);
    boards.emplace_back(shape.rows, shape.columns);
    return boards;
  }
  if (values_are_board(arguments)) {
    const std::string path = *arguments.text("--values");
    auto [board, values] = read_file(path, "the numbers", options, read_valued_board);
    std::vector<Cell> holes = values.missing;
    std::erase_if(holes, [&board = board](Cell cell) { return board.code(cell) == Board::wall; });
    if (!holes.empty()) note_missing(path, holes.size(), holes.front());
    constraints.values = std::make_shared<const NumberGrid>(std::move(values));
    boards.push_back(std::move(board));
    return boards;
  }
  if (const std::optional<Puzzle> puzzle = puzzle_of(arguments)) {
    for (Level& level :
         levels_in(board_path(arguments), *puzzle, options, arguments.has("--batch"))) {
      boards.push_back(std::move(level.board));
      puzzles.push_back(level.puzzle);
    }
    return boards;
  }
  return read_file(board_path(arguments), "a board", options,
                   [&](const auto& stream, const auto& named) {
                     if (arguments.has("--batch")) return read_boards(stream, named);
                     boards.push_back(read_board(stream, named));
                     return std::move(boards);
                   });
}

struct Mark {
  std::string_view flag;
  Cell cell;
  void (Board::*apply)(Cell);
};

std::vector<Mark> marks_of(const Arguments& arguments) {
  std::vector<Mark> marks;
  for (const std::string& text : arguments.texts("--hole-at")) {
    marks.push_back({"--hole-at", parse_cell("--hole-at", text), &Board::set_hole});
  }
  for (const std::string& text : arguments.texts("--wall-at")) {
    marks.push_back({"--wall-at", parse_cell("--wall-at", text), &Board::set_wall});
  }
  return marks;
}

void check_standard_input(const Arguments& arguments) {
  std::string_view reader = board_path(arguments) == "-" ? "the board" : "";
  for (const std::string_view flag : {"--values", "--costs", "--solution"}) {
    if (arguments.text(flag) != "-") continue;
    if (!reader.empty()) {
      throw InputError(
          fmt::format("{} and {} cannot both be standard input; name a file", reader, flag));
    }
    reader = flag;
  }
}

}  // namespace

std::string board_path(const Arguments& arguments) {
  if (arguments.has("--grid") || values_are_board(arguments)) return "";
  return arguments.operands().size() > 1 ? arguments.operands()[1] : "-";
}

std::vector<Board> boards_of(const Arguments& arguments, const Rule& rule, Constraints& constraints,
                             std::vector<Puzzle>& puzzles) {
  check_standard_input(arguments);
  const std::vector<Mark> marks = marks_of(arguments);
  const ReadOptions options = read_options(arguments, rule, constraints);
  std::vector<Board> boards = unmarked_boards(arguments, options, constraints, puzzles);
  if (const auto puzzle = puzzle_of(arguments)) puzzles.resize(boards.size(), *puzzle);
  const bool counts_labels = constraints.per_label && constraints.per_label->min > 0;
  if (counts_labels && puzzles.empty()) note_likely_slips(arguments, boards, options);
  for (const Mark& mark : marks) {
    for (Board& board : boards) {
      if (!board.contains(mark.cell)) {
        throw InputError(fmt::format(
            "{} {} is outside {}, which is {}x{}", mark.flag, cell_text(mark.cell),
            boards.size() == 1 ? "the board" : fmt::format("board {}", &board - boards.data() + 1),
            board.rows(), board.columns()));
      }
      if (counts_labels || !puzzles.empty()) note_if_last_of_label(board, mark.cell);
      (board.*mark.apply)(mark.cell);
    }
  }
  if (const auto path = arguments.text("--values"); path && !constraints.values) {
    constraints.values = numbers_for(boards, *path, options, counts_labels);
  }
  if (const auto path = arguments.text("--costs"))
    constraints.costs = numbers_for(boards, *path, options, counts_labels);
  return boards;
}

}  // namespace gridpick::cli
