// From the flags to the boards, with their marks and numbers. Bad input throws InputError.
#pragma once

#include <gridpick/puzzles.hpp>
#include <string>
#include <vector>

#include "cli/flags.hpp"

namespace gridpick::cli {

/// The file that the board comes from: "-" for standard input, and empty if it has no file of its
/// own.
[[nodiscard]] std::string board_path(const Arguments& arguments);
/// Reads or makes the boards, and marks their cells. There is one, unless under --batch.
/// Gives the constraints their values and costs and, if the rule is a puzzle, says each board's.
[[nodiscard]] std::vector<Board> boards_of(const Arguments& arguments, const Rule& rule,
                                           Constraints& constraints, std::vector<Puzzle>& puzzles);

}  // namespace gridpick::cli
