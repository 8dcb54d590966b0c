// What the flags say about named puzzles, and the slips of those who spell one out by hand.
#pragma once

#include <gridpick/puzzles.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/flags.hpp"

namespace gridpick::cli {

/// Throws, with the names of the rules, if there is no operand.
void expect_rule(const Arguments& arguments);

/// The puzzle that the first operand names, if it names one.
[[nodiscard]] std::optional<Puzzle> puzzle_of(const Arguments& arguments);

/// From a file, or from the URL that stands in place of its name.
[[nodiscard]] std::vector<Level> levels_in(const std::string& path, const Puzzle& puzzle,
                                           ReadOptions options, bool is_batch);

/// Notes where --per-label on these boards probably asks another question than was meant.
void note_likely_slips(const Arguments& arguments, std::span<const Board> boards,
                       const ReadOptions& options);
/// To be called before the cell is closed, under --per-label.
void note_if_last_of_label(const Board& board, Cell cell);

}  // namespace gridpick::cli
