#include "contest/generate.hpp"

#include <algorithm>
#include <array>

#include "contest/format.hpp"

namespace gridpick::contest {
namespace {

/// Where the filled cells of a random board go. Uniform boards seldom stress the edges, which is
/// where indices run out of range.
enum class Pattern : std::uint8_t { uniform, corners, rim, one_colour, mirrored, few, all_but_few };

constexpr std::array patterns{Pattern::uniform, Pattern::corners,    Pattern::uniform,
                              Pattern::rim,     Pattern::uniform,    Pattern::few,
                              Pattern::uniform, Pattern::one_colour, Pattern::corners,
                              Pattern::uniform, Pattern::mirrored,   Pattern::all_but_few};
/// In percent. Their number is prime to that of the patterns, so every pairing comes up.
constexpr std::array densities{50, 15, 85, 30, 70, 5, 95, 40, 60, 22, 78};

int density_at(Pattern pattern, int density, const Case& each, int row, int column) {
  const bool end_row = row == 0 || row == each.rows - 1;
  const bool end_column = column == 0 || column == each.columns - 1;
  switch (pattern) {
    case Pattern::corners:
      return end_row && end_column ? 60 : density;
    case Pattern::rim:
      return end_row || end_column ? density : 4;
    case Pattern::one_colour:
      return (row + column + density) % 2 == 0 ? std::max(density, 100 - density) : 0;
    case Pattern::few:
      return 0;
    case Pattern::all_but_few:
      return 100;
    default:
      return density;
  }
}

std::string_view name_of(Scale scale) {
  constexpr std::array<std::string_view, 4> names{"small", "medium", "large", "largest"};
  return names[static_cast<std::size_t>(scale)];
}

}  // namespace

std::int64_t most_cases(const Entry& entry) {
  constexpr std::int64_t when_unknown = 10;
  const std::int64_t most = entry.generated_limits().cases.max;
  return entry.format.cases == Cases::one ? 1 : most == Range::unbounded ? when_unknown : most;
}

Scale scale_at(std::uint64_t index) {
  constexpr std::array cycle{Scale::largest, Scale::large, Scale::largest, Scale::medium,
                             Scale::largest, Scale::large, Scale::small};
  return cycle[index % cycle.size()];
}

std::vector<Test> samples_of(const Entry& entry) {
  std::vector<Test> tests;
  for (const std::string_view text : entry.samples) {
    if (!text.empty()) tests.push_back({"sample", read_input(entry, text)});
  }
  return tests;
}

std::vector<Test> Generator::fresh(std::vector<Test> tests) {
  std::vector<Test> kept;
  for (Test& test : tests) {
    if (is_new(test.input)) kept.push_back(std::move(test));
  }
  return kept;
}

std::optional<Test> Generator::next(Scale scale) {
  constexpr int tries_at_scale = 20;
  constexpr int tries = 20'000;
  for (int attempt = 0; attempt < tries; ++attempt) {
    if (attempt == tries_at_scale) scale = Scale::medium;
    Input input = random_input(scale);
    if (may_generate(entry_, input) && is_new(input)) {
      return Test{entry_.format.header.empty() ? "random" : "random-" + std::string(name_of(scale)),
                  std::move(input)};
    }
  }
  return std::nullopt;
}

Case Generator::case_within(int rows, int columns) {
  const auto side = [this](char letter, int most) {
    const std::int64_t least = range_of(entry_.generated_limits(), letter).min;
    return pick_side({least, std::max<std::int64_t>(least, most)}, Scale::medium);
  };
  rows = side('r', rows);
  return random_case(rows, entry_.has('n') ? rows : side('c', columns));
}

bool Generator::is_new(const Input& input) {
  std::uint64_t hash = 0;
  for (const char byte : write_input(entry_, input)) hash = scramble(hash + byte);
  return seen_.insert(hash).second;
}

std::int64_t Generator::pick(Range range) {
  return range.min + static_cast<std::int64_t>(random_.below(range.max - range.min + 1));
}

int Generator::pick_side(Range range, Scale scale) {
  constexpr std::int64_t small_sides = 5;
  constexpr std::int64_t large_sides = 3;
  if (scale == Scale::small) range.max = std::min(range.max, range.min + small_sides);
  if (scale == Scale::largest) range.min = range.max;
  if (scale == Scale::large) {
    range = {std::max(range.min, range.max - large_sides), std::max(range.min, range.max - 1)};
  }
  // The larger of two draws, as there are few different boards of the smallest sizes.
  const std::int64_t first = pick(range);
  return static_cast<int>(std::max(first, pick(range)));
}

Input Generator::random_input(Scale scale) {
  const Limits& limits = entry_.generated_limits();
  Input input(
      pick({1, std::min(most_cases(entry_), scale == Scale::small ? 3 : Range::unbounded)}));
  for (Case& each : input) {
    const int rows = pick_side(range_of(limits, 'r'), scale);
    each = random_case(rows, entry_.has('n') ? rows : pick_side(range_of(limits, 'c'), scale));
    // Mixed sizes show what a solution fails to reset between cases.
    if (scale != Scale::small && random_.below(3) == 0) scale = Scale::medium;
  }
  return input;
}

Case Generator::random_case(int rows, int columns) {
  Case each{rows, columns};
  if (entry_.has('k')) {
    // Most values of k leave no allowed set, so the low ones are drawn more often.
    Range range = range_of(entry_.generated_limits(), 'k', rows);
    const std::array<std::int64_t, 4> ends{rows, 2 * rows, (rows * columns + 1) / 2, range.max};
    range.max = std::clamp(ends[random_.below(ends.size())], range.min, range.max);
    each.k = pick(range);
  }
  if (entry_.format.body != Body::none) fill_cells(each);
  return each;
}

void Generator::fill_cells(Case& each) {
  const std::string alphabet = alphabet_of(entry_.format);
  const Pattern pattern = patterns[boards_ % patterns.size()];
  const int density = densities[boards_ % densities.size()];
  ++boards_;
  const auto symbol = [&](bool filled) {
    return filled ? alphabet.back() : alphabet[random_.below(alphabet.size() - 1)];
  };
  for (int row = 0; row < each.rows; ++row) {
    for (int column = 0; column < each.columns; ++column) {
      const int mirror = each.columns - 1 - column;
      each.cells += pattern == Pattern::mirrored && mirror < column
                        ? each.cells[row * each.columns + mirror]
                        : symbol(pick({0, 99}) < density_at(pattern, density, each, row, column));
    }
  }
  if (pattern != Pattern::few && pattern != Pattern::all_but_few) return;
  for (std::int64_t left = pick({1, 6}); left > 0; --left) {
    const std::size_t index = random_.below(each.cells.size());
    each.cells[index] = symbol(pattern == Pattern::few);
  }
}

}  // namespace gridpick::contest
