#include "contest/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "contest/answer.hpp"
#include "support/run.hpp"
#include "text/text.hpp"

namespace gridpick::contest {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

std::string_view trimmed_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return trimmed_end(line);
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
  pass_on(result.stop);
  return result.valid ? "" : result.reason;
}

}  // namespace

std::optional<Mistake> compare_lines(std::string_view expected, std::string_view actual) {
  expected = trimmed_end(expected);
  actual = trimmed_end(actual);
  if (actual.empty() && !expected.empty()) return Mistake{"there is no output"};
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

std::optional<Mistake> find_mistake(const Entry& entry, const Input& input,
                                    std::string_view expected, std::string_view actual) {
  actual = trimmed_end(actual);
  if (actual.empty() || !entry.asks(Question::placement)) return compare_lines(expected, actual);
  for (std::size_t index = 0; index < input.size(); ++index) {
    std::string fault = fault_in_placement(problem_of(entry, input[index]), expected, actual);
    if (!fault.empty()) return Mistake{std::move(fault), index};
  }
  if (!actual.empty()) return Mistake{"the output goes on after the last piece"};
  return std::nullopt;
}

}  // namespace gridpick::contest
