// The slide engine: small regions on big boards, and on many small boards at once.
//
// Every region is one shape at one position. Redelmeier's tree reaches each shape once, so the tree
// is walked once for thousands of positions, each of which is a bit, or lane, of a mask that says
// where the shape lies on open cells and meets the quotas.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engines/count/engine.hpp"

namespace gridpick::slide {

/// Applies to regions of at most 32 cells.
[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

/// The most boards that count_boards() takes, and the most cells of each.
constexpr std::size_t most_boards = 4096;
constexpr std::size_t most_cells = 1024;

/// Whether count_boards() applies to so many boards like this one, and beats taking them in turn.
[[nodiscard]] bool suits_boards(const Board& board, std::size_t boards, const Rule& rule,
                                const Sums& sums);

/// Counts the regions of boards of one shape whose codes mean the same, a board to a lane. The
/// count for a board and a size is at `(size - sums.size.min) * boards.size() + board`.
[[nodiscard]] std::vector<std::uint64_t> count_boards(std::span<const Board* const> boards,
                                                      const Rule& rule, const Sums& sums, Run& run);

}  // namespace gridpick::slide
