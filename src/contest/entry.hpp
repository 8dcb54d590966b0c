// The declaration of a judge's problem. Its solver, validator, generator and shrinker all read it.
#pragma once

#include <array>
#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridpick::contest {

enum class Cases : std::uint8_t {
  one,
  counted,  ///< The first line says how many follow.
  ended,    ///< They go on until the line Format::end.
};

enum class Body : std::uint8_t {
  none,     ///< The board is all open.
  letters,  ///< Rows of symbols, with nothing between them.
  numbers,  ///< Rows of symbols, with spaces between them.
  listed,   ///< `m` lines of `row column` name the cells that are not open.
};

/// A 0 means that the problem has no such cell.
struct Symbols {
  char open = '.';
  char hole = 0;
  char wall = 0;
  char majority = 0;  ///< An open cell, of the kind that must be more than half of a set.
};

struct Format {
  /// The numbers that begin a case, laid out as in the input: n is the side of a square, r and c
  /// are rows and columns, k is how many cells to choose, and m is how many are listed.
  std::string_view header{};
  Body body = Body::none;
  Symbols symbols{};
  Cases cases = Cases::one;
  std::string_view end{};
};

/// What the side n allows of k or m.
enum class Cap : std::uint8_t { none, side, area, below_area };

/// A range with no end means that the limit is not known.
struct Limits {
  Range rows{1};
  std::optional<Range> columns{};  ///< By default as for the rows.
  Range number{};                  ///< Of k or m.
  Cap cap = Cap::none;
  Range cases{1};
};

enum class Question : std::uint8_t {
  maximum,
  placement,  ///< The maximum, and then a line `row column` for each piece of any such placement.
  count,
};

struct Task {
  Question question = Question::maximum;
  std::string_view rule{};
  std::array<Step, 4> offsets{};  ///< Further moves, each with its opposite.
  /// How many cells to choose: a fixed number, or `as_side`. By default k, if there is one.
  std::int64_t size = 0;
  std::uint32_t modulus = 0;
  std::string_view prefix{};  ///< Of each answer; {} is the number of the case.

  static constexpr std::int64_t as_side = -1;
};

/// What the judge allows one run; 0 if that is not known.
struct Allowance {
  double seconds = 0;
  std::uint64_t megabytes = 0;
};

struct Entry {
  std::string_view id;
  std::string_view title;
  Format format;
  Limits limits;
  /// The limits of generated inputs, where the judge's are unknown or in doubt.
  std::optional<Limits> tried{};
  Task task;
  Allowance allowance{};
  std::array<std::string_view, 3> samples{};

  [[nodiscard]] bool has(char number) const {
    return format.header.find(number) != std::string_view::npos;
  }
  [[nodiscard]] const Limits& generated_limits() const { return tried ? *tried : limits; }
};

/// One case of an input.
struct Case {
  int rows = 0;
  int columns = 0;
  std::int64_t k = 0;
  std::string cells{};  ///< The judge's symbols, row by row; empty for Body::none.
};

using Input = std::vector<Case>;

/// The values that the limits allow for one of the header's letters, on a board of so many rows.
[[nodiscard]] Range range_of(const Limits& limits, char number, int rows = 0);
/// Whether the input is one that a generator may give.
[[nodiscard]] bool may_generate(const Entry& entry, const Input& input);
/// The symbols of cells, from the one that counts as empty to the fullest.
[[nodiscard]] std::string alphabet_of(const Format& format);

[[nodiscard]] std::span<const Entry> catalogue();
/// Throws InputError, with the nearest ID, if there is no such entry.
[[nodiscard]] const Entry& find_entry(std::string_view id);

}  // namespace gridpick::contest
