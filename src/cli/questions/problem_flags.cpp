#include "cli/questions/problem_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/read.hpp>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/values.hpp"
#include "support/text.hpp"

namespace gridpick::cli {
namespace {

std::vector<std::string> symbols_of(const Arguments& arguments, std::string_view flag) {
  std::vector<std::string> symbols;
  for (const std::string& text : arguments.texts(flag)) {
    for (std::string& symbol : parse_symbols(flag, text)) symbols.push_back(std::move(symbol));
  }
  return symbols;
}

/// A constraint makes a label of the symbol that it names, but never opens a hole or a wall.
void add_constrained_label(ReadOptions& options, const std::string& label) {
  const auto is_in = [&](const std::vector<std::string>& symbols) {
    return std::ranges::find(symbols, label) != symbols.end();
  };
  const bool is_closed = is_in(options.holes) || is_in(options.walls) ||
                         ((label == "0" || label == "#") && !is_in(options.open));
  if (is_closed) return;
  std::erase(options.open, label);
  options.labels.push_back(label);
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
                      .on_note = report_note};
  if (constraints.majority || constraints.per_label || !constraints.require.empty()) {
    options.letters = ReadOptions::Letters::labels;
  } else if (!rule.is_regions()) {
    options.letters = ReadOptions::Letters::refused;
  }
  if (constraints.majority) add_constrained_label(options, *constraints.majority);
  for (const Requirement& requirement : constraints.require) {
    add_constrained_label(options, requirement.label);
  }
  return options;
}

std::vector<Board> unmarked_boards(const Arguments& arguments, ReadOptions options) {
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
  Input input(board_path(arguments));
  options.name = input.name();
  const TextStream stream{[&](std::span<char> buffer) { return input.read(buffer); },
                          input.size_hint()};
  if (arguments.has("--batch")) return read_boards(stream, options);
  boards.push_back(read_board(stream, options));
  return boards;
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

Rule named_rule(const Arguments& arguments) {
  if (arguments.operands().empty()) {
    std::string message = fmt::format("{} needs a rule, one of:", arguments.command().name);
    for (const std::string_view name : Rule::names()) message.append(" ").append(name);
    throw InputError(message);
  }
  arguments.expect_operands(1, 2);
  Rule rule = Rule::named(arguments.operands().front());
  if (!arguments.has("--adjacency")) return rule;
  if (!rule.is_regions()) {
    throw InputError("--adjacency is for regions; give a piece more moves with --leap or --ride");
  }
  return Rule::regions(arguments.text("--adjacency") == "8" ? 8 : 4);
}

}  // namespace

Rule rule_of(const Arguments& arguments) {
  Rule rule = named_rule(arguments);
  for (const auto& [flag, add] :
       {std::pair("--leap", &Rule::add_leap), std::pair("--ride", &Rule::add_ride),
        std::pair("--offset", &Rule::add_offset)}) {
    for (const std::string& text : arguments.texts(flag)) {
      if (rule.is_regions()) {
        throw InputError(fmt::format("{} is for pieces; regions take --adjacency 4 or 8", flag));
      }
      (rule.*add)(parse_step(flag, text));
    }
  }
  if (const auto wrap = arguments.text("--wrap")) {
    rule.set_wrap(*wrap == "torus" ? Wrap::torus : Wrap::cylinder);
  }
  return rule;
}

Constraints constraints_of(const Arguments& arguments) {
  Constraints constraints{.majority = arguments.text("--majority"),
                          .match_case = arguments.has("--match-case")};
  if (const auto size = arguments.text("--size"); size == "max") {
    constraints.largest_only = true;
  } else if (size) {
    constraints.size = parse_range("--size", *size);
  }
  for (const std::string& text : arguments.texts("--require")) {
    constraints.require.push_back(parse_requirement("--require", text));
  }
  if (const auto text = arguments.text("--per-label")) {
    constraints.per_label = parse_range("--per-label", *text);
  }
  return constraints;
}

std::string board_path(const Arguments& arguments) {
  if (arguments.has("--grid")) return "";
  return arguments.operands().size() > 1 ? arguments.operands()[1] : "-";
}

std::vector<Board> boards_of(const Arguments& arguments, const Rule& rule,
                             const Constraints& constraints) {
  const std::vector<Mark> marks = marks_of(arguments);
  std::vector<Board> boards =
      unmarked_boards(arguments, read_options(arguments, rule, constraints));
  for (const Mark& mark : marks) {
    for (Board& board : boards) {
      if (!board.contains(mark.cell)) {
        throw InputError(fmt::format(
            "{} {} is outside {}, which is {}x{}", mark.flag, cell_text(mark.cell),
            boards.size() == 1 ? "the board" : fmt::format("board {}", &board - boards.data() + 1),
            board.rows(), board.columns()));
      }
      (board.*mark.apply)(mark.cell);
    }
  }
  return boards;
}

}  // namespace gridpick::cli
