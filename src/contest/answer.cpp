#include "contest/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "support/run.hpp"
#include "support/text.hpp"

namespace gridpick::contest {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

Board board_of(const Symbols& symbols, const Case& each) {
  if (each.cells.empty()) return {each.rows, each.columns};
  std::shared_ptr<const Board::Labels> labels;
  if (symbols.majority != 0) {
    labels = std::make_shared<Board::Labels>(
        Board::Labels{std::string(1, symbols.open), std::string(1, symbols.majority)});
  }
  std::vector<Board::Code> codes(each.cells.size());
  std::ranges::transform(each.cells, codes.begin(), [&](char symbol) -> Board::Code {
    if (symbol == symbols.hole) return Board::hole;
    if (symbol == symbols.wall) return Board::wall;
    if (!labels) return Board::open;
    return symbol == symbols.open ? Board::first_label : Board::first_label + 1;
  });
  return {each.rows, each.columns, std::move(codes), labels};
}

void throw_if(const std::optional<Stop>& stop) {
  if (stop) throw Stopped(stop->cause, stop->message);
}

std::string answer_case(const Task& task, const Problem& problem, const Options& options) {
  if (task.question == Question::count) {
    CountRequest request;
    if (task.modulus != 0) request.modulus = task.modulus;
    const CountResult result = count(problem, request, options);
    throw_if(result.stop);
    return result.count.get_str() + '\n';
  }
  const MaxResult result = maximum(problem, options);
  throw_if(result.stop);
  std::string text = std::to_string(result.cells.size()) + '\n';
  if (task.question == Question::placement) {
    for (const Cell cell : result.cells)
      text += fmt::format("{} {}\n", cell.row + 1, cell.column + 1);
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return trimmed(line);
}

std::optional<Mistake> compare_lines(std::string_view expected, std::string_view actual) {
  for (std::size_t index = 0; !expected.empty() || !actual.empty(); ++index) {
    if (expected.empty()) {
      return Mistake{fmt::format("the output goes on after line {}", index), 0};
    }
    if (actual.empty()) return Mistake{fmt::format("line {} is missing", index + 1), index};
    const std::string_view right = take_line(expected);
    const std::string_view given = take_line(actual);
    if (right != given) {
      return Mistake{
          fmt::format("line {} is {}, not {}", index + 1, in_quotes(given), in_quotes(right)),
          index};
    }
  }
  return std::nullopt;
}

std::optional<int> take_number(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
  const std::string_view word = text.substr(0, text.find_first_of(white_space));
  int value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size() || value < 0) return std::nullopt;
  text.remove_prefix(word.size());
  return value;
}

/// Takes one placement from each text, and says what is wrong with the second.
std::string fault_in_placement(const Problem& problem, std::string_view& expected,
                               std::string_view& actual) {
  const int most = take_number(expected).value_or(0);
  const std::optional<int> size = take_number(actual);
  if (!size) return "expected the number of pieces";
  if (*size != most) return fmt::format("the maximum is {}, not {}", most, *size);
  std::vector<Cell> cells;
  for (int piece = 1; piece <= most; ++piece) {
    take_number(expected);
    take_number(expected);
    const std::optional<int> row = take_number(actual);
    const std::optional<int> column = take_number(actual);
    if (!row || !column) return fmt::format("expected the row and column of piece {}", piece);
    cells.push_back({*row - 1, *column - 1});
  }
  const CheckResult result = check(problem, cells);
  throw_if(result.stop);
  return result.valid ? "" : result.reason;
}

}  // namespace

Problem problem_of(const Entry& entry, const Case& each) {
  const Task& task = entry.task;
  const Symbols& symbols = entry.format.symbols;
  Problem problem{board_of(symbols, each), Rule::named(task.rule)};
  for (const Step step : task.offsets) {
    if (step != Step{}) problem.rule.add_offset(step);
  }
  if (task.size != 0 || entry.has('k')) {
    const std::int64_t size = task.size == Task::as_side ? each.rows
                              : task.size != 0           ? task.size
                                                         : each.k;
    problem.constraints.size = {size, size};
  }
  if (symbols.majority != 0) problem.constraints.majority = std::string(1, symbols.majority);
  return problem;
}

std::string answer(const Entry& entry, const Input& input, const Options& options) {
  std::string text;
  for (std::size_t index = 0; index < input.size(); ++index) {
    text += fmt::format(fmt::runtime(entry.task.prefix), index + 1);
    text += answer_case(entry.task, problem_of(entry, input[index]), options);
  }
  return text;
}

std::optional<Mistake> find_mistake(const Entry& entry, const Input& input,
                                    std::string_view expected, std::string_view actual) {
  expected = trimmed(expected);
  actual = trimmed(actual);
  if (actual.empty() && !expected.empty()) return Mistake{"there is no output"};
  if (entry.task.question != Question::placement) return compare_lines(expected, actual);
  for (std::size_t index = 0; index < input.size(); ++index) {
    std::string fault = fault_in_placement(problem_of(entry, input[index]), expected, actual);
    if (!fault.empty()) return Mistake{std::move(fault), index};
  }
  if (!actual.empty()) return Mistake{"the output goes on after the last piece"};
  return std::nullopt;
}

}  // namespace gridpick::contest
