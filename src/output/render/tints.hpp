#pragma once

#include <gridpick/board.hpp>
#include <vector>

#include "output/render/palette.hpp"

namespace gridpick::render {

/// A tint for each label. If they are more than the tints, connected labels that share an edge
/// still differ. Cost: O(cells + labels^2).
[[nodiscard]] std::vector<Colour> tints_of(const Board& board);

}  // namespace gridpick::render
