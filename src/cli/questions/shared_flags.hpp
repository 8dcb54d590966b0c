// The flags that every question takes.
#pragma once

#include <algorithm>
#include <array>
#include <gridpick/problem.hpp>

#include "cli/flags.hpp"
#include "puzzles/rules.hpp"

namespace gridpick::cli {

inline constexpr std::string_view question_usage = "RULE [BOARD] [OPTIONS]";

inline constexpr auto rule_flags = std::to_array<Flag>({
    {"--leap", "A,B", "Give the piece this leap, with all its reflections.", true},
    {"--ride", "A,B", "Give the piece this step to repeat, with all its reflections.", true},
    {"--offset", "DR,DC", "Give the piece this one leap and its opposite.", true},
    {"--min-distance", "D", "Pieces whose centres are less than D apart attack each other."},
    {"--allow-attacks", "", "Pieces may attack each other. Only walls stop rays."},
    {"--stars", "K", "For star-battle: the stars in each row, column and region; 2 by default."},
    {"--adjacency", "4|8", "Whether regions join at edges (4, the default) or at corners too.",
     false, "4 8"},
    {"--wrap", "cylinder|torus", "Join the last column to the first; on a torus the rows too.",
     false, "cylinder torus"},
});

inline constexpr auto constraint_flags = std::to_array<Flag>({
    {"--size", "K|A..B|max|min",
     "How many cells; max or min keeps only the largest or the smallest allowed sets.", true},
    {"--per-row", "K|A..B", "That many cells in every row."},
    {"--per-column", "K|A..B", "That many cells in every column."},
    {"--given", "R,C", "This cell must be chosen.", true},
    {"--forbid", "R,C", "This cell must not be chosen, though it stays open.", true},
    {"--dominate", "", "Every open cell is chosen, or attacked by or next to a chosen one."},
    {"--clues", "4|8",
     "Every digit is a wall, with that many chosen cells among its 4 or 8 neighbours.", false,
     "4 8"},
});

inline constexpr auto label_flags = std::to_array<Flag>({
    {"--require", "'S>=4'", "How many cells with a label: >=, <=, =, > or <.", true},
    {"--majority", "LABEL", "More than half of the chosen cells have this label."},
    {"--per-label", "K|A..B", "That many cells of every label on the board."},
    {"--match-case", "", "Keep apart labels and symbols that differ only in case."},
});

inline constexpr auto value_flags = std::to_array<Flag>({
    {"--values", "FILE",
     "A number for each cell, whose total max and min then seek. With no BOARD and no --grid it is "
     "also the board."},
    {"--total", "V|A..B|max|min", "The total value; max or min keeps only the best sets.", true},
    {"--costs", "FILE", "A second number for each cell, for --budget."},
    {"--budget", "B", "The most that the costs may add up to."},
});

inline constexpr auto board_flags = std::to_array<Flag>({
    {"--grid", "RxC|N",
     "A full board instead of a file. For count, max and min, A..B or RxA..B prints a line 'n "
     "ANSWER' for each n, which --size n follows."},
    {"--hole-at", "R,C", "Make this cell a hole: unusable, and rays pass.", true},
    {"--wall-at", "R,C", "Make this cell a wall: unusable, and rays stop.", true},
    {"--open", "SYMBOLS", "Comma-separated symbols of open cells, besides 1 and the dot.", true},
    {"--holes", "SYMBOLS", "Symbols of holes, besides 0.", true},
    {"--walls", "SYMBOLS", "Symbols of walls, besides #.", true},
    {"--labels", "SYMBOLS", "Symbols that are labels, such as 1..9 for numbered areas.", true},
    {"--blank", "hole|wall|open", "What an empty cell of a table is.", false, "hole wall open"},
    {"--header", "", "The first line holds column names."},
    {"--no-header", "", "The first line is a row, even if it could be names or the board's size."},
    {"--index", "", "The first column holds row names."},
    {"--no-index", "", "The first column holds cells, even if they look like names."},
    {"--batch", "", "Read many boards, separated by blank lines or headers, and answer each."},
});

inline constexpr auto output_flags = std::to_array<Flag>({
    {"--json", "", "Print JSON, with counts as strings."},
    {"--show", "", "Draw the answer in the terminal."},
    {"--picture", "FILE", "Draw the answer to a .svg or .png file."},
    {"--output", "FILE",
     "Write the chosen cells as 1 and 0, or the heat map, to a .csv file. Not for count."},
});

inline constexpr auto style_flags = std::to_array<Flag>({
    {"--black-and-white", "", "Draw without colour, for print."},
    {"--chequerboard", "", "Shade every other cell, as on a chessboard."},
    {"--caption", "TEXT", "Write this above the drawing."},
    {"--no-caption", "", "Leave out the words above the drawing."},
    {"--no-axes", "", "Leave out the numbers of rows and columns."},
    {"--no-legend", "", "Leave out the legend, or a puzzle's rules."},
    {"--no-letters", "", "Leave out the labels in a picture's cells."},
    {"--no-proof", "", "Leave out the lines or pairs that prove a maximum."},
    {"--no-crop", "", "Draw all of a large board, even if the set lies in one part."},
});

inline constexpr auto computing_flags = std::to_array<Flag>({
    {"--threads", "N", "How many threads; by default all cores."},
    {"--time-limit", "SECONDS", "Stop after this long, such as 30, 10m or 2h."},
    {"--time-limit-each", "SECONDS",
     "Give each board of a batch this long, then go on to the next."},
    {"--memory-limit", "SIZE",
     "Stay within this much, such as 2G; by default most of what is free."},
    {"--engine", "NAME", "Force a method instead of the planner's pick."},
    {"--explain", "", "Say on stderr which method is chosen, why, and its estimated cost."},
    {"--double-check", "", "Compute again in another way, and fail if the answers differ."},
    {"--no-simd", "", "Keep to the portable kernels."},
});

inline constexpr auto shared_groups = std::to_array<FlagGroup>({
    {"Rule", rule_flags},
    {"Constraints", constraint_flags},
    {"Labels", label_flags},
    {"Values", value_flags},
    {"Board", board_flags},
    {"Output", output_flags},
    {"Drawing", style_flags},
    {"Computing", computing_flags},
});

/// Some of a table's flags, for a command that takes only those.
template <std::size_t Count>
constexpr auto flags_named(std::span<const Flag> flags, const std::string_view (&names)[Count]) {
  std::array<Flag, Count> chosen{};
  for (std::size_t i = 0; i < Count; ++i)
    chosen[i] = *std::ranges::find(flags, names[i], &Flag::name);
  return chosen;
}

/// A question's own flags, then the shared ones.
constexpr auto with_shared_groups(FlagGroup own) {
  std::array<FlagGroup, shared_groups.size() + 1> groups{own};
  for (std::size_t i = 0; i < shared_groups.size(); ++i) groups[i + 1] = shared_groups[i];
  return groups;
}

}  // namespace gridpick::cli
