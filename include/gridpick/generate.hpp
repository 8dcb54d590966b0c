// New levels, and how hard a level is for a person.
#pragma once

#include <cstdint>
#include <functional>
#include <gridpick/puzzles.hpp>
#include <gridpick/solve.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace gridpick {

/// The steps by which a person solves a level, from the easiest. A group is a row, a column or a
/// colour; in Akari, the cells beside a clue, or those from which a cell can be lit.
enum class Deduction : std::uint8_t {
  counting,  ///< A group is full, or needs all the cells that it has left.
  crowding,  ///< Every way to fill a group uses one cell, or rules one out.
  bands,     ///< Some colours fill a band of rows or columns, or are all that can.
  trial,     ///< A piece here forces up to three more, and then a group cannot be filled.
};

enum class Grade : std::uint8_t { easy, medium, hard };

[[nodiscard]] std::string_view name_of(Deduction deduction);
[[nodiscard]] std::string_view name_of(Grade grade);

struct GenerateRequest {
  static constexpr int longest_side = 30;
  Puzzle puzzle{};
  int rows = 8;
  int columns = 8;
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  std::optional<Grade> grade{};  ///< By default easy or medium, as it comes.
};

struct GeneratedLevel {
  Level level;
  std::vector<Cell> solution;
  Grade grade;
  Deduction hardest;  ///< The level cannot be solved by the easier ones alone.
};

struct GenerateResult {
  std::uint64_t levels = 0;  ///< How many went to the receiver.
  std::optional<Stop> stop{};
};

/// Makes different levels, which depend on the request alone, and verifies that each has exactly
/// one solution. Throws InputError if the size has no such levels, or too few to find.
/// Cost: a local search of some thousands of steps for each, on one thread.
[[nodiscard]] GenerateResult generate(const GenerateRequest& request,
                                      const std::function<void(const GeneratedLevel&)>& receive,
                                      const Options& options = {});

}  // namespace gridpick
