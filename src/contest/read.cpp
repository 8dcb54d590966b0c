#include <fmt/format.h>

#include <algorithm>

#include "contest/format.hpp"
#include "contest/scanner.hpp"

namespace gridpick::contest {
namespace {

constexpr auto most_cells = static_cast<std::int64_t>(Board::max_cells);

std::string_view meaning_of(char number) {
  switch (number) {
    case 'n':
      return "the side of the board";
    case 'r':
      return "the number of rows";
    case 'c':
      return "the number of columns";
    case 'k':
      return "the number of cells to choose";
    default:
      return "the number of listed cells";
  }
}

class Reader {
 public:
  Reader(const Entry& entry, std::string_view text, bool strict, std::string_view name)
      : entry_(entry),
        format_(entry.format),
        alphabet_(alphabet_of(entry.format)),
        strict_(strict),
        in_(text, name, strict) {}

  Input read() {
    Input input;
    if (format_.cases == Cases::ended) {
      input = read_until_end_line();
    } else {
      for (std::int64_t left = read_case_count(); left > 0; --left) input.push_back(read_case());
    }
    if (!in_.at_end()) {
      in_.fail(fmt::format("expected the end of the input, but found {}", in_.found()));
    }
    return input;
  }

 private:
  std::int64_t limited(std::string_view what, Range judged, Range possible) {
    if (!strict_) return in_.number(what, possible, "it must be");
    return in_.number(what, {judged.min, std::min(judged.max, possible.max)}, "the limits are");
  }

  std::int64_t read_case_count() {
    if (format_.cases == Cases::one) return 1;
    const std::int64_t count = limited("the number of cases", entry_.limits.cases, {});
    in_.separator('\n');
    return count;
  }

  Input read_until_end_line() {
    Input input;
    while (!in_.take_line(format_.end)) {
      if (in_.at_end() && !input.empty()) {
        if (!strict_) break;
        in_.fail(fmt::format("expected a last line of '{}'", format_.end));
      }
      if (strict_ && std::ssize(input) == entry_.limits.cases.max) {
        in_.fail(fmt::format("the limit is {} cases", input.size()));
      }
      input.push_back(read_case());
    }
    if (strict_ && input.empty()) in_.fail_at(0, "expected at least one case");
    return input;
  }

  Case read_case() {
    Case each = format_.header.empty() ? shape_without_header() : read_header();
    if (format_.body == Body::listed) {
      read_listed_cells(each);
    } else if (format_.body != Body::none) {
      for (int row = 1; row <= each.rows; ++row) read_row(each, row);
    }
    return each;
  }

  Case read_header() {
    constexpr std::int64_t longest_square = 1 << 14;
    static_assert(longest_square * longest_square == most_cells);
    Case each;
    for (const char letter : format_.header) {
      if (letter == ' ' || letter == '\n') {
        in_.separator(letter);
        continue;
      }
      const Range possible = letter == 'n'   ? Range{1, longest_square}
                             : letter == 'r' ? Range{1, most_cells}
                             : letter == 'c' ? Range{1, most_cells / each.rows}
                                             : Range{};
      const std::int64_t value =
          limited(meaning_of(letter), range_of(entry_.limits, letter, each.rows), possible);
      if (letter == 'n' || letter == 'r') each.rows = static_cast<int>(value);
      if (letter == 'n' || letter == 'c') each.columns = static_cast<int>(value);
      if (letter == 'k' || letter == 'm') each.k = value;
    }
    in_.separator('\n');
    return each;
  }

  /// The judge's fixed shape, unless the lines make a larger one. A smaller one is an input that
  /// was cut short.
  [[nodiscard]] Case shape_without_header() const {
    Case fixed{static_cast<int>(range_of(entry_.limits, 'r').min),
               static_cast<int>(range_of(entry_.limits, 'c').min)};
    if (strict_) return fixed;
    std::int64_t lines = 0;
    std::int64_t shortest = most_cells;
    for (Scanner ahead = in_; !ahead.at_end(); ahead.skip_white_space(), ++lines) {
      std::int64_t length = 0;
      for (; !ahead.at_line_end(); ahead.skip_blanks(), ++length) ahead.advance();
      shortest = std::min(shortest, length);
    }
    if (lines < fixed.rows || shortest < fixed.columns) return fixed;
    if (lines * shortest > most_cells) in_.fail("a board may have at most 2^28 cells");
    return {static_cast<int>(lines), static_cast<int>(shortest)};
  }

  /// Rows may share a line, as they may for scanf. But none may go on over two lines, so that a
  /// missing or an extra cell is found where it is.
  void read_row(Case& each, int row) {
    const std::size_t start = in_.position();
    for (int column = 0; column < each.columns; ++column) {
      in_.skip_blanks();
      if (in_.at_end() && column == 0) {
        in_.fail(fmt::format("the input ends after {} of {} rows", row - 1, each.rows));
      }
      if (in_.at_line_end()) {
        if (row > 1 && shares_line_) fail_as_too_long(start, row - 1, each);
        in_.fail(fmt::format("row {} has {} of its {} cells", row, column, each.columns));
      }
      if (strict_ && column > 0 && format_.body == Body::numbers) in_.separator(' ');
      each.cells += read_symbol();
    }
    if (!in_.at_word_end()) fail_as_too_long(in_.position(), row, each);
    in_.skip_blanks();
    shares_line_ = !in_.at_line_end();
    in_.separator('\n');
  }

  [[noreturn]] void fail_as_too_long(std::size_t position, int row, const Case& each) const {
    in_.fail_at(position, fmt::format("row {} has more than its {} cells", row, each.columns));
  }

  char read_symbol() {
    const char symbol = in_.peek();
    Scanner after = in_;
    if (alphabet_.find(symbol) != std::string::npos) {
      after.advance();
      if (format_.body == Body::letters || after.at_word_end()) {
        in_.advance();
        return symbol;
      }
    }
    std::string choices;
    for (const char choice : alphabet_) {
      choices += fmt::format("{}'{}'", choices.empty() ? "" : " or ", choice);
    }
    in_.fail(fmt::format("expected {}{}, but found {}", choices,
                         format_.body == Body::numbers ? ", with spaces between cells" : "",
                         in_.found()));
  }

  void read_listed_cells(Case& each) {
    each.cells.assign(static_cast<std::size_t>(each.rows) * each.columns, format_.symbols.open);
    for (; each.k > 0; --each.k) {
      const std::size_t start = in_.position();
      const std::int64_t row = in_.number("a cell's row", {1, each.rows}, "it must be");
      in_.separator(' ');
      const std::int64_t column = in_.number("a cell's column", {1, each.columns}, "it must be");
      in_.separator('\n');
      char& cell = each.cells[(row - 1) * each.columns + column - 1];
      if (strict_ && cell != format_.symbols.open) {
        in_.fail_at(start, fmt::format("the cell {} {} is listed twice", row, column));
      }
      cell = alphabet_.back();
    }
  }

  const Entry& entry_;
  const Format& format_;
  std::string alphabet_;
  bool strict_;
  Scanner in_;
  bool shares_line_ = false;  // Whether more followed the last row on its line.
};

}  // namespace

Input read_input(const Entry& entry, std::string_view text, Reading reading,
                 std::string_view name) {
  return Reader(entry, text, reading == Reading::strict, name).read();
}

}  // namespace gridpick::contest
